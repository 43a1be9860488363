#include <fmt/format.h>
#include <algorithm>

#include "board/limits.hpp"
#include "board/text.hpp"
#include "play/game_module.hpp"
#include "recording/format.hpp"

namespace gridpilot::recording {

// Recordings come with strangers' bug reports, so that nothing in one is taken on trust.
namespace {

constexpr double farthest_pixel = 1 << 16;
constexpr double longest_run_seconds = 1e9;
constexpr int largest_version = 1'000'000'000;

void require(bool condition, const std::string& field) {
    if (!condition) JsonFields::refuse(field, "");
}

JsonFields object_field(const JsonFields& fields, const std::string& name) {
    require(fields.find(name)->is_object(), name);
    return JsonFields(*fields.find(name));
}

double real_field(const JsonFields& fields, const std::string& name, double most) {
    return JsonFields::required(fields.real(name, 0, most), name);
}

std::string text_field(const JsonFields& fields, const std::string& name) {
    return JsonFields::required(fields.text(name), name);
}

template <typename Enum>
Enum word_field(const JsonFields& fields, const std::string& name, std::span<const std::string_view> words) {
    return static_cast<Enum>(JsonFields::required(fields.choice(name, words), name));
}

std::vector<double> edges_field(const JsonFields& fields, const std::string& name) {
    auto edges = JsonFields::required(fields.reals(name, -farthest_pixel, farthest_pixel), name);
    const auto too_close = [](double edge, double next) { return next < edge + 1; };
    require(edges.size() >= 2 && edges.size() <= limits::board_side + 1 &&
                std::ranges::adjacent_find(edges, too_close) == edges.end(),
            name);
    return edges;
}

Detection parse_detection(const JsonFields& fields) {
    constexpr double most = 16;
    Detection detection{.geometry = {edges_field(fields, "columns"), edges_field(fields, "rows")}};
    detection.idle = detection.geometry.cells().area() == 1;
    Lighting& lighting = detection.lighting;
    const auto gain = JsonFields::required(fields.reals("gain", 0, most), "gain");
    require(gain.size() == lighting.gain.size(), "gain");
    std::ranges::transform(gain, lighting.gain.begin(), [](double each) { return static_cast<float>(each); });
    lighting.blur = static_cast<float>(real_field(fields, "blur", most));
    lighting.colour_blur = static_cast<float>(real_field(fields, "colour_blur", most));
    return detection;
}

FrameEntry parse_frame(const JsonFields& fields, Game game) {
    FrameEntry frame{.name = text_field(fields, "frame"), .masked = fields.flag("masked")};
    // Only digits, so that a name cannot lead out of the recording.
    const std::size_t digits = frame.name.find_first_not_of("0123456789");
    require(digits != std::string::npos && frame.name.substr(digits) == ".png", "frame");
    frame.time = as_duration(real_field(fields, "time", longest_run_seconds));
    try {
        frame.board = fields.board("grid", game);
    } catch (const Error&) {
        require(false, "grid");
    }
    return frame;
}

PlanEntry parse_plan(const JsonFields& fields, const GameModule& game) {
    const JsonFields plan = object_field(fields, "plan");
    return {game.parse_plan ? game.parse_plan(plan) : *fields.find("plan")};
}

InputEntry parse_input(const JsonFields& fields) {
    const auto delivery = word_field<Delivery>(fields, "input", delivery_words);
    if (const auto pixel = fields.point("hover")) return {Hover{*pixel}, delivery};
    if (const auto pixel = fields.point("click"))
        return {Click{*pixel, word_field<Button>(fields, "button", button_words)}, delivery};
    return {JsonFields::required(parse_key(text_field(fields, "key")), "key"), delivery};
}

std::optional<Entry> parse_entry(const JsonFields& fields, Game game) {
    if (fields.find("frame") != nullptr) return parse_frame(fields, game);
    if (fields.find("board") != nullptr) return parse_detection(object_field(fields, "board"));
    if (fields.find("plan") != nullptr) return parse_plan(fields, module_of(game));
    if (fields.find("input") != nullptr) return parse_input(fields);
    if (const auto cell = fields.point("pointer")) return PointerEntry{*cell};
    if (fields.find("result") == nullptr) return std::nullopt;
    return GameResult{.outcome = word_field<Outcome>(fields, "result", outcome_words),
                      .seconds = real_field(fields, "seconds", longest_run_seconds)};
}

PlayOptions parse_options(const JsonFields& fields, const GameModule& game) {
    const Json* seed = fields.find("seed");
    require(seed != nullptr && seed->is_number_unsigned(), "seed");
    PlayOptions options{.strategy = text_field(fields, "strategy"),
                        .seed = seed->get<std::uint64_t>(),
                        .dry_run = fields.flag("dry_run"),
                        .watched = fields.flag("watched")};
    for (const GameFlag& flag : game.flags) {
        const std::string key = flag.key();
        if (!flag.serves("play") || fields.find(key) == nullptr) continue;
        options.flags[key] = flag.numbers
                                 ? Json(*fields.number(key, flag.numbers->first, flag.numbers->second))
                             : flag.is_switch() ? Json(fields.flag(key))
                                                : Json(text_field(fields, key));
    }
    return options;
}

Error damage_error(std::string_view source, const JsonError& problem) {
    return {ExitCode::bad_input, fmt::format("{}: {}; the recording is damaged, so get a fresh copy of it.",
                                             source, problem.what())};
}

}  // namespace

Manifest parse_manifest(std::string_view text, std::string_view source) {
    try {
        const Json json = parse_object(clean_text(text));
        const JsonFields fields(json);
        const auto version = [&](const std::string& name, int least) {
            return JsonFields::required(fields.number(name, least, largest_version), name);
        };
        if (const int format = version("format", 1); format > format_version) {
            throw Error(
                ExitCode::bad_input,
                fmt::format(
                    "{} is in format {}, but this gridpilot reads only format {}; use a newer gridpilot.",
                    source, format, format_version));
        }
        const std::optional<Game> game = game_named(text_field(fields, "game"));
        require(game.has_value(), "game");
        return {*game, text_field(fields, "profile"), version("solver_version", 0),
                parse_options(fields, module_of(*game))};
    } catch (const JsonError& problem) {
        throw damage_error(source, problem);
    }
}

std::optional<Entry> parse_log_line(std::string_view line, Game game, std::string_view source) {
    try {
        return parse_entry(JsonFields(parse_object(line)), game);
    } catch (const JsonError& problem) {
        throw damage_error(source, problem);
    }
}

}  // namespace gridpilot::recording
