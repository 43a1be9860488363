#include "recording/frame_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "board/grid_text.hpp"
#include "board/text.hpp"
#include "play/game_module.hpp"

namespace gridpilot::recording {
namespace {

bool decides_alike(const ReplayedFrame& frame, const FrameResult& recorded) {
    const bool stopped = recorded.outcome == Outcome::stopped;
    // A run can be stopped or cut off between seeing a frame and logging what came of it.
    const bool unfinished = stopped || (frame.last && !recorded.outcome);
    if (unfinished) return !recorded.plan || recorded.plan == frame.result.plan;
    // A win may now be put to a test that the recording's run did not make.
    if (recorded.outcome == Outcome::won && !recorded.plan && frame.notes.contains("tests_end")) return true;
    return recorded.plan == frame.result.plan && recorded.outcome == frame.result.outcome;
}

}  // namespace

std::string describe_decision(const ReplayedFrame& frame, const FrameResult& result) {
    std::vector<std::string> parts;
    if (result.plan) {
        const auto describe = module_of(frame.source.detection.value().profile->game).describe_plan;
        parts.push_back(printable(describe ? describe(*result.plan) : result.plan->dump()));
    }
    if (result.outcome) parts.push_back(std::string(name_of(*result.outcome)));
    std::erase(parts, "");
    return parts.empty() ? "nothing" : fmt::format("{}", fmt::join(parts, "; "));
}

std::vector<Point> changed_cells(const ReplayedFrame& frame) {
    if (!frame.source.recorded) return {};
    const Board& then = frame.source.recorded->board;
    const Board& now = frame.result.board;
    return then.points_where([&](Point cell) { return !now.contains(cell) || now[cell] != then[cell]; });
}

std::string difference_in(const ReplayedFrame& frame, bool compare_decisions) {
    if (!frame.source.recorded) return "";
    const FrameResult& recorded = *frame.source.recorded;
    if (const std::vector<Point> cells = changed_cells(frame); !cells.empty()) {
        const Board& now = frame.result.board;
        return fmt::format("it reads differently at {}, with `{}` at {} where the recording has `{}`",
                           list_cells(cells),
                           symbol_of(now.contains(cells[0]) ? now[cells[0]] : Cell::unknown),
                           to_text(cells[0]), symbol_of(recorded.board[cells[0]]));
    }
    if (!compare_decisions || decides_alike(frame, recorded)) return "";
    return fmt::format("it decides \"{}\" where the recording has \"{}\"",
                       describe_decision(frame, frame.result), describe_decision(frame, recorded));
}

Json json_of_frame(const ReplayedFrame& frame, const std::string& difference) {
    const RecordedFrame& source = frame.source;
    Json json{{"frame", source.name}, {"grid", to_rows(frame.result.board)}};
    if (source.detection) {
        json["game"] = source.detection->profile->game.name;
        json["profile"] = source.detection->profile->name;
    }
    if (source.recorded) json["time"] = rounded(seconds_of(source.time));
    if (frame.result.plan) json.update(*frame.result.plan);
    json.update(frame.notes);
    if (frame.result.outcome) json["result"] = name_of(*frame.result.outcome);
    if (source.masked) json["masked"] = true;
    if (!frame.error.empty()) json["error"] = frame.error;
    if (!difference.empty()) json["difference"] = difference;
    return json;
}

Crop shareable_picture(const ReplayedFrame& frame) {
    const Detection& detection = frame.source.detection.value();
    if (frame.source.recorded) return {frame.source.pixels, detection};
    return Redactor().trim(rough_crop(frame.source.pixels, detection), frame.result.board);
}

std::string fault_in(const ReplayedFrame& frame) {
    const RecordedFrame& source = frame.source;
    if (source.recorded) return "";
    if (!source.detection) return frame.error;
    if (count_cells(frame.result.board, Cell::unknown) > 0)
        return fmt::format("Some cells of {} could not be read; `gridpilot read` names them.",
                           printable(source.name));
    // Pictures of a game that moves need not follow from each other.
    const bool counts = !frame.error.empty() && !module_of(source.detection->profile->game).real_time;
    return counts ? fmt::format("{}: {}", printable(source.name), frame.error) : "";
}

}  // namespace gridpilot::recording
