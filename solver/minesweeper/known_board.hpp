#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "board/cell.hpp"
#include "solver/minesweeper/settings.hpp"

namespace gridpilot::minesweeper {

/// A cell as an index into a `KnownBoard`, ascending in reading order.
using CellIndex = int;

/// The density assumed when the total of mines is unknown. The three standard levels have 0.12, 0.16 and
/// 0.21.
constexpr double usual_density = 0.18;

enum class Status : std::uint8_t {
    covered,  ///< Nothing is proved about it yet.
    safe,     ///< Proved safe, but not open.
    mine,
    open,
    outside,
};

/// What a player knows of a board. An open cell with covered neighbours is a *clue*. A margin round the board
/// gives every cell eight neighbours, and holds the unseen cells beyond an open edge.
class KnownBoard {
public:
    /// Every cell covered.
    void reset(Size size, const Settings& settings);
    void load(const Board& board, const Settings& settings);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] int index_count() const { return static_cast<int>(status_.size()); }
    [[nodiscard]] int stride() const { return size_.width + 2 * margin; }
    [[nodiscard]] CellIndex index_of(Point cell) const {
        return (cell.y + margin) * stride() + cell.x + margin;
    }
    [[nodiscard]] Point point_of(CellIndex cell) const {
        return {cell % stride() - margin, cell / stride() - margin};
    }
    /// What to add to a cell to reach each of its neighbours, in reading order.
    [[nodiscard]] const std::array<int, 8>& around() const { return around_; }

    [[nodiscard]] Status status(CellIndex cell) const { return status_[cell]; }
    [[nodiscard]] bool is_covered(CellIndex cell) const { return status_[cell] == Status::covered; }
    [[nodiscard]] bool is_open(CellIndex cell) const { return status_[cell] == Status::open; }
    /// False for a cell that is unseen or unread.
    [[nodiscard]] bool is_playable(CellIndex cell) const { return playable_[cell] != 0; }
    [[nodiscard]] bool is_on_rim(CellIndex cell) const {
        return !is_playable(cell - stride() - 1) || !is_playable(cell + stride() + 1);
    }
    [[nodiscard]] int covered_around(CellIndex cell) const { return covered_around_[cell]; }
    /// How many of an open cell's mines are among its covered neighbours.
    [[nodiscard]] int missing(CellIndex clue) const { return missing_[clue]; }

    [[nodiscard]] int covered_cells() const { return covered_cells_; }
    [[nodiscard]] int open_cells() const { return open_cells_; }
    /// Among the covered cells, if the total is known.
    [[nodiscard]] std::optional<int> mines_left() const { return mines_left_; }
    /// In reading order, as of the last `settle`.
    [[nodiscard]] std::span<const CellIndex> clues() const { return clues_; }

    void open(CellIndex cell, int number);
    /// Records a proof about a covered cell: `safe` or `mine`.
    void prove(CellIndex cell, Status status);

    /// Applies the two rules that need only one number, until neither does: a clue that misses no mine has
    /// safe neighbours, and one that misses as many as it has covered neighbours has mines. False if some
    /// number cannot be met.
    bool propagate();
    /// The same, and brings `clues` up to date.
    bool settle();

    /// A playable cell that is proved safe and not yet open.
    std::optional<CellIndex> next_safe();

    /// For a search: treats a covered cell as open, until `retract`. Nothing is concluded from it.
    void suppose_open(CellIndex cell);
    void suppose_missing(CellIndex cell, int mines) { missing_[cell] = static_cast<std::int16_t>(mines); }
    void retract(CellIndex cell);

private:
    static constexpr int margin = 2;

    void leave_covered(CellIndex cell, Status status);

    Size size_;
    std::array<int, 8> around_{};
    std::vector<Status> status_;
    std::vector<std::uint8_t> playable_;
    std::vector<std::int16_t> covered_around_;
    std::vector<std::int16_t> missing_;
    int covered_cells_ = 0;
    int open_cells_ = 0;
    std::optional<int> mines_left_;
    std::vector<CellIndex> clues_;
    std::vector<CellIndex> changed_;  ///< Open cells that the rules have yet to look at again.
    std::vector<CellIndex> safe_;
};

}  // namespace gridpilot::minesweeper
