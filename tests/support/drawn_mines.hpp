#pragma once

#include <opencv2/imgproc.hpp>
#include <string>

#include "board/cell.hpp"
#include "board/geometry.hpp"

namespace gridpilot::testing {

/// A Minesweeper skin that no profile knows: a checkerboard with gaps, and a face above it.
struct DrawnMines {
    static constexpr int pitch = 24;
    static constexpr Point origin{30, 70};

    static Geometry geometry(Size cells) {
        return Geometry::regular({origin.x, origin.y}, {pitch, pitch}, cells);
    }

    static cv::Rect face(Size cells) { return {origin.x + cells.width * pitch / 2 - 14, 24, 28, 28}; }

    static cv::Mat picture_of(const Board& board) {
        cv::Mat image(origin.y + board.height() * pitch + 30, 2 * origin.x + board.width() * pitch, CV_8UC4,
                      cv::Scalar(40, 30, 30, 255));
        paint_face(image(face(board.size())));
        for (const Point cell : board.points()) {
            cv::Mat tile =
                image({origin.x + cell.x * pitch + 1, origin.y + cell.y * pitch + 1, pitch - 2, pitch - 2});
            paint(tile, board[cell], (cell.x + cell.y) % 2 == 0 ? 0 : 16);
        }
        return image;
    }

private:
    static void paint_face(cv::Mat box) {
        const cv::Scalar black(0, 0, 0, 255);
        cv::circle(box, {14, 14}, 12, {0, 220, 240, 255}, cv::FILLED, cv::LINE_AA);
        for (const int x : {10, 18}) cv::circle(box, {x, 10}, 2, black, cv::FILLED, cv::LINE_AA);
        cv::ellipse(box, {14, 15}, {7, 6}, 0, 20, 160, black, 2, cv::LINE_AA);
    }

    static void paint(cv::Mat& tile, Cell kind, int shade) {
        const bool open = is_number(kind) || kind == Cell::mine;
        tile = (open ? cv::Scalar(225, 240, 245, 255) : cv::Scalar(190, 130, 90, 255)) -
               cv::Scalar(shade, shade, shade);
        if (kind == Cell::covered || kind == Cell::zero) return;
        const int code = static_cast<int>(kind);
        const cv::Scalar ink(code * 97 % 160, code * 59 % 160, code * 41 % 200, 255);
        cv::putText(tile, std::string(1, kind == Cell::mine ? 'M' : symbol_of(kind)), {5, 17},
                    cv::FONT_HERSHEY_SIMPLEX, 0.55, ink, 2, cv::LINE_AA);
    }
};

}  // namespace gridpilot::testing
