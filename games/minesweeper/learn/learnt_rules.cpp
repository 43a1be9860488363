#include "games/minesweeper/learn/learnt_rules.hpp"

#include <algorithm>

namespace gridpilot::minesweeper {
namespace {

/// A third of all first clicks open a zero by luck, so it takes this many in a row to make a rule.
constexpr int openings_for_a_rule = 5;

FirstClick first_click_rule(std::span<const TrialResult> trials, const LabelSolver& labels) {
    int clicks = 0;
    int openings = 0;
    for (const TrialResult& trial : trials) {
        if (!trial.first_opened) continue;
        const Cell first = labels.kind_of(*trial.first_opened);
        if (first == Cell::mine) return FirstClick::any;
        ++clicks;
        if (first == Cell::zero) ++openings;
    }
    if (clicks == 0) return FirstClick::any;  // Its boards start opened.
    return openings == clicks && clicks >= openings_for_a_rule ? FirstClick::opening : FirstClick::safe;
}

bool same_layout(const Board& a, const Board& b) {
    constexpr int telling_numbers = 8;
    int agreeing = 0;
    for (const Point cell : a.points()) {
        if (!is_number(a[cell]) || !is_number(b[cell])) continue;
        if (a[cell] != b[cell]) return false;
        if (a[cell] != Cell::zero) ++agreeing;
    }
    return agreeing >= telling_numbers;
}

}  // namespace

LearntRules infer_rules(std::span<const TrialResult> trials, const CellClusters& looks,
                        std::optional<int> stated_mines, LabelSolver& in_play) {
    std::vector<LastMove> last_moves;
    for (const TrialResult& trial : trials) last_moves.push_back(trial.last);

    LearntRules learnt;
    learnt.labels = with_end_looks(in_play, last_moves, looks);
    learnt.mines = stated_mines ? stated_mines : mines_in(last_moves, learnt.labels);
    for (const LastMove& last : last_moves) {
        if (is_overlaid(last, in_play)) continue;
        LabelSolver narrowed = in_play;
        if (narrowed.narrow(last.after, final_board(last, learnt.labels, learnt.mines))) {
            in_play = narrowed;
        }
    }
    learnt.labels = with_end_looks(in_play, last_moves, looks);

    int wins_with_flags = 0;
    for (const TrialResult& trial : trials) {
        if (is_loss(trial.last, learnt.labels)) ++learnt.losses;
        if (!won_board(trial.last, learnt.labels)) continue;
        ++learnt.wins;
        if (trial.took_flags) ++wins_with_flags;
    }
    if (learnt.wins > 0) learnt.flags_to_win = 2 * wins_with_flags > learnt.wins;
    learnt.first_click = first_click_rule(trials, learnt.labels);
    return learnt;
}

// Twice may be a game that seeds its boards from the clock.
bool repeats_its_layout(std::span<const TrialResult> trials, const LabelSolver& labels) {
    constexpr std::size_t games = 3;
    if (trials.size() < games) return false;
    const Board last = labels.read(trials.back().last.after);
    return std::ranges::all_of(trials.last(games), [&](const TrialResult& trial) {
        return same_layout(labels.read(trial.last.after), last);
    });
}

}  // namespace gridpilot::minesweeper
