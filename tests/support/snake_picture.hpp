#pragma once

#include <opencv2/imgproc.hpp>

#include "board/cell.hpp"

namespace gridpilot::testing {

/// Flat colours, in BGRA. These are react-game-snake's.
struct SnakeColours {
    cv::Scalar page{255, 255, 255, 255};
    cv::Scalar ground{0xc7, 0xc3, 0xbd, 255};
    cv::Scalar body{0xdb, 0x98, 0x34, 255};
    cv::Scalar head = body;
    cv::Scalar food{0xb6, 0x59, 0x9b, 255};
};

constexpr int snake_page_margin = 40;

/// A board with no grid lines on a page. `gap` is left free on each side of what lies in a cell.
inline cv::Mat snake_picture(const Board& board, int pitch, const SnakeColours& colours = {}, int gap = 0) {
    const cv::Rect field(snake_page_margin, snake_page_margin, board.width() * pitch, board.height() * pitch);
    cv::Mat page(field.br().y + snake_page_margin, field.br().x + snake_page_margin, CV_8UC4, colours.page);
    page(field) = colours.ground;
    for (const Point cell : board.points()) {
        if (board[cell] == Cell::empty) continue;
        const cv::Rect box(cell.x * pitch + gap, cell.y * pitch + gap, pitch - 2 * gap, pitch - 2 * gap);
        const cv::Scalar snake = board[cell] == Cell::head ? colours.head : colours.body;
        page(field)(box) = board[cell] == Cell::food ? colours.food : snake;
    }
    return page;
}

}  // namespace gridpilot::testing
