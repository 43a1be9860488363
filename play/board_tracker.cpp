#include "play/board_tracker.hpp"

#include <spdlog/spdlog.h>

#include "board/grid_text.hpp"
#include "board/text.hpp"
#include "play/game_module.hpp"
#include "vision/ocr/counter_reader.hpp"

namespace gridpilot {

BoardTracker::BoardTracker(Session& session, Detection detection, const SearchHints& hints)
    : session_(session),
      hints_(hints),
      seen_{.detection = std::move(detection)},
      reader_(reader_for(seen_.detection)) {}

const Seen& BoardTracker::update() {
    session_.grab();
    return read();
}

const Seen& BoardTracker::read() {
    known_cells_.reset();
    seen_.frame = session_.frame();
    seen_.before = seen_.board;
    read_cells();
    return seen_;
}

void BoardTracker::update_from_recording(const std::optional<Detection>& place,
                                         const std::optional<Board>& cells) {
    if (place) place_at(*place);
    known_cells_ = cells;
    seen_.frame = session_.grab();
    seen_.before = seen_.board;
    searched_size_ = seen_.frame.client.size();
    read_cells();
}

void BoardTracker::read_cells() {
    const Reading& reading = reader_->read(seen_.frame.pixels);
    const auto board_for_play = module_of(profile().game).board_for_play;
    Board board = known_cells_ ? *known_cells_ : board_for_play ? board_for_play(reading) : reading.board;
    assert(board.size() == geometry().cells());
    misses_ = reading.misses;
    if (board == seen_.board) return;
    seen_.board = std::move(board);
    seen_.last_change = seen_.frame.time;
    std::erase_if(allowed_unread_, [&](Point cell) {
        return !seen_.board.contains(cell) || seen_.board[cell] != Cell::unknown;
    });
    if (spdlog::should_log(spdlog::level::trace)) spdlog::trace("Read:\n{}", to_text(seen_.board));
}

std::vector<Detection> BoardTracker::search(const Search& search) {
    assert(!narrowed_);
    searched_size_ = seen_.frame.client.size();
    return detect(seen_.frame.pixels, {&profile(), 1}, search).boards;
}

void BoardTracker::place_at(Detection place) {
    place.profile = seen_.detection.profile;  // With any looks that have been added.
    seen_.detection = std::move(place);
    reader_ = reader_for(seen_.detection);
}

void BoardTracker::move_to(const Detection& place) {
    if (place.geometry != geometry()) {
        spdlog::debug("The board is now {} cells at {}", to_text(place.geometry.cells()),
                      to_text(place.geometry.bounds().origin()));
    }
    place_at(place);
    seen_.before = {};
    read_cells();
}

void BoardTracker::add_looks(const std::vector<Look>& looks) {
    const auto grown = std::make_shared<Profile>(profile());
    grown->looks.insert(grown->looks.end(), looks.begin(), looks.end());
    seen_.detection.profile = grown;
    move_to(seen_.detection);
}

void BoardTracker::watch_board(int margin) {
    narrowed_ = true;
    session_.watch_only(
        geometry().bounds().grown(margin).joined(counter_box(seen_.detection).value_or(Rect{})));
}

bool BoardTracker::watch_window() {
    session_.watch_only(std::nullopt);
    return std::exchange(narrowed_, false);
}

Error vanished_board_error() {
    return {ExitCode::no_board,
            "The board has left the game's window; bring all of it back into view and run gridpilot again."};
}

}  // namespace gridpilot
