#include <fmt/format.h>

#include <cmath>
#include <stdexcept>

#include "board/grid_text.hpp"
#include "board/limits.hpp"
#include "board/text.hpp"
#include "play/json.hpp"
#include "recording/format.hpp"
#include "recording/words.hpp"
#include "solver/minesweeper/settings.hpp"

// Recordings come with strangers' bug reports, so that nothing in one is taken on trust.
namespace gridpilot::recording {
namespace {

constexpr int deepest_nesting = 8;
constexpr double farthest_pixel = 1 << 16;
constexpr double longest_run_seconds = 1e9;

void require(bool condition, std::string_view field) {
    if (!condition) throw std::invalid_argument(fmt::format("`{}` is missing or has a wrong value", field));
}

Json parse_object(std::string_view text) {
    const auto limit_depth = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
        if (depth > deepest_nesting) throw std::invalid_argument("it is nested too deeply");
        return true;
    };
    Json json = Json::parse(text, limit_depth, false);
    if (!json.is_object()) throw std::invalid_argument("it is not a JSON object");
    return json;
}

const Json& field(const Json& object, const char* name) {
    require(object.contains(name), name);
    return object[name];
}

double number_in(const Json& value, double least, double most, std::string_view name) {
    require(value.is_number() && value.get<double>() >= least && value.get<double>() <= most, name);
    return value.get<double>();
}

template <typename Number>
Number number_field(const Json& object, const char* name, double least, double most) {
    return static_cast<Number>(number_in(field(object, name), least, most, name));
}

std::string text_field(const Json& object, const char* name) {
    require(field(object, name).is_string(), name);
    return object[name].get<std::string>();
}

bool flag_field(const Json& object, const char* name) {
    return object.contains(name) && object[name] == true;
}

template <typename Enum>
Enum word_field(const Json& object, const char* name, std::span<const std::string_view> words) {
    const auto word = std::ranges::find(words, text_field(object, name));
    require(word != words.end(), name);
    return static_cast<Enum>(word - words.begin());
}

Point point_in(const Json& value, std::string_view name) {
    require(value.is_array() && value.size() == 2, name);
    const auto at = [&](int i) {
        return static_cast<int>(number_in(value[i], -farthest_pixel, farthest_pixel, name));
    };
    return {at(0), at(1)};
}

std::vector<Point> cells_field(const Json& object, const char* name) {
    std::vector<Point> cells;
    for (const Json& cell : object.value(name, Json::array())) cells.push_back(point_in(cell, name));
    return cells;
}

std::vector<double> edges_field(const Json& object, const char* name) {
    std::vector<double> edges;
    for (const Json& value : field(object, name)) {
        edges.push_back(
            number_in(value, edges.empty() ? -farthest_pixel : edges.back() + 1, farthest_pixel, name));
    }
    require(edges.size() >= 2 && edges.size() <= limits::board_side + 1, name);
    return edges;
}

Detection parse_detection(const Json& json) {
    constexpr double most = 16;
    Detection detection{.geometry = {edges_field(json, "columns"), edges_field(json, "rows")}};
    Lighting& lighting = detection.lighting;
    const Json& gain = field(json, "gain");
    require(gain.is_array() && gain.size() == lighting.gain.size(), "gain");
    for (std::size_t i = 0; i < gain.size(); ++i)
        lighting.gain[i] = static_cast<float>(number_in(gain[i], 0, most, "gain"));
    lighting.blur = number_field<float>(json, "blur", 0, most);
    lighting.colour_blur = number_field<float>(json, "colour_blur", 0, most);
    return detection;
}

FrameEntry parse_frame(const Json& json, Game game) {
    FrameEntry frame{.name = text_field(json, "frame"), .masked = flag_field(json, "masked")};
    // Only digits, so that a name cannot lead out of the recording.
    const std::size_t digits = frame.name.find_first_not_of("0123456789");
    require(digits != std::string::npos && frame.name.substr(digits) == ".png", "frame");
    frame.time = std::chrono::round<Duration>(
        std::chrono::duration<double>(number_field<double>(json, "time", 0, longest_run_seconds)));
    std::string rows;
    for (const Json& row : field(json, "grid")) {
        require(row.is_string(), "grid");
        rows += row.get<std::string>() + '\n';
    }
    try {
        frame.board = parse_position(rows, "grid", game).board;
    } catch (const Error&) {
        require(false, "grid");
    }
    return frame;
}

Plan parse_plan(const Json& json) {
    require(json.is_object(), "plan");
    return {.unflag = cells_field(json, "unflag"),
            .flag = cells_field(json, "flag"),
            .chord = cells_field(json, "chord"),
            .open = cells_field(json, "open"),
            .guess = flag_field(json, "guess"),
            .moves = json.contains("moves") ? text_field(json, "moves") : "",
            .stopgap = flag_field(json, "stopgap")};
}

InputEntry parse_input(const Json& json) {
    const auto delivery = word_field<Delivery>(json, "input", delivery_words);
    if (json.contains("hover")) return {Hover{point_in(json["hover"], "hover")}, delivery};
    if (json.contains("click"))
        return {Click{point_in(json["click"], "click"), word_field<Button>(json, "button", button_words)},
                delivery};
    const std::optional<Key> key = parse_key(text_field(json, "key"));
    require(key.has_value(), "key");
    return {key.value_or(Key{}), delivery};
}

std::optional<Entry> parse_entry(const Json& json, Game game) {
    if (json.contains("frame")) return parse_frame(json, game);
    if (json.contains("board")) return parse_detection(json["board"]);
    if (json.contains("plan")) return parse_plan(json["plan"]);
    if (json.contains("input")) return parse_input(json);
    if (!json.contains("result")) return std::nullopt;
    return GameResult{.begun = true,
                      .outcome = word_field<Outcome>(json, "result", outcome_words),
                      .seconds = number_field<double>(json, "seconds", 0, longest_run_seconds)};
}

PlayOptions parse_options(const Json& json) {
    require(field(json, "seed").is_number_unsigned(), "seed");
    PlayOptions options{.strategy = text_field(json, "strategy"),
                        .seed = json["seed"].get<std::uint64_t>(),
                        .dry_run = flag_field(json, "dry_run"),
                        .flag_mines = flag_field(json, "flag_mines")};
    if (json.contains("mines"))
        options.mines = number_field<int>(json, "mines", 0, limits::board_side * limits::board_side);
    if (json.contains("effort"))
        options.effort =
            number_field<int>(json, "effort", minesweeper::least_effort, minesweeper::most_effort);
    return options;
}

Error damage_error(std::string_view source, const std::invalid_argument& problem) {
    return {ExitCode::bad_input, fmt::format("{}: {}; the recording is damaged, so get a fresh copy of it.",
                                             source, problem.what())};
}

}  // namespace

Manifest parse_manifest(std::string_view text, std::string_view source) {
    constexpr double largest_version = 1e9;
    try {
        const Json json = parse_object(clean_text(text));
        if (const int format = number_field<int>(json, "format", 1, largest_version);
            format > format_version) {
            throw Error(
                ExitCode::bad_input,
                fmt::format(
                    "{} is in format {}, but this gridpilot reads only format {}; use a newer gridpilot.",
                    source, format, format_version));
        }
        const std::optional<Game> game = game_named(text_field(json, "game"));
        require(game.has_value(), "game");
        return {game.value_or(Game{}), text_field(json, "profile"),
                number_field<int>(json, "solver_version", 0, largest_version), parse_options(json)};
    } catch (const std::invalid_argument& problem) {
        throw damage_error(source, problem);
    }
}

std::optional<Entry> parse_log_line(std::string_view line, Game game, std::string_view source) {
    try {
        return parse_entry(parse_object(line), game);
    } catch (const std::invalid_argument& problem) {
        throw damage_error(source, problem);
    }
}

}  // namespace gridpilot::recording
