#include <fmt/format.h>

#include "board/grid_text.hpp"
#include "play/game_module.hpp"
#include "play/json.hpp"
#include "recording/format.hpp"

namespace gridpilot::recording {
namespace {

Json json_of(const Detection& detection) {
    const Lighting& lighting = detection.lighting;
    return {{"board",
             {{"columns", detection.geometry.column_edges},
              {"rows", detection.geometry.row_edges},
              {"gain", lighting.gain},
              {"blur", lighting.blur},
              {"colour_blur", lighting.colour_blur}}}};
}

Json json_of(const FrameEntry& frame) {
    Json json{{"frame", frame.name}, {"time", seconds_of(frame.time)}, {"grid", to_rows(frame.board)}};
    if (frame.masked) json["masked"] = true;
    return json;
}

Json json_of(const PlanEntry& entry) {
    return {{"plan", entry.plan}};
}

Json json_of(const InputEntry& input) {
    Json json{{"input", delivery_words.at(static_cast<std::size_t>(input.delivery))}};
    if (const auto* key = std::get_if<Key>(&input.action)) json["key"] = to_text(*key);
    if (const auto* hover = std::get_if<Hover>(&input.action)) json["hover"] = hover->pixel;
    if (const auto* click = std::get_if<Click>(&input.action)) {
        json["click"] = click->pixel;
        json["button"] = button_words.at(static_cast<std::size_t>(click->button));
    }
    return json;
}

Json json_of(const PointerEntry& entry) {
    return {{"pointer", entry.cell}};
}

Json json_of(const GameResult& result) {
    return {{"result", name_of(result.outcome)}, {"seconds", rounded(result.seconds)}};
}

}  // namespace

std::string frame_name(long long number) {
    return fmt::format("{:06}.png", number);
}

std::string manifest_text(const Manifest& manifest) {
    const PlayOptions& options = manifest.options;
    Json json{{"format", format_version},
              {"game", manifest.game.name},
              {"profile", manifest.profile_name},
              {"solver_version", manifest.solver_version},
              {"strategy",
               options.strategy.empty() ? module_of(manifest.game).strategies.front() : options.strategy},
              {"seed", options.seed},
              {"dry_run", options.dry_run}};
    json.update(options.flags);
    if (options.watched) json["watched"] = true;
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string log_line(const Entry& entry) {
    return json_line(std::visit([](const auto& value) { return json_of(value); }, entry));
}

}  // namespace gridpilot::recording
