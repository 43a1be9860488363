#pragma once

#include "solver/minesweeper/layout_count.hpp"

namespace gridpilot::minesweeper {

/// The safe cells that are not dead.
struct SafeCells {
    int count = 0;
    int narrow = 0;    ///< With so few undecided neighbours that any number decides much.
    int enclosed = 0;  ///< With no neighbour in the interior.
    int interior_neighbours = 0;
    double none_clear = 1;  ///< See `InformationGain::all_clear`.
    double most_clear = 0;
    double frontier_variance = 0;  ///< Of their neighbours.
    double explained = 0;          ///< How much of that variance their numbers would remove.
    int on_rim = 0;
};

/// The guesses on the frontier that are not dead.
struct Guesses {
    double least_risk = 1;
    double its_all_clear = 0;
    double next_risk = 1;      ///< In another group.
    double best_progress = 0;  ///< Safety times the chance of proving others safe.
    double best_blend = 0;     ///< Safety, with a little credit for that chance.
    double its_explained = 0;
    double best_explained = 0;
    double cheap_ones = 0;  ///< Groups of low risk; the lower, the more each counts.
};

/// A cell's variance is risk * (1 - risk). It is summed by how hard the cell will be to settle.
struct Frontier {
    int cells = 0;
    int mines_proved = 0;
    int likely_mines = 0;
    int interior_neighbours = 0;
    double contrast = 0;           ///< How far the risks lie from a half.
    double open_variance = 0;      ///< Of cells with three neighbours or more in the interior.
    double tight_variance = 0;     ///< With one or two.
    double enclosed_variance = 0;  ///< With none.
    double dead_variance = 0;
    double even_variance = 0;  ///< Of enclosed cells that are as likely mines as not.
    double rim_variance = 0;
    double bits = 0;        ///< log2 of the layouts.
    double fixed_bits = 0;  ///< Of components that the total of mines cannot help with.
    double sealed_bits = 0;
    int components = 0;
};

/// What one pass over a counted frontier finds: the source of `PositionFeatures`.
struct FrontierStats {
    SafeCells safe;
    Guesses guesses;
    Frontier frontier;
};

FrontierStats frontier_stats(const KnownBoard& known, const LayoutCount& counts);

}  // namespace gridpilot::minesweeper
