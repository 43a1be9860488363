#include "cli/engine_fields.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "board/error.hpp"
#include "board/text.hpp"

namespace gridpilot::cli {
namespace {

constexpr int deepest_request = 16;

/// Asked before parsing, which would take memory for every level.
bool nests_too_deep(std::string_view line) {
    int depth = 0;
    bool in_string = false;
    for (std::size_t i = 0; i < line.size() && depth <= deepest_request; ++i) {
        const char c = line[i];
        if (c == '"') in_string = !in_string;
        if (in_string) {
            i += c == '\\' ? 1 : 0;
        } else if (c == '[' || c == '{') {
            ++depth;
        } else if (c == ']' || c == '}') {
            --depth;
        }
    }
    return depth > deepest_request;
}

nlohmann::json parse_request(std::string_view line) {
    if (nests_too_deep(line)) {
        throw Error(
            ExitCode::bad_input,
            fmt::format("The request is nested more than {} deep; send a flat object.", deepest_request));
    }
    // The parser would take a zero byte for the end of the line.
    std::size_t fault = line.find('\0') + 1;
    try {
        if (fault == 0) return nlohmann::json::parse(line);
    } catch (const nlohmann::json::parse_error& problem) {
        fault = problem.byte;
    } catch (const nlohmann::json::out_of_range&) {
        throw Error(ExitCode::bad_input, "The request holds a number too large to read; send whole numbers.");
    }
    throw Error(ExitCode::bad_input,
                fmt::format("The request is not JSON at byte {}; send one object a line, in UTF-8.", fault));
}

/// JSON has one kind of number, and some languages write 3 as 3.0.
std::optional<int> whole_number_in(const nlohmann::json& value, int least, int most) {
    if (!value.is_number()) return std::nullopt;
    const auto number = value.get<double>();
    if (number < least || number > most || number != std::floor(number)) return std::nullopt;
    return static_cast<int>(number);
}

std::optional<Point> point_in(const nlohmann::json& value) {
    constexpr int farthest = 1'000'000;
    if (!value.is_array() || value.size() != 2) return std::nullopt;
    const auto x = whole_number_in(value[0], -farthest, farthest);
    const auto y = whole_number_in(value[1], -farthest, farthest);
    return x && y ? std::optional(Point{*x, *y}) : std::nullopt;
}

}  // namespace

RequestFields::RequestFields(std::string_view line)
    : fields_(std::make_unique<nlohmann::json>(parse_request(line))) {
    if (!fields_->is_object())
        throw Error(ExitCode::bad_input,
                    R"(The request is not a JSON object; send one such as {"game": ...}.)");
}

RequestFields::~RequestFields() = default;

const nlohmann::json* RequestFields::find(const std::string& name) const {
    const auto field = fields_->find(name);
    return field == fields_->end() || field->is_null() ? nullptr : &*field;
}

std::optional<bool> RequestFields::flag(const std::string& name) const {
    const nlohmann::json* field = find(name);
    if (field == nullptr) return std::nullopt;
    if (!field->is_boolean()) refuse(name, "true or false");
    return field->get<bool>();
}

std::optional<int> RequestFields::number(const std::string& name, int least, int most) const {
    const nlohmann::json* field = find(name);
    if (field == nullptr) return std::nullopt;
    const auto value = whole_number_in(*field, least, most);
    if (!value) refuse(name, fmt::format("a whole number from {} to {}", least, most));
    return value;
}

std::optional<std::string> RequestFields::choice(const std::string& name,
                                                 const std::vector<std::string>& choices) const {
    const nlohmann::json* field = find(name);
    if (field == nullptr) return std::nullopt;
    std::string word = field->is_string() ? lower_case(field->get<std::string>()) : "";
    if (std::ranges::count(choices, word) == 0)
        refuse(name, fmt::format("one of {}", fmt::join(choices, ", ")));
    return word;
}

std::optional<std::vector<std::string>> RequestFields::rows(const std::string& name) const {
    const nlohmann::json* field = find(name);
    if (field == nullptr) return std::nullopt;
    const auto is_row = [](const nlohmann::json& row) { return row.is_string(); };
    if (!field->is_array() || !std::all_of(field->begin(), field->end(), is_row))
        refuse(name, "a list of strings, one for each row");
    return field->get<std::vector<std::string>>();
}

std::optional<std::vector<Point>> RequestFields::points(const std::string& name) const {
    const std::string wanted = "a list of cells on the board, such as [[3, 0], [4, 0]]";
    const nlohmann::json* field = find(name);
    if (field == nullptr) return std::nullopt;
    if (!field->is_array()) refuse(name, wanted);
    std::vector<Point> cells;
    for (const nlohmann::json& item : *field) {
        const auto cell = point_in(item);
        if (!cell) refuse(name, wanted);
        cells.push_back(*cell);
    }
    return cells;
}

void RequestFields::refuse(const std::string& name, const std::string& wanted) {
    throw Error(ExitCode::bad_input, fmt::format("`{}` cannot be used; give {}.", name, wanted));
}

void RequestFields::refuse_missing(const std::string& name) {
    throw Error(ExitCode::bad_input, fmt::format("The request has no `{}`; add it.", name));
}

}  // namespace gridpilot::cli
