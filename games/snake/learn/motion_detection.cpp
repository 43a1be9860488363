#include "games/snake/learn/motion_detection.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <opencv2/core.hpp>

#include "games/snake/learn/motion_colours.hpp"
#include "games/snake/tracker.hpp"
#include "play/detect.hpp"
#include "vision/blobs.hpp"
#include "vision/main_colours.hpp"
#include "vision/pixels.hpp"

namespace gridpilot::snake {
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
bool can_follow(const Detection& detection, Clip clip, const cv::Rect& track) {
    const SnakeGameRules& rules = detection.profile->snake;
    const std::unique_ptr<BoardReader> reader = reader_for(detection);
    std::optional<SnakeTracker> tracker;
    Board before;
    int moves = 0;
    int repaints = 0;
    bool food_seen = false;
    for (const ClipFrame& frame : clip) {
        const Board& board = reader->read(frame.pixels).board;
        // With ground and snake swapped, the gap behind a real snake moves like a very long one.
        if (2 * snake_cells_in(board) > board.size().area()) return false;
        const auto made = tracker ? tracker->follow(board, {}) : std::nullopt;
        if (made) {
            food_seen = food_seen || count_cells(board, Cell::food) > 0;
            // Cells that are too small make each move of the snake look like several.
            moves += made->size() == 1 ? 1 : -static_cast<int>(made->size() / 2);
            repaints += made->empty() && cv::countNonZero(frame.changed(track)) > 0 ? 1 : 0;
        } else if (moves + 1 >= convincing_moves) {
            break;
        } else {
            tracker = SnakeTracker::from_motion(before, board, rules);
            moves = repaints = 0;
        }
        before = board;
    }
    spdlog::debug("Followed {} moves, with {} repaints between them", moves, repaints);
    return food_seen && moves + 1 >= convincing_moves && rules.smooth == (2 * repaints > moves);
}

/// In a picture that shook or was half drawn, the cells can come out wrong; they seldom do so twice alike.
bool is_found_twice(const Detection& board, Clip clip, const SearchHints& hints) {
    for (const std::size_t frame : {clip.size() / 2 - 1, clip.size() / 2 + 1}) {
        const std::optional<Detection> again = detect_with(*board.profile, clip[frame].pixels, hints);
        if (again && again->geometry.cells() == board.geometry.cells()) return true;
    }
    return false;
}

/// A button or a flash on the track can pass the page's colour off as ground, and then the board is the
/// window.
bool takes_in_page(const Detection& board, const ColourGuess& guess, const cv::Mat& picture) {
    constexpr double shades_within = 60;
    const auto is_unlike = [&](Colour colour) { return !is_among(colour, {guess.ground[0]}, shades_within); };
    return board.geometry.bounds().width > 0.95 * picture.cols &&
           std::ranges::any_of(guess.ground, is_unlike);
}

/// A board that shakes or flashes leaves a track along its rim, in the colours of its lines and of the page.
/// The true ground is most of the board, and the true snake shows inside the rim.
bool colours_fit_board(const ColourGuess& guess, const Geometry& geometry, const cv::Mat& picture) {
    const int rim = static_cast<int>(geometry.pitch().x / 5);
    const cv::Mat board = crop(picture, geometry.bounds().grown(-rim));
    if (board.empty()) return false;
    const std::vector<ColourShare> common = main_colours(board, 0.1);
    const auto shows = [&](Colour colour) { return cv::countNonZero(pixels_like(board, colour)) > 0; };
    return !common.empty() && is_among(common[0].colour, guess.ground) &&
           std::ranges::all_of(guess.snake, shows);
}

/// The first snake whose colours fit its board. The first whose colours do not is left in `doubtful`.
std::optional<MovingSnake> recognise_in(Clip clip, const SearchHints& hints,
                                        std::optional<MovingSnake>& doubtful) {
    const cv::Mat& picture = clip[clip.size() / 2].pixels;
    for (const ColourGuess& guess : guess_colours(clip)) {
        for (const bool smooth : {false, true}) {
            const Profile profile = profile_from(guess, smooth);
            for (const Detection& board : detect(picture, {&profile, 1}, {hints}).boards) {
                if (takes_in_page(board, guess, clip[0].pixels)) continue;
                if (!can_follow(board, clip, guess.track) || !is_found_twice(board, clip, hints)) continue;
                if (colours_fit_board(guess, board.geometry, picture))
                    return MovingSnake{profile, board.geometry};
                if (!doubtful) doubtful = MovingSnake{profile, board.geometry};
            }
        }
    }
    return std::nullopt;
}

}  // namespace

Look plain_look(Cell cell, Colour colour) {
    return {.cell = cell, .figure = Figure{.face = colour}};
}

std::optional<MovingSnake> recognise_snake(Clip clip, const SearchHints& hints) {
    std::optional<MovingSnake> doubtful;
    // A start or a death repaints the whole board and drowns the snake's track, so parts are tried too.
    for (std::size_t length = clip.size(); length > convincing_moves; length = length * 2 / 3) {
        for (const std::size_t start : {std::size_t{0}, std::size_t{1}, clip.size() / 2}) {
            if (start + length > clip.size()) continue;
            if (auto found = recognise_in(clip.subspan(start, length), hints, doubtful)) return found;
        }
    }
    return doubtful;
}

}  // namespace gridpilot::snake
