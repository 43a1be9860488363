#include "cli/command.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>

#include "board/limits.hpp"
#include "board/text.hpp"
#include "cli/terminal.hpp"

namespace gridpilot::cli {
namespace {

std::string examples_footer(const std::vector<std::string>& examples) {
    return examples.empty() ? "" : fmt::format("Examples:\n  {}", fmt::join(examples, "\n  "));
}

/// The command that the user got as far as, such as "gridpilot simulate snake".
std::string typed_command(const CLI::App& app) {
    const auto typed = app.get_subcommands();
    return typed.empty() ? app.get_name() : app.get_name() + " " + typed_command(*typed.front());
}

Error usage_error(const CLI::App& app, const std::string& problem) {
    return {ExitCode::bad_input, fmt::format("{}; see `{} --help`.", printable(problem), typed_command(app))};
}

/// The top of the command line, with the flags that every command takes.
struct Program {
    Program() {
        app.set_version_flag("--version", "gridpilot " GRIDPILOT_VERSION);
        app.require_subcommand(0, 1)->fallthrough()->allow_windows_style_options(false);
        app.add_flag("-v,--verbose", verbosity, "Log more to stderr; twice for every frame");
        app.add_flag("-q,--quiet", quiet, "Log only errors");
        app.footer(examples_footer({"gridpilot play                  win the game that is open on the screen",
                                    "gridpilot hint shot.png         show the best move in a screenshot",
                                    "gridpilot simulate minesweeper  play without a screen",
                                    "gridpilot play --help           list a command's flags"}));
    }

