#pragma once

#include "board/error.hpp"
#include "play/game_module.hpp"
#include "vision/learn/fitting.hpp"

namespace gridpilot {

struct LearnOptions {
    SearchHints hints;
    std::optional<Action> restart;  ///< What the user says starts a new game.
    bool in_browser = false;
    Duration time_limit{};
    Json flags = Json::object();  ///< The game's own; see `GameFlag`.
    bool is_the_game = true;      ///< The user or its title says so, and it is not merely likely.
    bool until_win = false;       ///< It settles for nothing less, however much of the time that takes.
    bool leaves_win = false;      ///< Its win stays on the screen. Otherwise it starts the next game.
    bool plays_on = false;        ///< A game that is running when the lesson ends is played to its end.
};

/// Why learning stopped short, in the parts of a sentence.
struct LearningFailure {
    std::string step;
    std::string cause;
    std::string advice;
    std::optional<Error> error;  ///< In place of the last two, if the window went out of reach.
};

/// What a run of games has shown.
struct Learnt {
    std::vector<Example> examples;
    Profile settings;                ///< Rules and controls, and any looks that are not tiles.
    std::optional<Geometry> board;   ///< Where it was last.
    std::optional<GameResult> game;  ///< The last one, if it was won.
    /// The rest is then what had been proved by that time, which may be too little for a profile.
    std::optional<LearningFailure> failure;

    [[nodiscard]] bool has_looks() const { return !examples.empty() || !settings.looks.empty(); }
};

/// What a game adds to calibration. Only `play` is needed.
struct Learner {
    /// Fails, within the time limit, if the window does not behave like the game.
    Learnt (*play)(Session&, const LearnOptions&) = nullptr;
    /// Whether one picture suggests the game. By default only a window's title can.
    bool (*may_show)(const cv::Mat&, const SearchHints&) = nullptr;
    /// Whether the window shows the game moving with no input, which says more than any one picture.
    bool (*runs_by_itself)(Session&, const SearchHints&) = nullptr;
    /// For a game whose boards may have no grid lines. Without it, a board is a periodic grid of tiles.
    std::vector<Geometry> (*propose_boards)(const cv::Mat&, const SearchHints&) = nullptr;
    /// Changes labels that are right but cannot be learnt.
    void (*relabel)(std::vector<Example>&) = nullptr;
    /// Notes in a profile what the game's flags say of a board of this size.
    void (*apply_flags)(const Json& flags, Size board, Profile&) = nullptr;
    /// Whether a kind of cell with no look is worth reporting; by default it is.
    bool (*needs_every_kind)(const Profile&) = nullptr;
};

inline const Learner& learner_of(Game game) {
    assert(module_of(game).learner != nullptr);
    return *module_of(game).learner;
}

}  // namespace gridpilot
