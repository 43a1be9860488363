#include "solver/minesweeper/clicks/click_planner.hpp"

#include <algorithm>
#include <limits>

#include "solver/minesweeper/clicks/chord_odds.hpp"

namespace gridpilot::minesweeper {
namespace {

/// Adds the move with the best score to a batch, again and again.
class BatchBuilder {
public:
    BatchBuilder(ClickBoard& board, const std::vector<int>& safe, const ClickStyle& style,
                 const ClickWeights& weights)
        : board_(board),
          style_(style),
          weights_(weights),
          odds_(board, safe, weights.odds, style.chord),
          waits_(board.index_count()),
          scores_(board.index_count(), unscored),
          moves_(safe) {
        for (const int cell : safe) {
            has_news_ |= informs(cell);
            for (const int step : board.steps()) {
                if (style.chord && board.can_chord(cell + step)) moves_.push_back(cell + step);
            }
        }
        std::ranges::sort(moves_);
        moves_.erase(std::unique(moves_.begin(), moves_.end()), moves_.end());
    }

    void add_to(Clicks& clicks) {
        float threshold = std::numeric_limits<float>::lowest();
        for (bool is_first = true; const std::optional<int> move = best_move(threshold); is_first = false) {
            const bool is_chord = board_.state(*move) == ClickState::open;
            (is_chord ? clicks.chord : clicks.open).push_back(board_.point_of(*move));
            is_chord ? chord(*move, clicks) : expect_open(*move);
            odds_.settle_near(*move);
            rescore_near(*move);
            if (!is_first) continue;
            threshold =
                -(has_news_ ? 0 : weights_.batch.nothing_to_learn) - (is_chord ? 0 : weights_.batch.no_chord);
        }
        drop_clicks_that_chords_make(clicks);
        if (!style_.patient) keep_one_for_last(clicks);
    }

private:
    static constexpr float unscored = std::numeric_limits<float>::max();

    [[nodiscard]] float count(int cell, ClickState state) const {
        return static_cast<float>(board_.around(cell, state));
    }
    [[nodiscard]] bool informs(int cell) const { return board_.around(cell, ClickState::undecided) > 0; }

    /// An open cell stands for its chord, and a safe one for a plain click.
    std::optional<int> best_move(float threshold) {
        std::erase_if(moves_, [this](int cell) {
            if (board_.state(cell) == ClickState::open) return board_.around(cell, ClickState::safe) < 2;
            return board_.state(cell) != ClickState::safe;
        });
        std::optional<int> best;
        for (const int cell : moves_) {
            float& score = scores_[cell];
            if (score == unscored)
                score = board_.state(cell) == ClickState::open ? chord_score(cell) : open_score(cell);
            if (score <= threshold) continue;
            best = cell;
            threshold = score;
        }
        return best;
    }

    [[nodiscard]] float chord_score(int centre) const {
        const ChordWeights& weight = weights_.chord;
        float score = weight.base + weight.saving * odds_[centre].saving +
                      weight.flag * count(centre, ClickState::mine);
        float wait = 0;
        bool is_settled = true;
        for (const int step : board_.steps()) {
            const int cell = centre + step;
            is_settled &= board_.state(cell) == ClickState::absent || !informs(cell);
            if (board_.state(cell) != ClickState::safe) continue;
            wait = std::max(wait, waits_[cell]);
            score +=
                weight.cell + weight.chorded * odds_[cell].chorded + (informs(cell) ? weight.informs : 0) +
                weight.undecided * count(cell, ClickState::undecided) + weight.border * odds_[cell].border;
        }
        return score + weight.wait * wait + (is_settled ? weight.settled : 0);
    }

    [[nodiscard]] float open_score(int cell) const {
        const OpenWeights& weight = weights_.open;
        const ChordOdds::Odds& odds = odds_[cell];
        const float undecided = count(cell, ClickState::undecided);
        float next_chord = 0;
        if (style_.chord && board_.mines_around(cell) > 0) {
            next_chord =
                std::max(0.0F, count(cell, ClickState::safe) + undecided - count(cell, ClickState::mine) - 1);
            for (const int step : board_.steps()) {
                if (board_.state(cell + step) == ClickState::undecided)
                    next_chord *= 1 - odds_[cell + step].risk;
            }
        }
        return weight.base + weight.needed * odds.alone * odds.worth + weight.wait * waits_[cell] +
               weight.zero * odds.zero + weight.next_chord * next_chord + weight.chorded * odds.chorded +
               (informs(cell) ? weight.informs : 0) + weight.undecided * undecided +
               weight.border * odds.border;
    }

