#include "games/minesweeper/learn/rule_evidence.hpp"

#include <algorithm>

namespace gridpilot::minesweeper {
namespace {

/// A third of all first clicks open a zero by luck, so it takes this many in a row to make a rule.
constexpr int openings_for_a_rule = 5;
constexpr int safe_clicks_for_a_rule = 12;

bool same_layout(const Board& a, const Board& b) {
    constexpr int telling_numbers = 8;
    if (a.size() != b.size()) return false;
    int agreeing = 0;
    for (const Point cell : a.points()) {
        if (!is_number(a[cell]) || !is_number(b[cell])) continue;
        if (a[cell] != b[cell]) return false;
        if (a[cell] != Cell::zero) ++agreeing;
    }
    return agreeing >= telling_numbers;
}

}  // namespace

void RuleEvidence::add(const TrialResult& trial, const Board& last_board) {
    if (trial.mines) counts_.insert(counts_.end(), 2, {last_board.size(), *trial.mines});
    if (trial.shown_mines) counts_.push_back({last_board.size(), *trial.shown_mines});
    if (trial.first_opened) ++first_clicks_;
    if (trial.first_opened == Cell::zero) ++first_zeros_;
    first_was_mine_ |= trial.first_opened == Cell::mine;
    end_card_ |= trial.hidden && trial.outcome != Outcome::stopped;
    if (trial.took_flags) flags_to_win_ = trial.took_flags;
    repeated_ = same_layout(std::exchange(last_board_, last_board), last_board);
}

// Some games lay a different number each time.
std::optional<int> RuleEvidence::mines_on(Size board) const {
    std::map<int, int> votes;
    int all = 0;
    for (const StandardSize& count : counts_) {
        if (count.board != board) continue;
        ++votes[count.mines];
        ++all;
    }
    for (const auto& [mines, agreeing] : votes) {
        if (agreeing >= 2 && 4 * agreeing >= 3 * all) return mines;
    }
    return std::nullopt;
}

void RuleEvidence::fill_in(MinesweeperRules& rules) const {
    const bool always_opens = first_zeros_ == first_clicks_ && first_clicks_ >= openings_for_a_rule;
    const bool is_safe = !first_was_mine_ && first_clicks_ >= safe_clicks_for_a_rule;
    rules.first_click = always_opens ? FirstClick::opening : is_safe ? FirstClick::safe : FirstClick::any;
    rules.flags_last = flags_to_win_ == true;
    rules.flags_to_win = flags_to_win_;
    rules.end_card = end_card_;
    if (const std::optional<int> mines = mines_on(last_board_.size()))
        rules.sizes = {{last_board_.size(), *mines}};
}

}  // namespace gridpilot::minesweeper
