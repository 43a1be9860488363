#pragma once

#include <map>
#include <span>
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

    /// Lays new mines and makes the first click.
    void start(Random random);
    void click(CellIndex cell);
    /// Goes on from where another game on the same board stands.
    void take_over(const SimulatedGame& other);

    /// Hides these mines in place of the present ones. They must agree with all that is known.
    void move_mines(std::span<const CellIndex> mines);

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

/// Most simulated games begin in one of a few ways. This keeps the guess for each such position once it has
/// been searched, which saves time and changes no move. It serves one board with one set of settings.
class OpeningBook {
public:
    template <typename Search>
    Guess guess(const SimulatedGame& game, Search&& search) {
        const KnownBoard& known = game.reasoner().known();
        if (known.open_cells() > most_open_cells) return search();
        std::vector<int> position;
        for (CellIndex cell = 0; cell < known.index_count(); ++cell) {
            if (known.is_open(cell)) position.insert(position.end(), {cell, game.number_at(cell)});
        }
        if (const auto entry = book_.find(position); entry != book_.end()) return entry->second;
        const Guess found = search();
        if (book_.size() < most_positions) book_.emplace(position, found);
        return found;
    }

private:
    static constexpr int most_open_cells = 12;
    static constexpr std::size_t most_positions = 50'000;

    std::map<std::vector<int>, Guess> book_;
};

/// The most mines that leave room for what the first click promises.
int most_mines(Size size, FirstClick first_click);

/// Plays games with no screen, for `play_batch`; a step is a click. `settings.mines` must be given, and at
/// most `most_mines`.
GamePlayer simulated_player(Size size, const Settings& settings);

}  // namespace gridpilot::minesweeper
