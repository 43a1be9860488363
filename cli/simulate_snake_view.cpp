#include "cli/simulate_snake_view.hpp"

#include <fmt/format.h>

#include "board/grid_text.hpp"
#include "cli/terminal.hpp"
#include "platform/clock.hpp"

namespace gridpilot::cli {
namespace {

constexpr int most_frames_per_second = 60;

/// From the terminal's 256. The body fades towards the tail, so that one can follow it where it lies against
/// itself.
Grid<int> snake_colours(const snake::State& state) {
    constexpr std::array body{46, 40, 34, 28, 22};
    constexpr int floor = 235;
    constexpr int wall = 245;
    constexpr int food = 196;
    constexpr int head = 226;
    Grid<int> colours(state.size, floor);
    for (const Point cell : state.walls) colours[cell] = wall;
    for (const Point cell : state.foods) colours[cell] = food;
    for (std::size_t i = 0; i < state.body.size(); ++i)
        colours[state.body[i]] = i == 0 ? head : body[i * body.size() / state.body.size()];
    return colours;
}

/// Two rows of cells to a line of half blocks: the cells come out square, and 30x30 fits a terminal of 24
/// lines.
std::string snake_picture(const snake::State& state) {
    const Grid<int> colours = snake_colours(state);
    std::string picture;
    for (int y = 0; y < colours.height(); y += 2) {
        for (int x = 0; x < colours.width(); ++x) {
            if (y + 1 < colours.height()) picture += fmt::format("\x1b[48;5;{}m", colours[{x, y + 1}]);
            picture += fmt::format("\x1b[38;5;{}m\u2580", colours[{x, y}]);
        }
        picture += "\x1b[0m\n";
    }
    return picture;
}

class SnakeView {
public:
    SnakeView(int moves_per_second, int winning_length)
        : winning_length_(winning_length),
          moves_per_frame_(1 + (moves_per_second - 1) / most_frames_per_second),
          frame_time_(Duration(std::chrono::seconds(moves_per_frame_)) / moves_per_second) {}

    void see(const snake::State& state) {
        latest_ = state;
        if (++steps_ % moves_per_frame_ == 0) draw();
    }

    void end_game() {
        if (steps_ % moves_per_frame_ != 0) draw();
        steps_ = -1;
    }

private:
    void draw() {
        Clock& clock = steady_clock();
        if (next_frame_ > clock.now()) clock.sleep_for(next_frame_ - clock.now());
        next_frame_ = clock.now() + frame_time_;
        const std::string status =
            fmt::format("Step {}, length {} of {}", steps_, latest_.body.size(), winning_length_);
        if (!stdout_takes_colour()) {
            print_result(to_text(to_board(latest_)) + status + "\n\n");
            return;
        }
        // The cursor goes back up over the last frame, so nothing needs restoring after Ctrl+C.
        const std::string back = drawn_lines_ > 0 ? fmt::format("\x1b[{}A", drawn_lines_) : "";
        print_result(back + snake_picture(latest_) + status + "\x1b[K\n");
        drawn_lines_ = (latest_.size.height + 1) / 2 + 1;
    }

    int winning_length_;
    int moves_per_frame_;
    Duration frame_time_;
    Time next_frame_;
    snake::State latest_;
    long long steps_ = -1;
    int drawn_lines_ = 0;
};

}  // namespace

Simulation watch_snake(const snake::Setup& setup, const BatchPlan& plan, int moves_per_second) {
    SnakeView view(moves_per_second, snake::winning_length(setup));
    const GamePlayer play =
        snake::simulated_player(setup, [&](const snake::State& state) { view.see(state); });
    return timed({.games = plan.games, .seed = plan.seed, .threads = 1}, [&] {
        Tally tally;
        for (int game = 0; game < plan.games; ++game) {
            tally.add(play(Random::for_game(plan.seed, game)));
            view.end_game();
        }
        return tally;
    });
}

}  // namespace gridpilot::cli
