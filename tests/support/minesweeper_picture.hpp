#pragma once

#include <opencv2/core.hpp>
#include <opencv2/imgproc.hpp>
#include <random>

#include "profiles/profile.hpp"
#include "vision/figure.hpp"

namespace gridpilot::testing {

constexpr int minesweeper_margin = 70;

/// Every kind of cell that the profile has a look for, in no order that the rules would allow.
inline Board jumbled_board(const Profile& profile, Size size, unsigned seed = 1) {
    std::minstd_rand random(seed);
    Board board(size);
    for (Cell& cell : board)
        cell = random() % 3 == 0 ? Cell::covered : profile.looks[random() % profile.looks.size()].cell;
    return board;
}

/// The profile's first look for a kind of cell: its tile, or its figure at 16 pixels.
inline cv::Mat tile_of(const Profile& profile, Cell cell) {
    const Look& look = *std::find_if(profile.looks.begin(), profile.looks.end(),
                                     [&](const Look& each) { return each.cell == cell; });
    if (!look.figure) return look.tile;
    CellPatch sample = sample_look(look);
    cv::Mat tile;
    cv::Mat(CellPatch::side, CellPatch::side, CV_32FC3, sample.pixels.data()).convertTo(tile, CV_8U);
    cv::cvtColor(tile, tile, cv::COLOR_BGR2BGRA);
    return tile;
}

/// A board in the profile's looks, with a margin in the colour of its frame.
inline cv::Mat minesweeper_picture(const Profile& profile, const Board& board, int pitch) {
    const Colour frame = profile.frame.empty() ? Colour{40, 60, 90} : profile.frame.front();
    cv::Mat picture(board.height() * pitch + 2 * minesweeper_margin,
                    board.width() * pitch + 2 * minesweeper_margin, CV_8UC4,
                    cv::Scalar(frame.blue, frame.green, frame.red, 255));
    for (const Point cell : board.points()) {
        const cv::Rect box(minesweeper_margin + cell.x * pitch, minesweeper_margin + cell.y * pitch, pitch,
                           pitch);
        cv::resize(tile_of(profile, board[cell]), picture(box), box.size(), 0, 0, cv::INTER_AREA);
    }
    return picture;
}

/// A copy with a mouse pointer on it, white with a black outline or the reverse.
inline cv::Mat with_pointer(const cv::Mat& picture, cv::Point tip, bool white = true) {
    std::vector<cv::Point> arrow{{0, 0}, {0, 16}, {4, 12}, {7, 19}, {9, 18}, {7, 12}, {11, 11}};
    for (cv::Point& corner : arrow) corner += tip;
    const cv::Scalar black(0, 0, 0, 255);
    cv::Mat drawn = picture.clone();
    cv::fillPoly(drawn, std::vector{arrow}, white ? cv::Scalar::all(255) : black);
    cv::polylines(drawn, arrow, true, white ? black : cv::Scalar::all(255));
    return drawn;
}

/// A 1080p desktop of windows full of text, with the picture in front.
inline cv::Mat on_desktop(const cv::Mat& picture, cv::Point corner = {611, 203}) {
    cv::Mat desktop(1080, 1920, CV_8UC4, cv::Scalar(165, 110, 58, 255));
    cv::RNG random(1);
    for (const cv::Rect window :
         {cv::Rect(30, 40, 900, 700), cv::Rect(1000, 90, 850, 900), cv::Rect(300, 640, 1100, 400)}) {
        const bool dark = window.x == 1000;
        cv::Mat page = desktop(window);
        page = cv::Scalar::all(dark ? 20 : 250);
        for (int y = 20; y < window.height; y += 18) {
            std::string line(static_cast<std::size_t>(random.uniform(20, 90)), ' ');
            for (char& letter : line)
                letter = random.uniform(0, 6) == 0 ? ' ' : static_cast<char>(random.uniform('a', 'z'));
            cv::putText(page, line, {8, y}, cv::FONT_HERSHEY_SIMPLEX, 0.5, cv::Scalar::all(dark ? 220 : 30),
                        1, cv::LINE_AA);
        }
    }
    if (!picture.empty()) picture.copyTo(desktop(cv::Rect(corner, picture.size())));
    return desktop;
}

}  // namespace gridpilot::testing
