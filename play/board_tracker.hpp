#pragma once

#include <cassert>
#include <memory>

#include "play/detect.hpp"
#include "play/session.hpp"

namespace gridpilot {

/// Keeps track of where one board is and what it shows. It says nothing of whether that can be trusted, which
/// is a feed's job.
class BoardTracker {
public:
    /// The session must outlive it.
    BoardTracker(Session& session, Detection detection, const SearchHints& hints);

    /// Grabs a frame and reads it.
    const Seen& update();
    /// Reads the session's last frame.
    const Seen& read();
    /// Grabs a frame of which the board's place is known, if it is new, and its cells, if they do not show.
    void update_from_recording(const std::optional<Detection>& place, const std::optional<Board>& cells);

    /// Searches the last frame for boards of this one's profile.
    [[nodiscard]] std::vector<Detection> search(const Search& search);
    /// Reads the last frame again, and later ones, in another place.
    void move_to(const Detection& place);
    /// Likewise, with looks that the profile lacked.
    void add_looks(const std::vector<Look>& looks);
    /// Lets these unread cells count as seen for as long as they stay unread.
    void allow_unread(std::vector<Point> cells) {
        assert(std::ranges::all_of(cells, [this](Point cell) { return board()[cell] == Cell::unknown; }));
        allowed_unread_ = std::move(cells);
    }

    /// Narrows later frames to the board, a margin of some pixels, and its counter.
    void watch_board(int margin);
    /// Undoes that. True if the last frame was narrowed, and so is stale away from the board.
    bool watch_window();

    [[nodiscard]] const Seen& seen() const { return seen_; }
    [[nodiscard]] const Board& board() const { return seen_.board; }
    [[nodiscard]] const Geometry& geometry() const { return seen_.detection.geometry; }
    [[nodiscard]] const Profile& profile() const { return *seen_.detection.profile; }
    [[nodiscard]] const SearchHints& hints() const { return hints_; }
    [[nodiscard]] const std::vector<Miss>& misses() const { return misses_; }
    [[nodiscard]] const std::vector<Point>& allowed_unread() const { return allowed_unread_; }

    /// Whether the window has changed size since the last search, so that the cells may lie elsewhere.
    [[nodiscard]] bool resized() const { return seen_.frame.client.size() != searched_size_; }
    /// Whether every cell was read, from where it is known to lie.
    [[nodiscard]] bool sees_all() const {
        return !resized() && count_cells(board(), Cell::unknown) == std::ssize(allowed_unread_);
    }
    /// How long the board has been seen to read the same.
    [[nodiscard]] Duration still_for() const { return seen_.frame.time - seen_.last_change; }

private:
    void place_at(Detection place);
    void read_cells();

    Session& session_;
    SearchHints hints_;
    Seen seen_;
    std::unique_ptr<BoardReader> reader_;
    std::optional<Board> known_cells_;
    std::vector<Miss> misses_;
    std::vector<Point> allowed_unread_;
    Size searched_size_;
    bool narrowed_ = false;
};

/// For a board that was being played and is no longer there.
Error vanished_board_error();

}  // namespace gridpilot
