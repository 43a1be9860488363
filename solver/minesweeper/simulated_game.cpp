#include "solver/minesweeper/simulated_game.hpp"

#include <algorithm>

namespace gridpilot::minesweeper {

SimulatedGame::SimulatedGame(Size size, const Settings& settings)
    : size_(size), mines_(settings.mines.value()), reasoner_(settings) {}

Board SimulatedGame::board() const {
    const Field& field = reasoner_.field();
    Board board(size_, Cell::covered);
    for (const Point cell : board.points()) {
        if (field.is_open(field.spot_of(cell))) board[cell] = number_cell(numbers_[field.spot_of(cell)]);
    }
    return board;
}

void SimulatedGame::lay_mines(Spot first_click, Random random) {
    const Field& field = reasoner_.field();
    const FirstClick rule = reasoner_.settings().first_click;
    const int spared_reach = rule == FirstClick::opening ? 1 : rule == FirstClick::safe ? 0 : -1;
    const Point start = field.point_of(first_click);
    spots_.clear();
    for (const Point cell : points_in(size_)) {
        if (std::max(std::abs(cell.x - start.x), std::abs(cell.y - start.y)) > spared_reach)
            spots_.push_back(field.spot_of(cell));
    }
    mined_.assign(field.spots(), 0);
    numbers_.assign(field.spots(), 0);
    for (int laid = 0; laid < mines_; ++laid) {
        std::swap(spots_[laid], spots_[laid + random.below(static_cast<int>(spots_.size()) - laid)]);
        mined_[spots_[laid]] = 1;
        for (const int step : field.around()) ++numbers_[spots_[laid] + step];
    }
}

void SimulatedGame::start(Random random) {
    reasoner_.field().reset(size_, reasoner_.settings());
    result_ = {};
    const Spot first = reasoner_.first_click().value().spot;
    lay_mines(first, random);
    click(first);
}

void SimulatedGame::take_over(const SimulatedGame& other) {
    reasoner_.field() = other.reasoner_.field();
    mined_ = other.mined_;
    numbers_ = other.numbers_;
    result_ = other.result_;
    over_ = other.over_;
}

void SimulatedGame::click(Spot spot) {
    ++result_.steps;
    result_.trace = traced(result_.trace, spot);
    over_ = is_mine(spot);
    if (over_) return;

    Field& field = reasoner_.field();
    field.open(spot, numbers_[spot]);
    for (spots_.assign(1, spot); !spots_.empty();) {
        const Spot opened = spots_.back();
        spots_.pop_back();
        if (numbers_[opened] != 0) continue;
        for (const int step : field.around()) {
            const Spot near = opened + step;
            if (field.is_open(near) || !field.is_playable(near)) continue;
            field.open(near, numbers_[near]);
            spots_.push_back(near);
        }
    }
    over_ = result_.won = field.open_cells() == size_.area() - mines_;
}

bool SimulatedGame::open_safe_cells() {
    while (!over_) {
        const auto safe = reasoner_.find_safe_cell();
        if (!safe) return true;
        click(*safe);
    }
    return false;
}

}  // namespace gridpilot::minesweeper
