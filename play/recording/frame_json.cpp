#include "play/recording/frame_json.hpp"

#include "board/grid_text.hpp"

namespace gridpilot::recording {

Json json_of_frame(const ReplayedFrame& frame, const std::string& difference) {
    const Shot& shot = frame.shot;
    Json json{{"frame", shot.name}, {"grid", to_rows(frame.verdict.board)}};
    if (shot.sighting) {
        json["game"] = name_of(shot.sighting->profile->game);
        json["profile"] = shot.sighting->profile->name;
    }
    if (shot.recorded) json["time"] = rounded(std::chrono::duration<double>(shot.time).count());
    if (frame.mines) json["mines"] = *frame.mines;
    if (frame.verdict.plan) json.update(Json(*frame.verdict.plan));
    if (!frame.route.empty()) json["route"] = frame.route;
    if (frame.verdict.outcome) json["result"] = name_of(*frame.verdict.outcome);
    if (shot.masked) json["masked"] = true;
    if (!frame.error.empty()) json["error"] = frame.error;
    if (!difference.empty()) json["difference"] = difference;
    return json;
}

}  // namespace gridpilot::recording
