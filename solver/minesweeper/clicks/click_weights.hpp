#pragma once

namespace gridpilot::minesweeper {

/// How likely a cell is to be chorded, given the clicks that its chord would save.
struct ChordOddsWeights {
    float sharpness;      ///< Of the step from unlikely to likely,
    float blur;           ///< which each undecided neighbour widens.
    float open;           ///< Added to the saving, for a cell that is open,
    float safe;           ///< for one that is safe,
    float clicked;        ///< and will need a click of its own anyway,
    float undecided;      ///< for one that may be a mine,
    float per_undecided;  ///< and for each neighbour that may be.
    float unproved;       ///< What opening a cell is worth that is not yet known to be safe.
    float zero;           ///< The share of its worth that a zero keeps beside another.
};

/// A chord's score is the sum of these, each times its feature.
struct ChordWeights {
    float base;
    float saving;   ///< The clicks that it saves and no other chord would.
    float flag;     ///< Each that it needs.
    float wait;     ///< For what the batch uncovers nearby.
    float settled;  ///< Nothing within two cells is undecided.
    // For each cell that it opens.
    float cell;
    float chorded;    ///< The chance that the cell is chorded in turn.
    float informs;    ///< The cell has an undecided neighbour,
    float undecided;  ///< and for each of them.
    float border;     ///< The chance that an opening reaches the cell.
};

/// The same for a plain click.
struct OpenWeights {
    float base;
    float needed;  ///< The chance that neither a chord nor an opening would reach the cell.
    float wait;
    float zero;
    float next_chord;  ///< What its own chord saves, if its undecided neighbours are safe.
    float chorded;
    float informs;
    float undecided;
    float border;
};

/// A batch takes the best move, and then each further one whose score is above zero.
struct BatchWeights {
    float
        wait_at_two;  ///< The feature `wait` two cells from a cell that is about to open; it is 1 beside it.
    float wait_at_three;
    float nothing_to_learn;  ///< Added to the scores if no safe cell has an undecided neighbour,
    float no_chord;          ///< and if the best move was a plain click.
};

struct ClickWeights {
    ChordOddsWeights odds;
    ChordWeights chord;
    OpenWeights open;
    BatchWeights batch;
};

// As tests/bench/minesweeper_clicks.cpp prints them.
constexpr ClickWeights patient_click_weights{
    {1.98F, 0.57F, 0.42F, 0.23F, 0.59F, -1.68F, -0.03F, 1.53F, 0.34F},
    {-0.49F, 2.25F, -1.25F, -1.95F, 0.48F, 0.77F, 0.70F, 0.73F, 0.08F, -0.51F},
    {-1.53F, 2.22F, -1.83F, 2.06F, 0.29F, 1.13F, 0.40F, -0.17F, -0.21F},
    {0.84F, 0.47F, 0.53F, 0.56F}};

constexpr ClickWeights hasty_click_weights{
    {2.04F, 0.37F, 0.44F, 0.58F, 0.28F, -1.65F, -0.13F, 1.50F, 0.39F},
    {0.75F, 1.93F, -1.13F, -0.98F, 0.34F, 0.78F, 0.66F, 0.94F, 0.12F, -0.58F},
    {-0.45F, 1.88F, -0.98F, 1.46F, 0.25F, 0.82F, 0.43F, 0.01F, -0.53F},
    {1.50F, 0.29F, 1.39F, 1.17F}};

/// Those of chords have no effect here.
constexpr ClickWeights plain_click_weights{
    {.zero = 0.54F}, {}, {0.37F, 0.49F, -3.58F, 1.22F, 0, 0, -0.06F, -0.01F, -0.39F}, {0, 0, -0.25F, 0.32F}};

}  // namespace gridpilot::minesweeper
