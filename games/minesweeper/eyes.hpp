#pragma once

#include <list>
#include <span>

#include "games/minesweeper/vision/detector.hpp"
#include "play/stage.hpp"
#include "vision/board_reader.hpp"

namespace gridpilot::minesweeper {

/// Keeps track of where the board is and what it shows. It never waits, and trusts nothing.
class Eyes {
public:
    Eyes(const Stage& stage, const Detection& detection, const SearchHints& hints);

    /// Grabs a frame and reads it; false while there is no picture.
    [[nodiscard]] bool glance();

    /// Searches the whole window for the board, and reads it there. In mid-game a board of another size is
    /// only part of the real one, so it counts only if `any_size` says so. False if nothing was found.
    bool find_again(bool any_size);

    /// Works out from the rules the unread cells that must be numbers, and knows their looks from then on.
    /// Those that the rules leave open count as seen, as opened cells that give no clue.
    void work_out_unread(std::span<const Point> clicked);

    /// The last frame, until the next grab.
    [[nodiscard]] const Frame& frame() const { return frame_; }
    [[nodiscard]] const Reading& reading() const { return *reading_; }
    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] const Detection& detection() const { return reader_.detection(); }

    /// Whether the window has changed size since the last search, so that the cells may lie elsewhere.
    [[nodiscard]] bool resized() const { return frame_.client.size() != searched_size_; }

    /// Whether every cell was read, from where it is known to lie.
    [[nodiscard]] bool sees_all() const {
        return !resized() && count_cells(board_, Cell::unknown) == std::ssize(unsolved_);
    }

    [[nodiscard]] Time last_change() const { return last_change_; }

    /// How long the board has been seen to read the same.
    [[nodiscard]] Duration still_for() const { return last_look_ - last_change_; }

private:
    [[nodiscard]] bool grab();
    void read();
    [[nodiscard]] std::optional<Detection> search(bool any_size) const;
    void watch_board();

    Stage stage_;
    SearchHints hints_;
    std::list<Profile> grown_profiles_;  ///< With the looks worked out in play. Detections point into it.
    BoardReader reader_;
    Frame frame_;
    const Reading* reading_ = nullptr;
    Board board_;
    std::vector<Point> unsolved_;
    Size searched_size_;
    Time last_look_;
    Time last_change_;
};

}  // namespace gridpilot::minesweeper
