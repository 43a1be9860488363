#include "play/json_fields.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>

#include "board/grid_text.hpp"
#include "board/text.hpp"

namespace gridpilot {
namespace {

constexpr int deepest_nesting = 16;
/// The parser's time grows with the square of their number.
constexpr int most_keys_and_objects = 4096;

bool lies_within(const Json& value, double least, double most) {
    return value.is_number() && value.get<double>() >= least && value.get<double>() <= most;
}

/// JSON has one kind of number, and some languages write 3 as 3.0.
bool is_whole(const Json& value, int least, int most) {
    return lies_within(value, least, most) && value.get<double>() == std::floor(value.get<double>());
}

bool is_point(const Json& value) {
    constexpr int farthest = 1'000'000;
    return value.is_array() && value.size() == 2 && is_whole(value[0], -farthest, farthest) &&
           is_whole(value[1], -farthest, farthest);
}

template <typename Test>
auto list_of(Test test) {
    return
        [test](const Json& list) { return list.is_array() && std::all_of(list.begin(), list.end(), test); };
}

template <typename Value, typename Test>
std::optional<Value> checked(const JsonFields& fields, const std::string& name, const std::string& wanted,
                             Test test) {
    const Json* field = fields.find(name);
    if (field == nullptr) return std::nullopt;
    if (!test(*field)) JsonFields::refuse(name, wanted);
    return field->get<Value>();
}

}  // namespace

Json parse_object(std::string_view text) {
    int parts = 0;
    const auto limit_size = [&](int depth, Json::parse_event_t event, Json& /*value*/) {
        if (depth > deepest_nesting) throw JsonError("it is nested too deeply", "send a flat object");
        parts += event == Json::parse_event_t::key || event == Json::parse_event_t::object_start ? 1 : 0;
        if (parts > most_keys_and_objects)
            throw JsonError("it has too many fields", "leave out the spare ones");
        return true;
    };
    // The parser would take a zero byte for the end of the text.
    std::size_t fault = text.find('\0') + 1;
    try {
        if (fault == 0) {
            Json json = Json::parse(text, limit_size);
            if (json.is_object()) return json;
            throw JsonError("it is not a JSON object", R"(send one such as {"game": ...})");
        }
    } catch (const Json::parse_error& problem) {
        fault = problem.byte;
    } catch (const Json::out_of_range&) {
        throw JsonError("it holds a number too large to read", "send whole numbers");
    }
    throw JsonError(fmt::format("it is not JSON at byte {}", fault), "send one object a line, in UTF-8");
}

const Json* JsonFields::find(const std::string& name) const {
    const auto field = object_->find(name);
    return field == object_->end() || field->is_null() ? nullptr : &*field;
}

bool JsonFields::flag(const std::string& name) const {
    return checked<bool>(*this, name, "true or false", std::mem_fn(&Json::is_boolean)).value_or(false);
}

std::optional<int> JsonFields::number(const std::string& name, int least, int most) const {
    return checked<int>(*this, name, fmt::format("a whole number from {} to {}", least, most),
                        [&](const Json& value) { return is_whole(value, least, most); });
}

std::optional<double> JsonFields::real(const std::string& name, double least, double most) const {
    return checked<double>(*this, name, "a number",
                           [&](const Json& value) { return lies_within(value, least, most); });
}

std::optional<std::vector<double>> JsonFields::reals(const std::string& name, double least,
                                                     double most) const {
    return checked<std::vector<double>>(*this, name, "a list of numbers", list_of([&](const Json& value) {
        return lies_within(value, least, most);
    }));
}

std::optional<std::string> JsonFields::text(const std::string& name) const {
    return checked<std::string>(*this, name, "a string", std::mem_fn(&Json::is_string));
}

std::optional<std::size_t> JsonFields::choice(const std::string& name,
                                              std::span<const std::string_view> choices) const {
    const Json* field = find(name);
    if (field == nullptr) return std::nullopt;
    const auto word =
        std::ranges::find(choices, field->is_string() ? lower_case(field->get<std::string>()) : "");
    if (word == choices.end()) refuse(name, fmt::format("one of {}", fmt::join(choices, ", ")));
    return word - choices.begin();
}

std::optional<Point> JsonFields::point(const std::string& name) const {
    return checked<Point>(*this, name, "a column and a row, such as [3, 0]", is_point);
}

std::optional<std::vector<Point>> JsonFields::points(const std::string& name) const {
    return checked<std::vector<Point>>(*this, name, "a list of cells on the board, such as [[3, 0], [4, 0]]",
                                       list_of(is_point));
}

Board JsonFields::board(const std::string& name, Game game) const {
    const auto rows =
        required(checked<std::vector<std::string>>(*this, name, "a list of strings, one for each row",
                                                   list_of(std::mem_fn(&Json::is_string))),
                 name);
    Position position = parse_position(fmt::format("{}\n", fmt::join(rows, "\n")), name, game);
    // A position file may have blank lines and a heading, but here they would shift the rows.
    if (position.mines || position.board.height() != std::ssize(rows))
        refuse(name, "exactly one row of cells in each string");
    return std::move(position.board);
}

void JsonFields::refuse(const std::string& name, const std::string& wanted) {
    throw JsonError(fmt::format("`{}` has a wrong value", name), "give " + wanted);
}

}  // namespace gridpilot
