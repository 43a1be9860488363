#include "play/calibration/snake/first_sight.hpp"

#include <spdlog/spdlog.h>

#include <opencv2/core.hpp>

#include "play/calibration/snake/motion_colours.hpp"
#include "play/snake/tracker.hpp"
#include "vision/board_reader.hpp"
#include "vision/snake/snake_finder.hpp"

namespace gridpilot {
namespace {

constexpr int convincing_moves = 3;

/// Leaves out grid lines, and what reaches over from the next cell.
constexpr double learnt_inset = 0.12;

Profile profile_from(const ColourGuess& guess, bool smooth) {
    Profile profile{.game = Game::snake, .inset = learnt_inset};
    profile.snake.smooth = smooth;
    profile.snake.by_colour = !smooth;
    for (const Colour colour : guess.ground) profile.looks.push_back(plain_look(Cell::empty, colour));
    for (const Colour colour : guess.snake) profile.looks.push_back(plain_look(Cell::body, colour));
    for (const Colour colour : guess.food) profile.looks.push_back(plain_look(Cell::food, colour));
    return profile;
}

/// Whether a snake can be followed for some moves, and glides or jumps as the profile says.
bool can_follow(const Sighting& sighting, Film film, const cv::Rect& track) {
    const SnakeGameRules& rules = sighting.profile->snake;
    BoardReader reader(sighting);
    std::optional<SnakeTracker> tracker;
    Board before;
    int moves = 0;
    int repaints = 0;
    for (const Shot& shot : film) {
        const Board& board = reader.read(shot.pixels).board;
        const auto made = tracker ? tracker->follow(board, {}) : std::nullopt;
        if (made) {
            moves += static_cast<int>(made->size());
            repaints += cv::countNonZero(shot.changed(track)) > 0 ? 1 : 0;
        } else if (moves + 1 >= convincing_moves) {
            break;
        } else {
            tracker = SnakeTracker::from_motion(before, board, rules);
            moves = repaints = 0;
        }
        before = board;
    }
    spdlog::debug("Followed {} moves in {} repaints", moves, repaints);
    return moves + 1 >= convincing_moves && rules.smooth == (2 * repaints > 3 * moves);
}

std::optional<FirstSight> recognise_in(Film film, const SearchHints& hints) {
    for (const ColourGuess& guess : guess_colours(film)) {
        for (const bool smooth : {false, true}) {
            const Profile profile = profile_from(guess, smooth);
            for (const Sighting& board :
                 find_snake_boards(film[film.size() / 2].pixels, {&profile, 1}, hints)) {
                if (can_follow(board, film, guess.track)) return FirstSight{profile, board.geometry};
            }
        }
    }
    return std::nullopt;
}

}  // namespace

Look plain_look(Cell cell, Colour colour) {
    return {.cell = cell, .figure = Figure{.face = colour}};
}

std::optional<FirstSight> recognise_snake(Film film, const SearchHints& hints) {
    // A start or a death repaints the whole board and drowns the snake's track, so parts are tried too.
    for (std::size_t length = film.size(); length > convincing_moves; length = length * 2 / 3) {
        for (const std::size_t start : {std::size_t{0}, std::size_t{1}, film.size() / 2}) {
            if (start + length > film.size()) continue;
            if (auto sight = recognise_in(film.subspan(start, length), hints)) return sight;
        }
    }
    return std::nullopt;
}

}  // namespace gridpilot
