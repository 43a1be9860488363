#include "play/calibration/minesweeper/course.hpp"

#include <fmt/ranges.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

#include "board/grid_text.hpp"
#include "play/calibration/minesweeper/first_sight.hpp"
#include "play/calibration/told.hpp"
#include "play/minesweeper/boards.hpp"

namespace gridpilot::minesweeper {
namespace {

constexpr std::size_t least_lessons = 6;
constexpr int quiet_lessons = 3;  // With no new look.
constexpr int most_failures_in_a_row = 4;

// Shares of the time limit after which it settles for less.
constexpr double settle_for_both_endings = 0.35;
constexpr double settle_for_no_win = 0.7;

int count_named(const Legend& legend, const LookBook& looks) {
    int named = 0;
    for (LookId look = 0; look < looks.size(); ++look) named += legend.kind_of(look) == Cell::unknown ? 0 : 1;
    return named;
}

std::string list_kinds(const Legend& legend) {
    std::vector<std::string> names;
    for (const Cell kind : cells_of(Game::minesweeper)) {
        if (legend.has(kind)) names.emplace_back(name_of(kind));
    }
    return fmt::format("{}", fmt::join(names, ", "));
}

}  // namespace

Course::Course(const Stage& stage, const Geometry& geometry, const LearnOptions& options, Time deadline)
    : options_(options),
      table_(stage, geometry, deadline),
      restarts_(table_, restart_steps(options.restart, geometry), options.in_browser),
      began_(table_.now()) {}

void Course::run() {
    try {
        if (!reach_first_game()) return;
        while (take_lesson() && restart() && !has_seen_enough()) {
        }
    } catch (const CannotGoOn& reason) {
        spdlog::info("Stopping, because {}.", reason.what());
        cut_short_ = true;
    }
}

bool Course::reach_first_game() {
    table_.look();
    if (!may_be_a_board(table_.scene())) return false;
    restarts_.close_dialogs();
    const auto is_running = [this] { return take_as_fresh() || marks_.find_closed_cells(); };
    if (!is_running()) {
        Scene last_seen = table_.scene();
        bool running = false;
        const auto is_new_game = [&] {
            running = running || (std::exchange(last_seen, table_.scene()) != table_.scene() && is_running());
            return running;
        };
        if (may_be_finished(table_) && restarts_.restart(is_new_game, {})) return true;
        // Some games point out a safe first cell, and take no flag until it is opened.
        const std::optional<LookId> covered = prevailing_look(table_.scene());
        if (!covered) return false;
        legend_.name(*covered, Cell::covered);
    }
    marks_.clear_marks();
    return true;
}

bool Course::take_as_fresh() {
    if (!is_uniform(table_.scene(), table_.looks())) return false;
    for (const LookId look : table_.scene()) legend_.name(look, Cell::covered);
    return true;
}

bool Course::take_lesson() {
    const Size size = table_.scene().size();
    const Point first_click{1 + random_.below(size.width - 2), 1 + random_.below(size.height - 2)};
    if (!hovered_ && legend_.kind_of(table_.scene()[first_click]) == Cell::covered) {
        hovered_ = table_.look_under_pointer(first_click);
    }
    const bool lose = findings_.wins > 0 && (!lost_on_purpose_ || !findings_.legend.has(Cell::mine));
    const Legend before = legend_;
    const LessonResult lesson = Lesson(table_, legend_, marks_).play(first_click, lose);
    if (lesson.moved && lesson.sound) {
        lost_on_purpose_ |= lesson.lost_on_purpose;
        keep(lesson);
        return true;
    }
    spdlog::debug(lesson.moved ? "That game broke the rules" : "The board did not answer");
    legend_ = before;
    return has_played() && ++failures_in_a_row_ < most_failures_in_a_row;
}

void Course::keep(const LessonResult& lesson) {
    const int named_before = count_named(findings_.legend, table_.looks());
    lessons_.push_back(lesson);
    findings_ = review(lessons_, table_.looks(), options_.mines, legend_);
    failures_in_a_row_ = 0;
    const bool news = count_named(findings_.legend, table_.looks()) > named_before;
    lessons_without_news_ = news ? 0 : lessons_without_news_ + 1;
    if (lesson.restarted) restarts_.adopt({ClickStep{{{0.5, 0.5}, {0.2, 0.2}}}});
    if (repeats_its_layout(lessons_, legend_)) restarts_.reject();

    spdlog::debug("It ended as:\n{}", to_text(findings_.legend.read(lesson.ending.after)));
    spdlog::info("Game {} ({} won, {} lost); known so far: {}.", lessons_.size(), findings_.wins,
                 findings_.losses, list_kinds(findings_.legend));
}

bool Course::restart() {
    const Scene finished = table_.scene();
    const auto is_new_game = [&] {
        const Board now = findings_.legend.read(table_.scene());
        if (count_cells(now, Cell::covered) == now.size().area()) return true;
        if (shows_mines(now) || count_cells(now, Cell::flag) > 0) return false;
        // A game that starts with an opening has covered some of the cells that were open.
        for (const Point cell : now.points()) {
            if (now[cell] == Cell::covered && legend_.is_opened(finished[cell])) return true;
        }
        return false;
    };
    return restarts_.restart(is_new_game, lessons_.back().in_play);
}

bool Course::has_seen_enough() const {
    if (!is_convincing() || !findings_.legend.has(Cell::mine)) return false;
    const double spent = std::chrono::duration<double>(table_.now() - began_) / options_.time_limit;
    if (findings_.wins == 0) return spent > settle_for_no_win;
    const bool thorough =
        lost_on_purpose_ && lessons_.size() >= least_lessons && lessons_without_news_ >= quiet_lessons;
    return thorough || spent > settle_for_both_endings;
}

bool Course::is_convincing() const {
    const Legend& legend = findings_.legend;
    return legend.has(Cell::zero) && legend.has(Cell::one) && legend.has(Cell::two);
}

std::vector<Example> Course::examples() const {
    const LookBook& looks = table_.looks();
    std::vector<Example> examples;
    // In some games a hovered cell is all but a zero, and it must not make the real ones unsure.
    bool hover_is_distinct = hovered_.has_value();
    for (LookId look = 0; look < looks.size(); ++look) {
        const Cell kind = findings_.legend.kind_of(look);
        if (kind == Cell::unknown) continue;
        examples.push_back({kind, looks.tile(look), "a cell seen in play"});
        if (hovered_ && kind != Cell::covered &&
            distance(looks.appearance(*hovered_), looks.appearance(look)) <= 1) {
            hover_is_distinct = false;
        }
    }
    if (hovered_ && hover_is_distinct)
        examples.push_back({Cell::covered, looks.tile(*hovered_), "a hovered cell"});
    return examples;
}

Learnt Course::learnt() const {
    using namespace std::chrono_literals;
    Profile profile;
    profile.controls = restarts_.controls();
    profile.minesweeper.first_click = findings_.first_click;
    profile.minesweeper.flags_to_win = findings_.flags_to_win;
    if (findings_.mines) profile.minesweeper.sizes = {{table_.scene().size(), *findings_.mines}};
    if (table_.needs_slow_clicks()) profile.minesweeper.click_interval = 150ms;
    // A game that showed no dialog may still have one for a record time.
    if (profile.controls.dialog.empty()) {
        profile.controls.dialog = {Key{"Escape"}};
        profile.minesweeper.dialog_wait = 0ms;
    }
    return {examples(), profile};
}

}  // namespace gridpilot::minesweeper
