#pragma once

#include "hints/observation.hpp"

namespace gridpilot {

/// A game's part in `hint --watch`. It sees one board after another of the user's play.
class Coach {
public:
    virtual ~Coach() = default;

    enum class Change : std::uint8_t {
        finished,
        doubtful,   ///< A cell that is held down looks the same.
        unfinished  ///< Held down or half painted.
    };

    [[nodiscard]] virtual Change judge(const Board& now, const Board& before) = 0;

    /// For a board of which much is hidden, as by a message: whether the rest shows that the game is over.
    [[nodiscard]] virtual bool shows_end(const Board& board) const = 0;

    /// Nothing if the last advice stands. `still` says that the window has had time to paint all else, such
    /// as its counter. Throws a `no_board` error for an impossible board.
    virtual std::optional<Advice> advise(const Observation& seen, bool still) = 0;
};

}  // namespace gridpilot
