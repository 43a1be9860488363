#include "cli/frame_reviews.hpp"

#include <fmt/format.h>

#include "play/game_module.hpp"

namespace gridpilot::cli {
namespace {

PlayedBoard played_board(const recording::ReplayedFrame& frame) {
    const recording::RecordedFrame& source = frame.source;
    PlayedBoard board{.seen = observe_frame(frame), .is_recorded = source.recorded.has_value()};
    if (source.pointer && board.seen.reading.board.contains(*source.pointer)) board.pointer = source.pointer;
    if (!source.recorded || source.watched) return board;
    board.outcome = source.recorded->outcome;
    board.clicks.emplace();
    for (const Click& click : source.clicks) {
        if (const std::optional<Point> cell = source.detection.value().geometry.cell_at(click.pixel))
            board.clicks->push_back({*cell, click.button});
    }
    return board;
}

}  // namespace

Observation observe_frame(const recording::ReplayedFrame& frame) {
    const recording::RecordedFrame& source = frame.source;
    const Detection& detection = source.detection.value();
    Board board = frame.result.board;
    if (board.size() != detection.geometry.cells()) board = Board(detection.geometry.cells(), Cell::unknown);
    for (const Point cell : cells_showing(board, Cell::unknown)) {
        if (source.recorded) board[cell] = source.recorded->board[cell];
    }
    return {.source = printable(source.name),
            .game = detection.profile->game,
            .reading = {std::move(board)},
            .profile = detection.profile,
            .image = source.pixels,
            .detection = detection};
}

void FrameReviews::add(const recording::ReplayedFrame& frame) {
    if (!frame.source.detection) {
        held_.emplace_back(frame).source.pixels.release();
        return;
    }
    const GameModule& game = module_of(frame.source.detection->profile->game);
    if (!game.make_reviewer) {
        throw Error(ExitCode::bad_input,
                    fmt::format("--review cannot judge {}, which {} shows; leave it out.", game.game.name,
                                printable(frame.source.name)));
    }
    if (!reviewer_) reviewer_ = game.make_reviewer(game_flags_);
    const PlayedBoard next = played_board(frame);
    report_held(&next);
    held_.push_back(frame);
}

void FrameReviews::report_held(const PlayedBoard* next) {
    for (const recording::ReplayedFrame& frame : std::exchange(held_, {}))
        report_(frame, frame.source.detection ? reviewer_->review(played_board(frame), next) : Review{});
}

}  // namespace gridpilot::cli
