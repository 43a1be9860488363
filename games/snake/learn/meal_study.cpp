#include "games/snake/learn/meal_study.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "board/text.hpp"
#include "games/snake/learn/board_from_motion.hpp"
#include "vision/blobs.hpp"
#include "vision/pixels.hpp"

namespace gridpilot::snake {
namespace {

constexpr std::size_t meals_to_measure = 2;
constexpr int moves_to_digest = 3;  // By then a length that was only assumed has been corrected.
constexpr std::size_t most_looks = 64;

cv::Mat middle_of_cell(Point cell, const BoardTracker& tracker) {
    const Rect box = tracker.geometry().bounds_of(cell);
    return crop(tracker.seen().frame.pixels, box.grown(-std::min(box.width, box.height) / 4));
}

std::vector<Colour> colours_among(const std::vector<ColourShare>& shares) {
    std::vector<Colour> colours;
    for (const ColourShare& main : shares) colours.push_back(main.colour);
    return colours;
}

/// A food that is drawn over the head hides a move, so the meal need not be the last of them.
std::optional<Point> food_on_way(const State& state, const std::vector<Direction>& moves) {
    std::optional<Point> cell = state.body.front();
    for (const Direction move : moves) {
        cell = cell_towards(state, *cell, move);
        if (!cell || std::ranges::count(state.foods, *cell) > 0) return cell;
    }
    return std::nullopt;
}

}  // namespace

std::vector<Colour> new_colours_at(Point cell, const BoardTracker& tracker, double least_share) {
    const cv::Mat middle = middle_of_cell(cell, tracker);
    if (middle.empty()) return {};
    const Palette palette(swatches_of(tracker.profile()));
    std::vector<Colour> colours = colours_among(main_colours(middle, least_share));
    std::erase_if(colours, [&](Colour colour) {
        return palette.pure({colour.blue, colour.green, colour.red, 0}) != Material::other;
    });
    return colours;
}

void MealStudy::add_looks(Cell kind, const std::vector<Colour>& colours) {
    if (colours.empty() || profile_.looks.size() >= most_looks) return;
    for (const Colour colour : colours) profile_.looks.push_back(plain_look(kind, colour));
    on_new_looks_();
}

void MealStudy::note_snake_colours(const Trial& trial, const BoardTracker& tracker) {
    const State& state = trial.snake().state();
    // A tail may be drawn a move early or late, and a head may have the food under it.
    for (std::size_t i = 0; i + 1 < state.body.size(); ++i) {
        const Point cell = state.body[i];
        if (const cv::Mat middle = middle_of_cell(cell, tracker); !middle.empty())
            (i == 0 ? head_ : body_).add(middle);
        if (i > 0 && tracker.board()[cell] == Cell::unknown)
            add_looks(Cell::body, new_colours_at(cell, tracker, 0.3));
    }
}

bool MealStudy::finish(Trial& trial, const BoardTracker& tracker) {
    std::optional<Meal> last;
    std::optional<Point> target;
    std::vector<Colour> target_colours;
    while (trial.alive() && growths_.size() < meals_to_measure) {
        const State before = trial.snake().state();
        const int length = static_cast<int>(before.body.size());
        if (!before.foods.empty() && target != before.foods[0]) {
            target = before.foods[0];
            target_colours = new_colours_at(*target, tracker, 0.12);
        }
        if (last && trial.moves() >= last->move + moves_to_digest && length > last->length)
            add_looks(Cell::food, std::exchange(last->colours, {}));
        const std::vector<Direction> made = trial.steer(true);
        if (made.empty()) break;
        note_snake_colours(trial, tracker);
        // A dim body behind a bright head has passed for the ground, with a little of the head in it.
        if (last && trial.moves() == last->move + moves_to_digest && trial.snake().length() == 1)
            add_looks(Cell::body, new_colours_at(before.body[0], tracker, 0.5));
        // A lap with none in sight counts as three.
        laps_without_meal_ += (before.foods.empty() ? 1.5 : 0.5) / (before.size.width + before.size.height);
        if (has_given_up()) return false;
        const std::optional<Point> eaten = food_on_way(before, made);
        if (!eaten) continue;
        laps_without_meal_ = 0;

        spdlog::debug("A meal at {}, at length {}", to_text(*eaten), length);
        // From one meal to the next, if there was time to finish growing in between.
        const int growth = last ? length - last->length : 0;
        if (growth > 0 && trial.moves() - last->move > growth + moves_to_digest) growths_.push_back(growth);
        last = {eaten == target ? target_colours : std::vector<Colour>(), length, trial.moves()};
        target.reset();
    }
    return trial.alive();
}

void MealStudy::conclude() {
    constexpr double clearly_different = 45;
    // The tracker corrects either error, and too much growth only makes a plan more careful.
    profile_.snake.movement.growth = std::min(std::ranges::max(growths_), 100);
    const std::vector<Colour> body = colours_among(body_.main_colours(0.04));
    const std::vector<Colour> head = colours_among(head_.main_colours(0.25));
    if (body.empty() || profile_.snake.smooth) return;
    for (Look& look : profile_.looks) {
        const Colour face = look.figure->face;
        if (look.cell == Cell::body && is_among(face, head) && !is_among(face, body, clearly_different))
            look.cell = Cell::head;
    }
}

}  // namespace gridpilot::snake
