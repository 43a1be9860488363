#include "recording/frame_json.hpp"

#include "board/grid_text.hpp"

namespace gridpilot::recording {

Json json_of_frame(const ReplayedFrame& frame, const std::string& difference) {
    const RecordedFrame& source = frame.source;
    Json json{{"frame", source.name}, {"grid", to_rows(frame.result.board)}};
    if (source.detection) {
        json["game"] = source.detection->profile->game.name;
        json["profile"] = source.detection->profile->name;
    }
    if (source.recorded) json["time"] = rounded(std::chrono::duration<double>(source.time).count());
    if (frame.result.plan) json.update(*frame.result.plan);
    json.update(frame.notes);
    if (frame.result.outcome) json["result"] = name_of(*frame.result.outcome);
    if (source.masked) json["masked"] = true;
    if (!frame.error.empty()) json["error"] = frame.error;
    if (!difference.empty()) json["difference"] = difference;
    return json;
}

}  // namespace gridpilot::recording
