#pragma once

#include <vector>

#include "solver/batch.hpp"
#include "solver/minesweeper/reasoner.hpp"

namespace gridpilot::minesweeper {

/// Holds the hidden mines, and tells a reasoner only the numbers that its clicks uncover.
class SimulatedGame {
public:
    SimulatedGame(Size size, const Settings& settings);

    [[nodiscard]] Reasoner& reasoner() { return reasoner_; }
    [[nodiscard]] const Reasoner& reasoner() const { return reasoner_; }
    [[nodiscard]] const SimulatedResult& result() const { return result_; }
    [[nodiscard]] int number_at(CellIndex cell) const { return numbers_[cell]; }
    [[nodiscard]] bool is_mine(CellIndex cell) const { return mined_[cell] != 0; }

    [[nodiscard]] bool is_over() const { return over_; }
    /// What a player would see.
    [[nodiscard]] Board board() const;

    /// Lays new mines and makes the first click.
    void start(Random random);
    void click(CellIndex cell);
    /// Goes on from where another game on the same board stands.
    void take_over(const SimulatedGame& other);

    /// Clicks every cell that the reasoner proves safe. True if the game then needs a guess, false if it is
    /// over.
    bool open_safe_cells();

private:
    void lay_mines(CellIndex first_click, Random random);

    Size size_;
    int mines_;
    Reasoner reasoner_;
    std::vector<std::uint8_t> mined_;
    std::vector<std::int16_t> numbers_;
    std::vector<CellIndex> cells_;
    SimulatedResult result_;
    bool over_ = false;
};

}  // namespace gridpilot::minesweeper
