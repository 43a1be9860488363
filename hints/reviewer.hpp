#pragma once

#include "board/action.hpp"
#include "hints/observation.hpp"
#include "play/game_result.hpp"

namespace gridpilot {

struct CellClick {
    Point cell;
    Button button = Button::primary;
};

/// A board of a game that was played, with what else its recording knows.
struct PlayedBoard {
    Observation seen;
    std::optional<std::vector<CellClick>> clicks;  ///< All that were made on this board, if they are known.
    std::optional<Point> pointer;                  ///< The cell under it when this board appeared.
    std::optional<Outcome> outcome;
    bool is_recorded = false;  ///< Between screenshots there may be any number of moves.
};

/// What is said of one board: the moves made on it, and the whole game if it is the last.
struct Review {
    Json json;
    std::vector<std::string> moves;    ///< Sentences.
    std::vector<std::string> summary;  ///< Likewise.
};

/// A game's part in `replay --review`.
class Reviewer {
public:
    virtual ~Reviewer() = default;

    /// Call it for each board in turn. `next` may be of another game, and is null for the last.
    virtual Review review(const PlayedBoard& board, const PlayedBoard* next) = 0;
};

}  // namespace gridpilot
