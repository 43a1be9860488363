#include "recording/comparison.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "board/text.hpp"
#include "play/game_module.hpp"

namespace gridpilot::recording {
namespace {

bool decides_alike(const ReplayedFrame& frame, const FrameResult& recorded) {
    const bool stopped = recorded.outcome == Outcome::stopped;
    // A run can be stopped or cut off between seeing a frame and logging what came of it.
    const bool unfinished = stopped || (frame.last && !recorded.outcome);
    if (unfinished) return !recorded.plan || recorded.plan == frame.result.plan;
    return recorded.plan == frame.result.plan && recorded.outcome == frame.result.outcome;
}

}  // namespace

std::string describe_decision(const ReplayedFrame& frame, const FrameResult& result) {
    std::vector<std::string> parts;
    if (result.plan) {
        const auto describe = module_of(frame.source.detection.value().profile->game).describe_plan;
        parts.push_back(printable(describe ? describe(*result.plan) : result.plan->dump()));
    }
    if (result.outcome) parts.emplace_back(name_of(*result.outcome));
    std::erase(parts, "");
    return parts.empty() ? "nothing" : fmt::format("{}", fmt::join(parts, "; "));
}

std::vector<Point> changed_cells(const ReplayedFrame& frame) {
    std::vector<Point> cells;
    if (!frame.source.recorded) return cells;
    const Board& then = frame.source.recorded->board;
    const Board& now = frame.result.board;
    for (const Point cell : then.points()) {
        if (!now.contains(cell) || now[cell] != then[cell]) cells.push_back(cell);
    }
    return cells;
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

}  // namespace gridpilot::recording
