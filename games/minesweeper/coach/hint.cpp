#include "games/minesweeper/boards.hpp"
#include "games/minesweeper/coach/advice_report.hpp"
#include "games/minesweeper/coach/explanation.hpp"
#include "games/minesweeper/module.hpp"
#include "solver/minesweeper/solver.hpp"

namespace gridpilot::minesweeper {
namespace {

std::optional<MineCount> count_for_hint(const Json& flags, const Observation& seen) {
    const std::optional<int> stated =
        flags.contains("mines") ? value_at<int>(flags, "mines") : seen.stated_mines;
    if (stated) return MineCount{*stated};
    // Part of a board has no standard size, and its counter takes off flags that are out of sight.
    if (flags.value("partial", false) || !seen.detection) return std::nullopt;
    return count_mines(std::nullopt, seen.image, *seen.detection, seen.reading.board);
}

/// Where the picture shows the board's frame, the board ends; if it seems to on every side, the user knows
/// better.
Sides open_edges_of(const Observation& seen) {
    if (seen.detection && seen.detection->cut_off.any()) return seen.detection->cut_off;
    return {true, true, true, true};
}

Settings settings_for_hint(const std::string& strategy, const Json& flags, const Observation& seen) {
    Settings settings{.strategy = strategy_named(strategy).value(),
                      .effort = flags.value("effort", default_effort),
                      .trust_flags = flags.value("trust_flags", false)};
    if (seen.profile != nullptr) settings.first_click = seen.profile->minesweeper.first_click;
    if (const auto rule = value_at<std::string>(flags, "first_click"))
        settings.first_click = first_click_named(*rule).value();
    if (flags.value("partial", false)) settings.open_edges = open_edges_of(seen);
    return settings;
}

bool hides_moves(const Json& flags) {
    return flags.value("spoil", "") == "none";
}

void check_spoil_flag(const Json& flags) {
    if (!hides_moves(flags) || !flags.value("explain", false)) return;
    throw Error(ExitCode::bad_input,
                "--explain gives the moves away, and --spoil none hides them; give only one.");
}

void warn_unless_partial(const Observation& seen, const Json& flags) {
    if (!flags.value("partial", false))
        warn_if_cut_off(seen, "if it does, add --partial, or cells there may wrongly be called safe");
}

Advice advise_with(const std::optional<MineCount>& count, const Observation& seen,
                   const std::string& strategy, const Json& flags) {
    const Board& board = seen.reading.board;
    Settings settings = settings_for_hint(strategy, flags, seen);
    if (count) settings.mines = count->mines;
    // The usual refusal names a safe cell.
    if (hides_moves(flags) && settings.trust_flags && !layout_fits(board, settings)) {
        throw Error(ExitCode::no_board,
                    "No mine layout fits the board with its flags; check them, or leave out --trust-flags.");
    }
    MineAdvice advice = advise_on_mines(board, settings, end_clues(seen, count));
    if (hides_moves(flags)) return without_spoilers(advice, board);

    const bool explains = flags.value("explain", false);
    Marks marks{.unread = seen.reading.misses, .best_move = advice.best_move};
    if (!advice.outcome) marks.mine_chances = advice.analysis.probabilities;
    if (advice.argument) marks.clues = advice.argument->proof.clues;
    if (advice.argument && explains) advice.reason = advice.argument->sentence();
    marks.caption = headline_of(advice);
    Advice answer{marks, json_of_advice(advice, board, settings.mines),
                  describe_advice(advice, board, count)};
    if (explains) {
        const Explanation explanation = explain_advice(board, settings, advice);
        answer.json.update(json_of(explanation));
        answer.text += describe(explanation, board);
    }
    return answer;
}

class MineCoach final : public Coach {
public:
    MineCoach(std::string strategy, Json flags) : strategy_(std::move(strategy)), flags_(std::move(flags)) {}

    // A cell that is held down looks like a zero, but a real zero opens its neighbours.
    Change judge(const Board& now, const Board& before) override {
        if (shows_mines(now)) return Change::finished;
        if (!layouts_.fits(now)) return Change::unfinished;
        if (now.size() != before.size() || now == before) return Change::finished;
        if (takes_back(now, before) && count_open(now) > 0) return Change::unfinished;
        bool only_zeros = true;
        for (const Point cell : now.points_where([&](Point at) { return now[at] != before[at]; })) {
            only_zeros = only_zeros && now[cell] == Cell::zero;
            if (now[cell] == Cell::zero && count_neighbours(now, cell, Cell::covered) > 0)
                return Change::unfinished;
        }
        return only_zeros ? Change::doubtful : Change::finished;
    }

    [[nodiscard]] bool shows_end(const Board& board) const override { return shows_several_mines(board); }

    std::optional<Advice> advise(const Observation& seen, bool still) override {
        const Board& board = seen.reading.board;
        const bool is_new_game = board.size() != board_.size() || takes_back(board, board_);
        if (board.size() != board_.size()) warn_unless_partial(seen, flags_);
        if (is_new_game) forget_count();
        const std::optional<int> earlier = mines();
        // A counter may be painted after the flag that changed it, or after the new board.
        const bool is_bare = count_cells(board, Cell::flag) == 0 && count_open(board) > 0;
        const bool is_first = board_.size().area() == 0;
        if (!is_count_final_ && (still || is_first || (!count_ && (is_bare || flags_.contains("mines"))))) {
            count_ = count_for_hint(flags_, seen);
            is_count_final_ =
                still && count_open(board) > 0 && count_ && count_->source == MineCount::Source::counter;
        }
        if (count_ && count_->source != MineCount::Source::stated && !layout_fits(board, {.mines = mines()}))
            forget_count();
        if (board == board_ && mines() == earlier) return std::nullopt;
        board_ = board;
        return advise_with(count_, seen, strategy_, flags_);
    }

private:
    [[nodiscard]] std::optional<int> mines() const {
        return count_ ? std::optional(count_->mines) : std::nullopt;
    }

    void forget_count() {
        count_.reset();
        is_count_final_ = false;
    }

    std::string strategy_;
    Json flags_;
    Solver layouts_{{.open_edges = {true, true, true, true}}};
    Board board_;  ///< The last that was advised on.
    std::optional<MineCount> count_;
    bool is_count_final_ = false;  ///< For this game, so that a flag that is misread cannot change it.
};

}  // namespace

Advice advise(const Observation& seen, const std::string& strategy, const Json& flags) {
    check_spoil_flag(flags);
    warn_unless_partial(seen, flags);
    return advise_with(count_for_hint(flags, seen), seen, strategy, flags);
}

std::unique_ptr<Coach> make_coach(const std::string& strategy, const Json& flags) {
    check_spoil_flag(flags);
    return std::make_unique<MineCoach>(strategy, flags);
}

}  // namespace gridpilot::minesweeper
