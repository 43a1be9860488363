#include <fmt/format.h>

#include "games/minesweeper/boards.hpp"
#include "games/minesweeper/coach/advice.hpp"
#include "games/minesweeper/coach/game_summary.hpp"
#include "games/minesweeper/coach/moves_between.hpp"
#include "games/minesweeper/module.hpp"
#include "solver/minesweeper/solver.hpp"

namespace gridpilot::minesweeper {
namespace {

/// The cells that the primary button may have opened on a board.
std::vector<Point> clicked_cells(const PlayedBoard& board, const PlayedBoard* next) {
    std::vector<Point> cells;
    for (const CellClick& click : board.clicks.value_or(std::vector<CellClick>{})) {
        if (click.button == Button::primary) cells.push_back(click.cell);
    }
    if (next != nullptr && next->pointer) cells.push_back(*next->pointer);
    return cells;
}

/// A sentence for all the safe moves, and one for each other.
std::vector<std::string> sentences_for(const std::vector<JudgedMove>& moves) {
    std::vector<Point> safe;
    std::vector<std::string> sentences;
    const auto sum_up_safe = [&] {
        if (safe.empty()) return;
        sentences.push_back(
            fmt::format("{} {} proved safe.", list_cells(safe), safe.size() == 1 ? "was" : "were"));
        safe.clear();
    };
    for (const JudgedMove& move : moves) {
        if (move.verdict == Verdict::safe && !move.is_first && !move.hit) {
            safe.push_back(move.odds.cell);
        } else {
            sum_up_safe();
            sentences.push_back(move.sentence());
        }
    }
    sum_up_safe();
    return sentences;
}

class MineReviewer final : public Reviewer {
public:
    explicit MineReviewer(const Json& flags)
        : stated_mines_(value_at<int>(flags, "mines")), effort_(flags.value("effort", default_effort)) {}

    Review review(const PlayedBoard& board, const PlayedBoard* next) override {
        if (game_.last.size().area() == 0) game_.first = game_.played = game_.last = board.seen.reading.board;
        update_count(board.seen);
        const auto earlier_moves = std::ssize(game_.moves);
        const bool goes_on = next != nullptr && !board.outcome && follows(next->seen);
        if (goes_on) {
            add_moves(board, *next);
        } else {
            if (!shows_mines(game_.last))
                add_reveals(reveals_between(game_.played, game_.last), {}, settings_for(board.seen));
            add_unseen_moves(board);
            if (board.outcome && board.outcome != Outcome::stopped) game_.outcome = board.outcome;
            if (!game_.outcome) game_.outcome = outcome_shown(board.seen);
        }
        const std::vector<JudgedMove> moves(game_.moves.begin() + earlier_moves, game_.moves.end());
        Review review{{{"moves", moves}}, sentences_for(moves)};
        if (!goes_on) {
            add_summary(game_, review);
            game_ = {};
            count_.reset();
            single_clicks_ = 0;
        }
        return review;
    }

private:
    [[nodiscard]] Settings settings_for(const Observation& seen) const {
        return {
            .mines = game_.mines, .first_click = seen.profile->minesweeper.first_click, .effort = effort_};
    }

    [[nodiscard]] bool follows(const Observation& seen) const {
        const Board& board = seen.reading.board;
        return seen.game == Game::minesweeper && board.size() == game_.last.size() &&
               !is_new_game(board, game_.last) && (shows_mines(board) || !shows_mines(game_.last));
    }

    /// A counter is surest while no flag has made it lag.
    void update_count(const Observation& seen) {
        if (!count_ || count_->source == MineCount::Source::standard_size ||
            count_cells(game_.last, Cell::flag) == 0) {
            const auto count = count_mines(stated_mines_, seen.image, seen.detection.value(), game_.last);
            if (count && (!count_ || count->source == MineCount::Source::counter)) count_ = count;
        }
        if (count_ && !stated_mines_ && !layout_fits(game_.last, {.mines = count_->mines})) count_.reset();
        game_.mines = count_ ? std::optional(count_->mines) : std::nullopt;
    }

    [[nodiscard]] std::optional<Outcome> outcome_shown(const Observation& seen) const {
        const Settings settings{.mines = game_.mines, .strategy = Strategy::safest};
        if (!layout_fits(game_.last, settings)) return std::nullopt;
        return advise_on_mines(game_.last, settings, end_clues(seen, count_)).outcome;
    }

    /// Screenshots are taken to show every move once a few have shown one each.
    [[nodiscard]] bool shows_every_move(const PlayedBoard& board) const {
        constexpr int convincing_clicks = 2;
        return board.is_recorded || single_clicks_ >= convincing_clicks;
    }

