#pragma once

#include <map>

#include "hints/annotate.hpp"

namespace gridpilot {

/// Marks alone, as an overlay shows them.
struct MarkPicture {
    cv::Mat pixels;  ///< BGRA, with a fourth byte of 255 on a mark and 0 elsewhere. Empty for no marks.
    Rect area;       ///< In the game's window.
};

/// Draws marks for a game in play. Each stays within its cell and leaves much of it in sight, so that the
/// player sees a cell go down or get a flag. Chances show only when a guess is needed.
class OverlayPainter {
public:
    /// Soft edges are blended with the game's own picture.
    MarkPicture paint(const BoardPicture& game, const Board& board, const Marks& marks);

private:
    struct CellMark {
        enum class Kind : std::uint8_t { none, safe, mine, chance, interior, wrong_flag, clue };

        Kind kind = Kind::none;
        int percent = 0;
        bool is_best = false;
        int width = 0;
        int height = 0;

        friend auto operator<=>(const CellMark&, const CellMark&) = default;
    };

    static CellMark mark_for(Point cell, const Board& board, const Marks& marks);
    const cv::Mat& sprite_of(const CellMark& mark);

    std::map<CellMark, cv::Mat> sprites_;
};

}  // namespace gridpilot
