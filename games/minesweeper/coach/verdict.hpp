#pragma once

#include <array>

#include "play/json.hpp"
#include "solver/minesweeper/guess_odds.hpp"

namespace gridpilot::minesweeper {

enum class Verdict : std::uint8_t {
    safe,            ///< Proved, or a first click that the rules make safe.
    forced_guess,    ///< No other move could ever have settled it.
    best_guess,      ///< The solver's own, or one as good.
    worse_guess,     ///< A guess was needed, but another would have won more often.
    needless_guess,  ///< A safe cell was there.
};

inline constexpr std::array<std::string_view, 5> verdict_words{"safe", "forced_guess", "best_guess",
                                                               "worse_guess", "needless_guess"};

struct JudgedMove {
    GuessOdds odds;
    Verdict verdict = Verdict::safe;
    std::optional<GuessOdds> better;  ///< For the last two verdicts.
    std::string reason;               ///< Why that is safe, if it is.
    bool is_first = false;
    bool hit = false;

    [[nodiscard]] std::string sentence() const;
};

void to_json(Json& json, const JudgedMove& move);

/// Judges the opening of one of some closed cells, of which the best gets the benefit of the doubt. Nothing
/// if no layout fits the board.
std::optional<JudgedMove> judge_move(const Board& board, const Settings& settings,
                                     const std::vector<Point>& cells);

}  // namespace gridpilot::minesweeper
