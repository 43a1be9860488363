#include "solver/minesweeper/simulator.hpp"

#include <algorithm>
#include <cassert>
#include <memory>

namespace gridpilot::minesweeper {

SimulatedGame::SimulatedGame(Size size, const Settings& settings)
    : size_(size), mines_(settings.mines.value()), reasoner_(settings) {}

void SimulatedGame::lay_mines(CellIndex first_click, Random random) {
    const KnownBoard& known = reasoner_.known();
    const FirstClick rule = reasoner_.settings().first_click;
    const int spared_reach = rule == FirstClick::opening ? 1 : rule == FirstClick::safe ? 0 : -1;
    const Point start = known.point_of(first_click);
    cells_.clear();
    for (const Point cell : points_in(size_)) {
        if (std::max(std::abs(cell.x - start.x), std::abs(cell.y - start.y)) > spared_reach)
            cells_.push_back(known.index_of(cell));
    }
    for (int laid = 0; laid < mines_; ++laid)
        std::swap(cells_[laid], cells_[laid + random.below(static_cast<int>(cells_.size()) - laid)]);
    move_mines(std::span(cells_).first(mines_));
}

void SimulatedGame::move_mines(std::span<const CellIndex> mines) {
    assert(std::ssize(mines) == mines_);
    const KnownBoard& known = reasoner_.known();
    mined_.assign(known.index_count(), 0);
    numbers_.assign(known.index_count(), 0);
    for (const CellIndex mine : mines) {
        mined_[mine] = 1;
        for (const int step : known.around()) ++numbers_[mine + step];
    }
}

void SimulatedGame::start(Random random) {
    reasoner_.known().reset(size_, reasoner_.settings());
    result_ = {};
    const CellIndex first = reasoner_.first_click().value().cell;
    lay_mines(first, random);
    click(first);
}

void SimulatedGame::take_over(const SimulatedGame& other) {
    reasoner_.known() = other.reasoner_.known();
    mined_ = other.mined_;
    numbers_ = other.numbers_;
    result_ = other.result_;
    over_ = other.over_;
}

void SimulatedGame::click(CellIndex cell) {
    ++result_.steps;
    result_.trace = traced(result_.trace, cell);
    over_ = is_mine(cell);
    if (over_) return;

    KnownBoard& known = reasoner_.known();
    known.open(cell, numbers_[cell]);
    for (cells_.assign(1, cell); !cells_.empty();) {
        const CellIndex opened = cells_.back();
        cells_.pop_back();
        if (numbers_[opened] != 0) continue;
        for (const int step : known.around()) {
            const CellIndex near = opened + step;
            if (known.is_open(near) || !known.is_playable(near)) continue;
            known.open(near, numbers_[near]);
            cells_.push_back(near);
        }
    }
    over_ = result_.won = known.open_cells() == size_.area() - mines_;
}

bool SimulatedGame::open_safe_cells() {
    while (!over_) {
        const auto safe = reasoner_.find_safe_cell();
        if (!safe) return true;
        assert(!is_mine(*safe));
        click(*safe);
    }
    return false;
}

int most_mines(Size size, FirstClick first_click) {
    const Size opening{std::min(size.width, 3), std::min(size.height, 3)};
    return size.area() - (first_click == FirstClick::opening ? opening.area() : 1);
}

GamePlayer simulated_player(Size size, const Settings& settings) {
    return [game = std::make_shared<SimulatedGame>(size, settings),
            book = OpeningBook()](Random random) mutable {
        const auto search = [&] { return game->reasoner().guess().value(); };
        game->start(random);
        while (game->open_safe_cells()) game->click(book.guess(*game, search).cell);
        return game->result();
    };
}

}  // namespace gridpilot::minesweeper
