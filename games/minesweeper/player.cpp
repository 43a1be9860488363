#include "games/minesweeper/player.hpp"

#include <fmt/ranges.h>
#include <spdlog/spdlog.h>

#include <algorithm>

#include "board/text.hpp"
#include "games/minesweeper/boards.hpp"
#include "games/minesweeper/policy.hpp"
#include "games/minesweeper/restarter.hpp"
#include "games/minesweeper/stable_board_feed.hpp"

namespace gridpilot::minesweeper {
namespace {

std::string describe_plan(const Plan& plan) {
    std::vector<std::string> parts;
    const auto add = [&](std::string part, const std::vector<Point>& cells) {
        for (const Point cell : cells) part += " " + to_text(cell);
        if (!cells.empty()) parts.push_back(std::move(part));
    };
    add("unflag", plan.unflag);
    add("flag", plan.flag);
    add("chord", plan.chord);
    add(plan.guess ? "guess" : "open", plan.open);
    return fmt::format("{}", fmt::join(parts, "; "));
}

class MinesweeperPlayer final : public Player {
public:
    MinesweeperPlayer(const Stage& stage, const Detection& detection, const PlayOptions& options)
        : stage_(stage),
          profile_(*detection.profile),
          options_(options),
          eyes_(stage, detection, options.hints),
          clicker_(stage, eyes_, profile_.minesweeper, options.pace),
          restarter_(stage, eyes_, profile_.controls),
          policy_(profile_.minesweeper, options) {}

    void play(GameResult& result) override {
        if (!stage_.recorded && !reach_open_game()) return;
        result.begun = true;
        result.board = eyes_.board().size();
        told_geometry_.reset();
        policy_ = Policy(profile_.minesweeper, options_);
        first_input_.reset();
        try {
            result.outcome = play_to_the_end(result);
        } catch (...) {
            result.seconds = seconds_until(stage_.clock.now());
            throw;
        }
        result.seconds = seconds_until(eyes_.last_change());
        last_outcome_ = result.outcome;
        finished_ = eyes_.board();
    }

    void close_dialogs() override {
        if (stage_.recorded || options_.dry_run) return;
        const bool won = last_outcome_ == Outcome::won;
        restarter_.close_dialogs(won ? profile_.minesweeper.dialog_wait : Duration::zero());
    }

private:
    Outcome play_to_the_end(GameResult& result) {
        StableBoardFeed watcher(stage_, eyes_, clicker_, profile_.minesweeper);
        Batch batch;
        Plan plan;
        while (watcher.next_still_frame(batch, may_end_unseen(plan))) {
            tell_frame();
            note_effect(result, batch, plan);
            auto verdict = policy_.consider(eyes_.frame().pixels, eyes_.detection(), eyes_.board());
            result.mines = policy_.mines();
            if (const auto* outcome = std::get_if<Outcome>(&verdict)) {
                if (*outcome == Outcome::lost && first_input_ && !plan.guess) {
                    spdlog::warn(
                        "A click that seemed safe hit a mine; check the mine count, and use --record to see "
                        "what was read.");
                }
                return *outcome;
            }
            plan = std::get<Plan>(std::move(verdict));
            tell_plan(plan);
            batch.expected = plan.open;  // All that a replay knows of the clicks.
            if (stage_.recorded) continue;
            if (options_.dry_run) return Outcome::stopped;
            if (!first_input_) first_input_ = stage_.clock.now();
            batch = clicker_.perform(plan, result.inputs);
        }
        note_effect(result, batch, plan);
        return plan.guess && !policy_.is_last_plan() ? Outcome::lost : Outcome::won;
    }

    /// Brings a game that is not over onto the screen; false if a dry run would have to restart it.
    bool reach_open_game() {
        if (!finished_) look_at_first_game();
        if (finished_ && options_.dry_run) {
            spdlog::info("The game is over; a real run would restart it.");
            return false;
        }
        if (finished_) {
            restarter_.replace(*finished_);
            stage_.pause(board_dealt_ + profile_.minesweeper.game_interval - stage_.clock.now());
            // A dialog can come so late that the new board is there first.
            restarter_.close_dialogs({});
            eyes_.find_again(true);
        }
        if (!options_.dry_run && count_open(eyes_.board()) == 0) restarter_.start();
        return true;
    }

    void look_at_first_game() {
        eyes_.find_again(false);
        // A dialog on top of the board is that of the last game's end.
        if (!eyes_.sees_all() && !options_.dry_run) restarter_.close_dialogs({});
        if (!StableBoardFeed(stage_, eyes_, clicker_, profile_.minesweeper).next_still_frame({}, false))
            return;
        const auto verdict = policy_.consider(eyes_.frame().pixels, eyes_.detection(), eyes_.board());
        if (std::holds_alternative<Outcome>(verdict)) finished_ = eyes_.board();
        board_dealt_ = stage_.clock.now();
    }

    /// A win may be covered at once by the game's celebration, and a loss by mines that the profile cannot
    /// read.
    [[nodiscard]] bool may_end_unseen(const Plan& plan) const {
        if (!plan.guess) return policy_.is_last_plan();
        return std::ranges::count(profile_.looks, Cell::mine, &Look::cell) == 0 && !policy_.is_last_plan();
    }

    [[nodiscard]] double seconds_until(Time end) const {
        return first_input_ < end ? std::chrono::duration<double>(end - first_input_.value_or(end)).count()
                                  : 0;
    }

    void note_effect(GameResult& result, const Batch& batch, const Plan& plan) {
        if (!first_input_) return;
        if (count_open(batch.before) == 0) {
            board_dealt_ = eyes_.last_change();
        } else if (plan.guess && !plan.open.empty() && eyes_.board()[plan.open[0]] != Cell::covered) {
            ++result.guesses;
        }
    }

    void tell_frame() {
        if (told_geometry_ != eyes_.detection().geometry) stage_.log.board_found(eyes_.detection());
        told_geometry_ = eyes_.detection().geometry;
        stage_.log.saw(eyes_.frame(), eyes_.board());
    }

    void tell_plan(const Plan& plan) {
        stage_.log.planned(plan);
        if (options_.dry_run && !stage_.recorded) {
            spdlog::info("A real run would {}.", describe_plan(plan));
        } else if (spdlog::should_log(spdlog::level::trace)) {
            spdlog::trace("Plan: {}", describe_plan(plan));
        }
    }

    Stage stage_;
    const Profile& profile_;
    PlayOptions options_;
    Eyes eyes_;
    Clicker clicker_;
    Restarter restarter_;
    Policy policy_;
    std::optional<Board> finished_;  ///< The last game's final board.
    Outcome last_outcome_ = Outcome::stopped;
    Time board_dealt_;  ///< No earlier than when the game laid its last mines.
    std::optional<Time> first_input_;
    std::optional<Geometry> told_geometry_;
};

}  // namespace
}  // namespace gridpilot::minesweeper

namespace gridpilot {

std::unique_ptr<Player> make_minesweeper_player(const Stage& stage, const Detection& detection,
                                                const PlayOptions& options) {
    const Size board = detection.geometry.cells();
    if (options.mines && *options.mines >= board.area()) {
        throw Error(ExitCode::bad_input, fmt::format("A {} board has no room for {} mines; check --mines.",
                                                     to_text(board), *options.mines));
    }
    return std::make_unique<minesweeper::MinesweeperPlayer>(stage, detection, options);
}

}  // namespace gridpilot
