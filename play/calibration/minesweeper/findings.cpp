#include "play/calibration/minesweeper/findings.hpp"

#include <algorithm>

namespace gridpilot::minesweeper {
namespace {

/// A third of all first clicks open a zero by luck, so it takes this many in a row to make a rule.
constexpr int openings_for_a_rule = 5;

FirstClick first_click_rule(std::span<const LessonResult> lessons, const Legend& legend) {
    int clicks = 0;
    int openings = 0;
    for (const LessonResult& lesson : lessons) {
        if (!lesson.first_opened) continue;
        const Cell first = legend.kind_of(*lesson.first_opened);
        if (first == Cell::mine) return FirstClick::any;
        ++clicks;
        if (first == Cell::zero) ++openings;
    }
    if (clicks == 0) return FirstClick::any;  // Its boards start opened.
    return openings == clicks && clicks >= openings_for_a_rule ? FirstClick::opening : FirstClick::safe;
}

Legend with_end_looks(Legend legend, std::span<const Ending> endings, const LookBook& looks) {
    name_end_looks(endings, looks, legend);
    return legend;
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

Findings review(std::span<const LessonResult> lessons, const LookBook& looks, std::optional<int> told_mines,
                Legend& in_play) {
    std::vector<Ending> endings;
    for (const LessonResult& lesson : lessons) endings.push_back(lesson.ending);

    Findings findings;
    findings.legend = with_end_looks(in_play, endings, looks);
    findings.mines = told_mines ? told_mines : mines_in(endings, findings.legend);
    for (const Ending& ending : endings) {
        if (is_overlaid(ending, in_play)) continue;
        Legend narrowed = in_play;
        if (narrowed.narrow(ending.after, with_hindsight(ending, findings.legend, findings.mines))) {
            in_play = narrowed;
        }
    }
    findings.legend = with_end_looks(in_play, endings, looks);

    int wins_with_flags = 0;
    for (const LessonResult& lesson : lessons) {
        if (is_loss(lesson.ending, findings.legend)) ++findings.losses;
        if (!won_board(lesson.ending, findings.legend)) continue;
        ++findings.wins;
        if (lesson.took_flags) ++wins_with_flags;
    }
    findings.flags_to_win = 2 * wins_with_flags > findings.wins;
    findings.first_click = first_click_rule(lessons, findings.legend);
    return findings;
}

// Twice may be a game that seeds its boards from the clock.
bool repeats_its_layout(std::span<const LessonResult> lessons, const Legend& legend) {
    constexpr std::size_t games = 3;
    if (lessons.size() < games) return false;
    const Board last = legend.read(lessons.back().ending.after);
    return std::ranges::all_of(lessons.last(games), [&](const LessonResult& lesson) {
        return same_layout(legend.read(lesson.ending.after), last);
    });
}

}  // namespace gridpilot::minesweeper
