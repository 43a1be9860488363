#pragma once

#include "capture/frame_source.hpp"
#include "hints/observation.hpp"

namespace gridpilot {

/// Reads a board that somebody else plays, and finds it again when it moves, changes its size or shows a new
/// look. Unlike a player's feed, it cannot move the pointer away or ask for the window.
class BoardFollower {
public:
    /// The profiles must outlive it.
    BoardFollower(Detection detection, Size window, std::span<const Profile> profiles, Search search);

    /// True if the frame reads otherwise than the last. `pointer` is in the frame's pixels.
    bool read(const Frame& frame, std::optional<Point> pointer);

    /// Whether the last frame gives a reason to search, which no search has yet been made for.
    [[nodiscard]] bool wants_search() const;
    /// Searches a whole frame. True if the board is then read in another way.
    bool search(const Frame& frame);

    /// With the cells round the pointer, if they are unread, as they last were: games light them up.
    [[nodiscard]] const Observation& seen() const { return seen_; }
    /// As the last frame was read.
    [[nodiscard]] const Board& reading() const { return reading_; }
    /// The same, less the cells beside unread ones, which the edge of a cover may make look like anything.
    [[nodiscard]] Board clear_part() const;
    [[nodiscard]] const Detection& detection() const { return seen_.detection.value(); }
    [[nodiscard]] std::optional<Point> pointed_cell() const { return pointed_cell_; }
    /// The window has another size, or too much of the board is unread.
    [[nodiscard]] bool is_lost() const;

private:
    [[nodiscard]] bool seems_to_go_on() const;
    void adopt(Detection detection);

    std::span<const Profile> profiles_;
    Search search_;
    Observation seen_;
    std::unique_ptr<BoardReader> reader_;
    Board reading_;
    Size window_;  ///< When the board was found.
    std::optional<Point> pointed_cell_;
    Board searched_reading_;
};

}  // namespace gridpilot
