#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "board/error.hpp"
#include "board/point.hpp"
#include "cli/outline.hpp"
#include "play/game_module.hpp"

namespace CLI {  // NOLINT(readability-identifier-naming): the library's own name
class App;
}

namespace gridpilot::cli {

/// Where a flag's value goes: into an optional, over a default, or to a function.
template <typename Value>
struct Target {
    // NOLINTBEGIN(google-explicit-constructor): callers name the variable and nothing more.
    Target(std::optional<Value>& variable) : store([&variable](const Value& value) { variable = value; }) {}
    Target(Value& variable) : store([&variable](const Value& value) { variable = value; }) {}
    template <std::invocable<Value> Function>
    Target(Function function) : store(std::move(function)) {}
    // NOLINTEND(google-explicit-constructor)

    std::function<void(const Value&)> store;
};

/// Declares a command and its flags. CLI11 does the parsing, and only command.cpp pays for compiling it.
/// A name without dashes is positional. Each target must live until the action has run, so the action owns
/// them.
class Command {
public:
    using Handler = std::function<ExitCode()>;

    /// Each example is a whole command line for --help.
    Command subcommand(const std::string& name, const std::string& summary,
                       const std::vector<std::string>& examples = {});

    void flag(const std::string& name, bool& target, const std::string& help);

    /// `value` is the word that stands for the value in --help, such as "DIR".
    void text(const std::string& name, const std::string& value, const Target<std::string>& target,
              const std::string& help);
    void required_text(const std::string& name, std::string& target, const std::string& help);
    void texts(const std::string& name, std::vector<std::string>& target, const std::string& help);
    void choice(const std::string& name, const Target<std::string>& target,
                const std::vector<std::string>& choices, const std::string& help);
    void number(const std::string& name, const Target<int>& target, int least, int most,
                const std::string& help);
    void seed(const std::string& name, std::optional<std::uint64_t>& target, const std::string& help);
    void seconds(const std::string& name, std::optional<double>& target, const std::string& help);
    void size(const std::string& name, std::optional<Size>& target, const std::string& help);
    void region(const std::string& name, std::optional<Rect>& target, const std::string& help);

    /// Its value goes into the object. Games may share a flag, which the first then describes.
    void game_flag(const GameFlag& flag, Json& values);

    /// What to do when this is the command that the user typed.
    void action(Handler run);

    /// Parses UTF-8 arguments (without the program's name) for the commands that `declare` adds, and runs the
    /// one chosen. Wrong usage is a `bad_input` error.
    static ExitCode run(const std::vector<std::string>& arguments,
                        const std::function<void(Command&)>& declare);

    /// The commands that `declare` adds, and the program's own flags.
    static Outline outline(const std::function<void(Command&)>& declare);

private:
    Command(CLI::App& app, Handler& chosen) : app_(&app), chosen_(&chosen) {}

    /// `store` says whether it could use the text; `expected` words the refusal.
    void value(const std::string& name, const std::string& type, const std::string& help,
               const std::string& expected, const std::function<bool(const std::string&)>& store);

    CLI::App* app_;
    Handler* chosen_;
};

}  // namespace gridpilot::cli
