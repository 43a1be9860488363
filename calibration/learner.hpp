#pragma once

#include "play/game_module.hpp"
#include "vision/learn/fitting.hpp"

namespace gridpilot {

struct LearnOptions {
    SearchHints hints;
    std::optional<Action> restart;  ///< What the user says starts a new game.
    bool in_browser = false;
    Duration time_limit{};
    Json flags = Json::object();  ///< The game's own; see `GameFlag`.
};

/// What a run of games has shown.
struct Learnt {
    std::vector<Example> examples;
    Profile settings;  ///< Rules and controls, and any looks that are not tiles.
};

/// What a game adds to calibration. Only `play` is needed.
struct Learner {
    /// Throws a `no_board` error, within the time limit, if the window does not behave like the game.
    Learnt (*play)(Session&, const LearnOptions&) = nullptr;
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
