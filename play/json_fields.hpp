#pragma once

#include <span>
#include <stdexcept>

#include "play/json.hpp"

namespace gridpilot {

/// What is wrong with some JSON, as a clause that its reader words into a sentence.
struct JsonError : std::runtime_error {
    JsonError(const std::string& clause, std::string remedy)
        : std::runtime_error(clause), advice(std::move(remedy)) {}

    std::string advice;
};

/// One object, of bounded depth and breadth.
Json parse_object(std::string_view text);

/// Checked reading of an object's fields, for engine requests and recordings, which anyone may have written.
/// A field that is missing or null is nothing; one of the wrong kind is a `JsonError` that names it.
class JsonFields {
public:
    /// The object must outlive it.
    explicit JsonFields(const Json& object) : object_(&object) {}

    [[nodiscard]] const Json* find(const std::string& name) const;

    [[nodiscard]] bool flag(const std::string& name) const;
    [[nodiscard]] std::optional<int> number(const std::string& name, int least, int most) const;
    [[nodiscard]] std::optional<double> real(const std::string& name, double least, double most) const;
    [[nodiscard]] std::optional<std::vector<double>> reals(const std::string& name, double least,
                                                           double most) const;
    [[nodiscard]] std::optional<std::string> text(const std::string& name) const;
    /// The word's place among the choices, in either letter case.
    [[nodiscard]] std::optional<std::size_t> choice(const std::string& name,
                                                    std::span<const std::string_view> choices) const;
    [[nodiscard]] std::optional<Point> point(const std::string& name) const;
    [[nodiscard]] std::optional<std::vector<Point>> points(const std::string& name) const;
    /// Grid text, a string a row. Throws a `bad_input` error for a character that the game lacks.
    [[nodiscard]] Board board(const std::string& name, Game game) const;

    [[noreturn]] static void refuse(const std::string& name, const std::string& wanted);

    template <typename Value>
    static Value required(std::optional<Value> value, const std::string& name) {
        if (!value) throw JsonError("it has no `" + name + "`", "add it");
        return std::move(*value);
    }

private:
    const Json* object_;
};

}  // namespace gridpilot
