#include "games/minesweeper/learn/mark_finder.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace gridpilot::minesweeper {
namespace {

constexpr int longest_cycle = 3;  // Covered, flag, question mark.
constexpr std::size_t most_flags_at_once = 6;
constexpr std::size_t most_looks_probed = 6;

int cells_with_look(const ClusterGrid& clusters, LookId look) {
    return static_cast<int>(std::count(clusters.begin(), clusters.end(), look));
}

}  // namespace

bool MarkFinder::find_closed_cells() {
    std::vector<LookCount> counts = count_looks(board_->clusters());
    for (std::size_t tried = 0; tried < std::min(counts.size(), most_looks_probed); ++tried) {
        if (!cycle({counts[tried].first})) {
            board_->close_menu(counts[tried].first);
            continue;
        }
        // It is a game in play, so the other looks can be asked together.
        for (std::size_t next = tried + 1; next < counts.size();) {
            std::vector<Point> cells;
            for (; next < counts.size() && cells.size() < most_flags_at_once; ++next) {
                if (labels_->kind_of(counts[next].look) == Cell::unknown) cells.push_back(counts[next].first);
            }
            if (!cells.empty()) cycle(cells);
        }
        return true;
    }
    return false;
}

void MarkFinder::learn_flags() {
    constexpr int most_unanswered = 3;
    std::vector<Point> cells;
    for (const LookCount& count : count_looks(board_->clusters())) {
        const bool wanted = labels_->kind_of(count.look) == Cell::covered && !cycled_.contains(count.look);
        if (wanted && cells.size() < most_flags_at_once) cells.push_back(count.first);
    }
    if (!cells.empty() && unanswered_ < most_unanswered && !cycle(cells)) ++unanswered_;
}

void MarkFinder::clear_marks() {
    for (int round = 1; round < longest_cycle; ++round) {
        const Board board = labels_->read(board_->clusters());
        const std::vector<Point> marked = board.points_where(
            [&](Point cell) { return board[cell] == Cell::flag || board[cell] == Cell::question; });
        if (!marked.empty()) board_->click(marked, Button::secondary);
    }
}

bool MarkFinder::cycle(const std::vector<Point>& cells) {
    std::map<Point, std::vector<LookId>> passed;
    for (const Point cell : cells) passed[cell] = {board_->clusters()[cell]};
    bool any_closed = false;
    std::vector<Point> turning = cells;
    for (int round = 0; round < longest_cycle && !turning.empty(); ++round) {
        turning = board_->click(turning, Button::secondary);
        std::erase_if(turning, [&](Point cell) {
            std::vector<LookId>& looks = passed[cell];
            const LookId now = board_->clusters()[cell];
            if (!same_middle(board_->looks().features(now), board_->looks().features(looks.front()))) {
                looks.push_back(now);
                return false;
            }
            if (looks.size() == 1) return true;
            name_cycle(looks);
            labels_->name(now, labels_->kind_of(looks.front()));
            any_closed = true;
            return true;
        });
    }
    return any_closed;
}

void MarkFinder::name_cycle(std::vector<LookId> looks) {
    // The user may have marked the cell, so the cycle need not have begun with the covered look.
    const auto plainness = [&](LookId look) {
        return std::tuple(labels_->kind_of(look) == Cell::covered, !has_mark(board_->looks().features(look)),
                          cells_with_look(board_->clusters(), look));
    };
    std::rotate(looks.begin(), std::ranges::max_element(looks, {}, plainness), looks.end());
    constexpr std::array<Cell, longest_cycle> kinds{Cell::covered, Cell::flag, Cell::question};
    for (std::size_t step = 0; step < looks.size(); ++step) labels_->name(looks[step], kinds[step]);
    cycled_.insert(looks.front());
}

}  // namespace gridpilot::minesweeper