    void add_moves(const PlayedBoard& board, const PlayedBoard& next) {
        const Board before = std::exchange(game_.last, merged(game_.last, next.seen.reading.board));
        if (shows_mines(before)) return;
        const Board& after = game_.last;
        const std::vector<Point> clicked = clicked_cells(board, &next);
        const std::optional<Point> chorded = mine_of_chord(before, after, clicked);
        const std::optional<Point> hit = chorded ? chorded : hit_mine(next.seen, clicked);
        const bool is_lost = hit || (shows_mines(after) && outcome_shown(next.seen) == Outcome::lost);
        // Some games answer a loss by opening every cell.
        const bool is_swept = count_cells(after, Cell::covered) == 0 && count_cells(after, Cell::mine) > 1 &&
                              (is_lost || next.outcome != Outcome::won);
        std::vector<Reveal> reveals = is_swept ? std::vector<Reveal>{} : reveals_between(game_.played, after);
        if (!shows_mines(after)) {
            std::erase_if(reveals, [&](const Reveal& reveal) {
                return may_go_on(reveal, board.seen.reading.board, next.seen.reading.board);
            });
        }
        const int clicks =
            clicks_between(before, after, reveals) + (is_lost && (!chorded || reveals.empty()) ? 1 : 0);
        game_.clicks += board.clicks ? static_cast<int>(board.clicks->size()) : clicks;
        game_.clicks_are_exact = game_.clicks_are_exact && board.clicks;

        const Settings settings = settings_for(board.seen);
        add_reveals(reveals, {clicked, board.is_recorded && reveals.size() == 1}, settings);
        if (is_lost) game_.outcome = Outcome::lost;
        if (is_lost && (shows_every_move(board) || !is_swept)) add_loss(settings, hit);
        single_clicks_ = clicks > 1 ? 0 : single_clicks_ + clicks;
    }

    void add_reveals(const std::vector<Reveal>& reveals, const KnownClicks& known, const Settings& settings) {
        // Marks, and cells that were unread at first, are no moves.
        for (const Point cell : game_.played.points()) {
            if (game_.played[cell] == Cell::unknown ||
                (is_closed(game_.played[cell]) && is_closed(game_.last[cell])))
                game_.played[cell] = game_.last[cell] == Cell::mine ? Cell::covered : game_.last[cell];
        }
        for (const JudgedMove& move : judge_reveals(game_.played, game_.last, reveals, known, settings))
            add_move(move);
    }

    /// The player may have seen a number that the pictures hide.
    void add_move(const JudgedMove& move) {
        constexpr int reach = 2;
        const auto is_near = [&](Point cell) {
            return std::abs(cell.x - move.odds.cell.x) <= reach &&
                   std::abs(cell.y - move.odds.cell.y) <= reach;
        };
        if (!move.better || std::ranges::none_of(cells_showing(game_.played, Cell::unknown), is_near))
            game_.moves.push_back(move);
    }

    [[nodiscard]] std::optional<Point> hit_mine(const Observation& seen,
                                                const std::vector<Point>& clicked) const {
        if (const std::optional<Point> marked = end_clues(seen, count_).hit) return marked;
        const std::vector<Point> mines = cells_showing(game_.last, Cell::mine);
        if (mines.size() == 1 && std::ranges::any_of(game_.last, is_closed)) return mines[0];
        const auto hit = std::ranges::find_first_of(clicked, mines);
        return hit == clicked.end() ? std::nullopt : std::optional(*hit);
    }

    void add_loss(const Settings& settings, std::optional<Point> hit) {
        const Board& position = game_.played;
        if (hit) {
            std::optional<JudgedMove> move = judge_move(position, settings, {*hit});
            if (!move) return;
            move->hit = true;
            add_move(*move);
        } else if (const auto best = Solver(settings).decide(position);
                   best && !best->guess && !best->open.empty() && count_open(position) > 0) {
            game_.unused_safe_cell = best->open.front();
        }
    }

    /// The last clicks of a game whose end has hidden its board.
    void add_unseen_moves(const PlayedBoard& board) {
        if (!board.clicks || board.clicks->empty() || shows_mines(game_.last)) return;
        const Settings settings = settings_for(board.seen);
        const std::optional<Decision> best = Solver(settings).decide(game_.last);
        if (!best || best->open.empty()) return;
        game_.clicks += static_cast<int>(board.clicks->size());
        for (const Point cell : clicked_cells(board, nullptr)) {
            if (!is_closed(game_.last[cell])) continue;
            const std::optional<JudgedMove> move = judge_move(game_.last, settings, {cell});
            if (move)
                game_.moves.emplace_back(*move).hit = board.outcome == Outcome::lost && move->odds.safety < 1;
        }
    }

    std::optional<int> stated_mines_;
    int effort_;
    ReviewedGame game_;
    std::optional<MineCount> count_;
    int single_clicks_ = 0;  ///< How many boards running have each differed from the last by one.
};

}  // namespace

std::unique_ptr<Reviewer> make_reviewer(const Json& flags) {
    return std::make_unique<MineReviewer>(flags);
}

}  // namespace gridpilot::minesweeper
