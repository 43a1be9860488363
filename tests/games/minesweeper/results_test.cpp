#include <gtest/gtest.h>
#include <map>

#include "games/minesweeper/boards.hpp"
#include "solver/random.hpp"
#include "tests/games/minesweeper/mock_game.hpp"

namespace gridpilot::testing {
namespace {

using namespace std::chrono_literals;

/// A game whose rules, ending, speed and mishaps are drawn from a seed, with a profile that may leave things
/// unsaid, or have the wrong count.
class RandomGame {
public:
    explicit RandomGame(std::uint64_t seed) : random_(seed) {
        using Ending = MockGame::Ending;
        const int mines = pick({10, 20, 26});
        game.field = Minefield(MockGame::size, mines, seed);
        game.field.wants_flags = pick({false, false, true});
        game.after_win = pick({Ending::as_it_is, Ending::flags, Ending::mines});
        game.after_loss = pick({Ending::as_it_is, Ending::mines, Ending::everything});
        game.lag = pick<Duration>({0ms, 0ms, 30ms, 200ms});
        game.dialog_hides_board = pick({true, false});

        MinesweeperRules& rules = game.profile.minesweeper;
        rules.flags_to_win = pick<std::optional<bool>>({game.field.wants_flags, std::nullopt});
        miscount_ = pick({0, 0, 0, -1, 2});
        rules.sizes = {{MockGame::size, mines + miscount_}};
        if (random_.below(4) == 0) rules.sizes.clear();
        if (random_.below(2) == 0) rules.chord.reset();

        end_screen_ = pick({Screen::none, Screen::none, Screen::dialog, Screen::card, Screen::cover});
        end_screen_delay_ = pick<Duration>({0ms, 0ms, 500ms});
        mishap_ = pick({Mishap::none, Mishap::dialog, Mishap::file_dialog, Mishap::pause, Mishap::hang});
        mishap_click_ = 1 + random_.below(30);
        mishap_length_ =
            mishap_ == Mishap::hang ? pick<Duration>({500ms, 3s}) : pick<Duration>({100ms, 3s, 1h});
        game.after_click = [this] { note_end(); };
        game.as_time_passes = [this] { stage_events(); };
    }

    /// Whether nothing has hidden the game, nor its end for as long as the profile leaves it to be tested.
    [[nodiscard]] bool was_in_plain_view() const {
        const bool needs_no_test = game.profile.minesweeper.flags_to_win.has_value() &&
                                   minesweeper::walled_in_cells(last_board_).empty();
        return (!mishap_began_ || mishap_ == Mishap::hang) &&
               (end_screen_ == Screen::none || (end_screen_delay_ > 0ms && needs_no_test));
    }

    MockGame game;
    std::optional<Outcome> truth;
    int keys_to_users_dialog = 0;

private:
    enum class Screen : std::uint8_t { none, dialog, card, cover };
    enum class Mishap : std::uint8_t { none, dialog, file_dialog, pause, hang };

    template <typename Value>
    Value pick(std::initializer_list<Value> values) {
        return values.begin()[random_.below(static_cast<int>(values.size()))];
    }

    void note_end() {
        if (truth || !(game.field.won() || game.field.lost())) return;
        truth = game.field.won() ? Outcome::won : Outcome::lost;
        last_board_ = game.field.board();
        end_screen_due_ = game.now() + end_screen_delay_;
    }

    void stage_events() {
        if (game.now() >= end_screen_due_) show_end_screen();
        if (!truth && !mishap_began_ && mishap_ != Mishap::none &&
            std::ssize(game.click_times) >= mishap_click_)
            begin_mishap();
        if (mishap_ends_ == Time::max()) return;
        // Where the numbers, or a wrong count, leave nothing to open, only its kind tells a dialog from the
        // end's.
        const bool may_seem_over = minesweeper::numbers_are_used_up(game.field.board()) ||
                                   (miscount_ != 0 && game.dialog_hides_board);
        if (mishap_ == Mishap::file_dialog || !may_seem_over) keys_to_users_dialog = game.keys_to_dialogs;
        if (game.now() >= mishap_ends_) end_mishap();
        // Once it has closed, keys are for the end's dialog, which may start a game that is not over.
        if (mishap_ != Mishap::pause && !game.dialog) mishap_ends_ = Time::max();
    }

    void show_end_screen() {
        end_screen_due_ = Time::max();
        game.card = end_screen_ == Screen::card;
        game.board_shows = end_screen_ != Screen::cover;
        if (end_screen_ != Screen::dialog) return;
        game.dialog = WindowInfo{MockGame::dialog_id};
        game.dialog_restarts = pick({true, false});
    }

    void begin_mishap() {
        mishap_began_ = true;
        if (mishap_ == Mishap::hang) {
            game.hangs_until = game.now() + mishap_length_;
            return;
        }
        mishap_ends_ = game.now() + mishap_length_;
        if (mishap_ != Mishap::pause) {
            game.dialog =
                WindowInfo{.id = MockGame::dialog_id + 1, .file_dialog = mishap_ == Mishap::file_dialog};
            return;
        }
        game.paused_as = pick<std::optional<Cell>>({std::nullopt, Cell::covered, Cell::zero});
        game.board_shows = game.paused_as.has_value();
    }

    void end_mishap() {
        mishap_ends_ = Time::max();
        game.dialog.reset();
        game.paused_as.reset();
        game.board_shows = true;
    }

    Random random_;
    int miscount_;

    Board last_board_;  ///< At the end.
    Screen end_screen_;
    Duration end_screen_delay_;
    Time end_screen_due_ = Time::max();
    Mishap mishap_;
    int mishap_click_;
    Duration mishap_length_;
    bool mishap_began_ = false;
    Time mishap_ends_ = Time::max();
};

void expect_true_results(int first_seed, int games) {
    std::map<Outcome, int> reported;
    for (int seed = first_seed; seed < first_seed + games; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        RandomGame staged(seed);
        try {
            staged.game.play();
        } catch (const Error& error) {
            EXPECT_FALSE(staged.was_in_plain_view()) << error.what();
        }
        ASSERT_EQ(staged.game.results.size(), 1);
        const Outcome outcome = staged.game.results[0].outcome;
        ++reported[outcome];
        if (outcome != Outcome::stopped || staged.was_in_plain_view()) {
            EXPECT_EQ(name_of(outcome), staged.truth ? name_of(*staged.truth) : "not over");
        }
        EXPECT_EQ(staged.keys_to_users_dialog, 0);
    }
    for (const Outcome outcome : {Outcome::won, Outcome::lost, Outcome::stopped})
        EXPECT_GT(reported[outcome], games / 20) << name_of(outcome);
}

TEST(MinesweeperResults, NeverDisagreeWithTheGame) {
    expect_true_results(0, 60);
}

TEST(LongMinesweeperResults, NeverDisagreeWithTheGame) {
    expect_true_results(60, 2000);
}

}  // namespace
}  // namespace gridpilot::testing
