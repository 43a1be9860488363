#pragma once

#include "games/snake/learn/trial.hpp"
#include "vision/main_colours.hpp"

namespace gridpilot::snake {

/// Finds by eating what food looks like, how much it makes the snake grow, and the colours of a longer snake.
/// A meal is known by the length that follows it. It goes on from one life to the next.
class MealStudy {
public:
    /// It adds looks to the profile, and then calls `on_new_looks`.
    MealStudy(Profile& profile, std::function<void()> on_new_looks)
        : profile_(profile), on_new_looks_(std::move(on_new_looks)) {}

    /// False if the snake dies first, or no food shows.
    bool finish(Trial& trial, const BoardTracker& tracker);

    /// Sets the growth, and marks as the head's the colours that the body never has.
    void conclude();

    /// With no meal for so long, the cells are likely misplaced.
    [[nodiscard]] bool has_given_up() const { return laps_without_meal_ > 3; }

private:
    struct Meal {
        std::vector<Colour> colours;
        int length = 0;
        int move = 0;
    };

    void note_snake_colours(const Trial& trial, const BoardTracker& tracker);
    void add_looks(Cell kind, const std::vector<Colour>& colours);

    Profile& profile_;
    std::function<void()> on_new_looks_;
    std::vector<int> growths_;
    double laps_without_meal_ = 0;
    ColourTally head_;
    ColourTally body_;
};

/// The main colours in the middle of a cell that its profile does not have.
std::vector<Colour> new_colours_at(Point cell, const BoardTracker& tracker, double least_share);

}  // namespace gridpilot::snake
