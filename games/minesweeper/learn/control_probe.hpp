#pragma once

#include "games/minesweeper/learn/move_maker.hpp"
#include "vision/learn/fitting.hpp"

namespace gridpilot::minesweeper {

/// Finds by trial how a game flags and chords, and where it counts its mines. It notes that in a profile.
class ControlProbe {
public:
    ControlProbe(UnlabelledBoard& board, MoveMaker& moves, Profile& settings)
        : board_(&board), moves_(&moves), settings_(&settings) {}

    /// Marks and unmarks one of these safe cells, if its shade has not had its turn. Returns the cell if it
    /// would not go back: the click has then opened it.
    std::optional<Point> try_marks(ChangeReader& reader, std::span<const Point> safe);

    /// Flags the mine beside a 1 and tries to chord there. Returns the cells that a chord should open, or
    /// none if the board offers no such place.
    std::vector<Point> try_chord(ChangeReader& reader, const Board& board, const Decision& decision);

    /// Flags the cells that take a flag, and says whether any did.
    bool flag(ChangeReader& reader, std::span<const Point> cells, Duration patience);

    /// Whether the click for a flag changes the cell.
    bool takes_mark(Point cell) { return mark(cell, mark_.value(), moves_->patience()); }

    [[nodiscard]] bool can_flag() const { return mark_.has_value(); }
    [[nodiscard]] bool wants_chord_trial() const { return can_flag() && flags_are_still_ && !chord_tried_; }
    /// Flags, question marks and a hovered cell.
    [[nodiscard]] const std::vector<Example>& examples() const { return examples_; }

private:
    bool mark(Point cell, const Click& click, Duration patience);
    bool cycle(ChangeReader& reader, Point cell, const Click& click, const cv::Mat& unmarked);
    void note_hover(Point cell);
    [[nodiscard]] Example example_of(Cell kind, Point cell) const;

    UnlabelledBoard* board_;
    MoveMaker* moves_;
    Profile* settings_;
    std::optional<Click> mark_;
    std::vector<CellPatch> tried_on_;
    std::vector<Example> examples_;
    bool flags_are_still_ = true;
    bool chord_tried_ = false;
};

}  // namespace gridpilot::minesweeper
