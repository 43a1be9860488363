#pragma once

#include <array>
#include <opencv2/core/mat.hpp>

#include "board/cell.hpp"
#include "board/geometry.hpp"

namespace gridpilot::minesweeper {

/// What the mark on a cell suggests by its shape alone, in any skin.
struct MarkGuess {
    /// A digit, flag, question mark, mine or wrong flag. `covered` stands for no mark, which an open cell may
    /// have too, and `unknown` for any other picture.
    Cell kind = Cell::unknown;
    float probability = 0;
};

/// The probability of each of those kinds.
struct MarkOdds {
    static constexpr int kinds = static_cast<int>(Cell::wrong_flag) + 2;
    static constexpr int index_of(Cell kind) {
        return kind == Cell::unknown ? kinds - 1 : static_cast<int>(kind);
    }

    [[nodiscard]] float operator[](Cell kind) const { return shares[index_of(kind)]; }
    [[nodiscard]] MarkGuess best() const;

    std::array<float, kinds> shares{};
};

MarkOdds mark_odds(const cv::Mat& image, const Geometry& geometry, Point cell);

MarkGuess read_mark(const cv::Mat& image, const Geometry& geometry, Point cell);

}  // namespace gridpilot::minesweeper