    CLI::App app{"Plays Minesweeper and snake from their pixels.", "gridpilot"};
    int verbosity = 0;
    bool quiet = false;
};

Outline outline_of(const CLI::App& app, const std::string& path) {
    Outline outline{app.get_name(), path, app.get_description(), app.get_footer()};
    for (const CLI::Option* option : app.get_options()) {
        if (option->get_positional()) {
            outline.positionals.push_back({option->get_name(), option->get_description(),
                                           option->get_required(), option->get_items_expected_max() > 1});
            continue;
        }
        Outline::Flag& flag = outline.flags.emplace_back();
        for (const std::string& name : option->get_snames()) flag.names.push_back("-" + name);
        for (const std::string& name : option->get_lnames()) flag.names.push_back("--" + name);
        if (option->get_items_expected_max() > 0) flag.value = option->get_type_name();
        flag.help = option->get_description();
    }
    for (const CLI::App* command : app.get_subcommands({}))
        outline.commands.push_back(outline_of(*command, path + " " + command->get_name()));
    return outline;
}

}  // namespace

Command Command::subcommand(const std::string& name, const std::string& summary,
                            const std::vector<std::string>& examples) {
    return {*app_->add_subcommand(name, summary)->footer(examples_footer(examples)), *chosen_};
}

void Command::flag(const std::string& name, bool& target, const std::string& help) {
    app_->add_flag(name, target, help);
}

void Command::value(const std::string& name, const std::string& type, const std::string& help,
                    const std::string& expected, const std::function<bool(const std::string&)>& store) {
    const auto take = [=](const std::string& given) {
        if (!store(given))
            throw CLI::ValidationError(fmt::format("{} takes {}, not `{}`", name, expected, given));
    };
    app_->add_option_function<std::string>(name, take, help)->type_name(type);
}

void Command::text(const std::string& name, const std::string& value_name, const Target<std::string>& target,
                   const std::string& help) {
    value(name, value_name, help, "a value", [target](const std::string& given) {
        target.store(given);
        return !given.empty();
    });
}

void Command::required_text(const std::string& name, std::string& target, const std::string& help) {
    app_->add_option(name, target, help)->type_name("")->required();
}

void Command::texts(const std::string& name, std::vector<std::string>& target, const std::string& help) {
    // A callback, because CLI11 would read a file called "[1].png" as a list.
    const auto take = [&target](const CLI::results_t& given) {
        target = given;
        return true;
    };
    app_->add_option(name, take, help)->type_name("")->expected(1, -1)->allow_extra_args()->take_all();
}

void Command::choice(const std::string& name, const Target<std::string>& target,
                     const std::vector<std::string>& choices, const std::string& help) {
    value(name, fmt::format("{}", fmt::join(choices, "|")), help,
          fmt::format("one of {}", fmt::join(choices, ", ")), [target, choices](const std::string& given) {
              target.store(lower_case(given));
              return std::ranges::count(choices, lower_case(given)) > 0;
          });
}

void Command::number(const std::string& name, const Target<int>& target, int least, int most,
                     const std::string& help) {
    value(name, "N", help, fmt::format("a whole number from {} to {}", least, most),
          [target, least, most](const std::string& given) {
              const std::optional<int> parsed = parse_int(given);
              if (parsed) target.store(*parsed);
              return parsed && *parsed >= least && *parsed <= most;
          });
}

void Command::seed(const std::string& name, std::optional<std::uint64_t>& target, const std::string& help) {
    value(name, "N", help, "a whole number from 0 up", [&target](const std::string& given) {
        target = parse_number<std::uint64_t>(given);
        return target.has_value();
    });
}

void Command::seconds(const std::string& name, std::optional<double>& target, const std::string& help) {
    constexpr double year = 365 * 24 * 3600;
    value(name, "SECONDS", help, "a number of seconds, from 0 up to a year",
          [&target](const std::string& given) {
              target = parse_number<double>(given);
              return target && *target >= 0 && *target <= year;
          });
}

void Command::size(const std::string& name, std::optional<Size>& target, const std::string& help) {
    value(name, "WxH", help, fmt::format("a size such as 30x16, at most {0}x{0}", limits::board_side),
          [&target](const std::string& given) {
              target = parse_size(given);
              return target && std::max(target->width, target->height) <= limits::board_side;
          });
}

void Command::region(const std::string& name, std::optional<Rect>& target, const std::string& help) {
    constexpr int farthest = 1 << 20;
    value(name, "X,Y,W,H", help, "a corner and a size in pixels, such as 10,50,480,256",
          [&target](const std::string& given) {
              const std::vector<int> numbers = parse_ints(given, ',');
              const auto in_range = [](int number) { return number >= 0 && number <= farthest; };
              if (numbers.size() != 4 || !std::ranges::all_of(numbers, in_range)) return false;
              target = Rect{numbers[0], numbers[1], numbers[2], numbers[3]};
              return !target->empty();
          });
}

void Command::game_flag(const GameFlag& flag, Json& values) {
    if (app_->get_option_no_throw(flag.name) != nullptr) return;
    const auto store = [&values, key = flag.key()](const auto& given) { values[key] = given; };
    if (flag.numbers) return number(flag.name, store, flag.numbers->first, flag.numbers->second, flag.help);
    if (!flag.choices.empty()) return choice(flag.name, store, flag.choices, flag.help);
    if (!flag.is_switch()) return text(flag.name, flag.value, store, flag.help);
    store(false);
    app_->add_flag_function(
        flag.name, [store](std::int64_t count) { store(count > 0); }, flag.help);
}

void Command::action(Handler run) {
    // CLI11 calls back the innermost command first.
    app_->callback([chosen = chosen_, run = std::move(run)] {
        if (!*chosen) *chosen = run;
    });
}

ExitCode Command::run(const std::vector<std::string>& arguments,
                      const std::function<void(Command&)>& declare) {
    Program program;
    CLI::App& app = program.app;
    Handler chosen;
    Command root(app, chosen);
    declare(root);
    try {
        app.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::Success& request) {
        app.exit(request);
        return ExitCode::done;
    } catch (const CLI::ParseError& problem) {
        throw usage_error(app, problem.what());
    }
    if (!chosen) throw usage_error(app, "Say what to do");
    set_verbosity(program.quiet ? -1 : program.verbosity);
    return chosen();
}

Outline Command::outline(const std::function<void(Command&)>& declare) {
    Program program;
    Handler unused;
    Command root(program.app, unused);
    declare(root);
    return outline_of(program.app, program.app.get_name());
}

}  // namespace gridpilot::cli