    void chord(int centre, Clicks& clicks) {
        for (const int step : board_.steps()) {
            const int cell = centre + step;
            expect_open(cell);
            if (board_.state(cell) != ClickState::mine) continue;
            clicks.flag.push_back(board_.point_of(cell));
            board_.set(cell, ClickState::flagged);
            odds_.note_done(cell);
        }
    }

    /// Calls `open` for a cell and, where that agrees and the cell is surely a zero, for all round it.
    template <typename Open>
    void flood(int first, Open&& open) {
        for (std::vector<int> cells{first}; !cells.empty();) {
            const int cell = cells.back();
            cells.pop_back();
            if (!open(cell) || informs(cell) || board_.mines_around(cell) > 0) continue;
            for (const int step : board_.steps()) cells.push_back(cell + step);
        }
    }

    void expect_open(int first) {
        flood(first, [this](int cell) {
            if (board_.state(cell) != ClickState::safe) return false;
            board_.set(cell, ClickState::opening);
            odds_.note_done(cell);
            wait_for(cell);
            rescore_near(cell);
            return true;
        });
    }

    /// Chords go first, although they may have been chosen later. No click may follow the one that wins.
    void drop_clicks_that_chords_make(Clicks& clicks) {
        std::vector<bool> opened(board_.index_count());
        const auto open = [&](int cell) {
            if (board_.state(cell) != ClickState::opening || opened[cell]) return false;
            opened[cell] = true;
            return true;
        };
        for (const Point centre : clicks.chord) {
            for (const int step : board_.steps()) flood(board_.index_of(centre) + step, open);
        }
        std::erase_if(clicks.open, [&](Point cell) -> bool { return opened[board_.index_of(cell)]; });
    }

    /// Some games whose openings ripple look for the win only at a click, and miss one that an opening
    /// completes. So a click that tells nothing, and that no opening would make, waits until it is the only
    /// one.
    void keep_one_for_last(Clicks& clicks) const {
        const auto kept = std::ranges::find_if(clicks.open, [this](Point point) {
            const int cell = board_.index_of(point);
            return !informs(cell) && board_.mines_around(cell) > 0 && odds_[cell].border == 0;
        });
        if (kept != clicks.open.end() && clicks.open.size() + clicks.chord.size() > 1)
            clicks.open.erase(kept);
    }

    void rescore_near(int cell) {
        board_.for_each_within(cell, ClickBoard::reach, [this](int near, int) { scores_[near] = unscored; });
    }

    void wait_for(int cell) {
        const ChordOdds::Odds& odds = odds_[cell];
        // Without chords, only an opening can make a click needless.
        if (!style_.chord) {
            for (const int step : board_.steps())
                waits_[cell + step] = std::max(waits_[cell + step], odds.zero);
            return;
        }
        const float news = informs(cell) || odds.zero > 0 ? 1 : odds.chorded;
        const std::array by_distance{1.0F, 1.0F, weights_.batch.wait_at_two, weights_.batch.wait_at_three};
        board_.for_each_within(cell, ClickBoard::reach, [&](int near, int distance) {
            waits_[near] = std::max(waits_[near], news * by_distance[distance]);
        });
    }

    ClickBoard& board_;
    const ClickStyle& style_;
    const ClickWeights& weights_;
    ChordOdds odds_;
    std::vector<float> waits_;
    std::vector<float> scores_;
    std::vector<int> moves_;
    bool has_news_ = false;
};

}  // namespace

const ClickWeights& weights_for(const ClickStyle& style) {
    return !style.chord ? plain_click_weights : style.patient ? patient_click_weights : hasty_click_weights;
}

Clicks plan_clicks(const Board& board, const Decision& decision, const ClickStyle& style,
                   const ClickWeights& weights) {
    Clicks clicks;
    ClickBoard known(board, decision);
    std::ptrdiff_t proved_flags = 0;
    for (const Point cell : decision.mines) {
        proved_flags += board[cell] == Cell::flag ? 1 : 0;
        if (!style.flag_mines || board[cell] == Cell::flag) continue;
        // A question mark turns into a plain cell first, and gets its flag in a later batch.
        (board[cell] == Cell::question ? clicks.unflag : clicks.flag).push_back(cell);
        known.set(known.index_of(cell), ClickState::flagged);
    }
    std::vector<int> safe;
    for (const Point cell : decision.open) {
        if (board[cell] == Cell::covered) {
            safe.push_back(known.index_of(cell));
        } else {
            clicks.unflag.push_back(cell);
        }
    }
    // In some games a click on a cell that has just opened is a chord, and a wrong flag makes that fatal.
    if (decision.guess || count_cells(board, Cell::flag) > proved_flags) {
        if (!safe.empty()) clicks.open = {known.point_of(safe[0])};
    } else {
        BatchBuilder(known, safe, style, weights).add_to(clicks);
    }
    return clicks;
}

}  // namespace gridpilot::minesweeper
