#pragma once

#include <opencv2/imgproc.hpp>

#include "board/geometry.hpp"
#include "tests/support/minefield.hpp"

namespace gridpilot::testing {

/// A game some way in, as a player who never errs would leave it.
inline Board game_in_play(Size size, int mines, std::uint64_t seed) {
    Minefield field(size, mines, seed);
    cv::RNG random(seed + 1000);
    const auto any_cell = [&] {
        return Point{random.uniform(0, size.width), random.uniform(0, size.height)};
    };
    field.click(any_cell(), Button::primary);
    for (int tries = random.uniform(0, size.area()); tries > 0; --tries) {
        const Point cell = any_cell();
        const Board& board = field.board();
        if (board[cell] != Cell::covered || board.count_neighbours(cell, is_number) == 0) continue;
        field.click(cell, field.is_mine(cell) ? Button::secondary : Button::primary);
    }
    return field.board();
}

/// A Minesweeper skin made up from a seed: dark or light, flat or bevelled, chequered or shaded. Its fonts
/// are OpenCV's, which the reader of marks was not trained on.
class RandomSkin {
public:
    static constexpr int margin = 60;

    explicit RandomSkin(std::uint64_t seed, int pitch = 0) {
        cv::RNG random(seed * 7919 + 13);
        const auto near = [&](int level, int spread) {
            cv::Scalar colour = cv::Scalar::all(255);
            for (int channel = 0; channel < 3; ++channel)
                colour[channel] = level + random.uniform(-spread, spread);
            return colour;
        };
        const bool dark = random.uniform(0, 2) == 0;
        const int drawn_pitch = random.uniform(18, 44);
        pitch_ = pitch > 0 ? pitch : drawn_pitch;
        gap_ = random.uniform(1, 2 + pitch_ / 10);
        bevel_ = random.uniform(0, 2) * (1 + pitch_ / 14);
        chequer_ = random.uniform(0, 3) == 0 ? 10 : 0;
        shading_ = random.uniform(0, 3) == 0 ? 35 : 0;
        font_ = std::array{cv::FONT_HERSHEY_SIMPLEX, cv::FONT_HERSHEY_DUPLEX,
                           cv::FONT_HERSHEY_COMPLEX}[random.uniform(0, 3)];
        height_ = random.uniform(0.45, 0.65);
        page_ = near(dark ? 12 : 110, 10);
        open_ = near(dark ? 50 : 235, 12);
        covered_ = near(dark ? 115 : 175, 25);
        const bool one_ink = random.uniform(0, 4) == 0;
        for (cv::Scalar& ink : inks_) ink = near(dark ? 200 : 70, one_ink ? 1 : 60);
    }

    [[nodiscard]] Geometry geometry(Size cells) const {
        return Geometry::regular({margin, margin}, {1.0 * pitch_, 1.0 * pitch_}, cells);
    }

    [[nodiscard]] cv::Mat picture_of(const Board& board) const {
        cv::Mat image(board.height() * pitch_ + 2 * margin, board.width() * pitch_ + 2 * margin, CV_8UC4,
                      page_);
        for (const Point cell : board.points()) {
            cv::Mat tile = image({margin + cell.x * pitch_ + gap_ / 2, margin + cell.y * pitch_ + gap_ / 2,
                                  pitch_ - gap_, pitch_ - gap_});
            paint(tile, board[cell],
                  (cell.x + cell.y) % 2 * chequer_ + 1.0 * shading_ * cell.x / board.width());
        }
        return image;
    }

private:
    void paint(cv::Mat& tile, Cell kind, double shade) const {
        const int side = tile.cols;
        const cv::Scalar face =
            is_number(kind) ? open_ - cv::Scalar::all(shade / 2) : covered_ - cv::Scalar::all(shade);
        tile = face;
        if (!is_number(kind) && bevel_ > 0) {
            tile = face - cv::Scalar::all(45);
            tile({0, 0, side - bevel_, side - bevel_}) = face + cv::Scalar::all(50);
            tile({bevel_, bevel_, side - 2 * bevel_, side - 2 * bevel_}) = face;
        }
        const auto at = [&](double x, double y) { return cv::Point(cvRound(x * side), cvRound(y * side)); };
        const int stroke = 1 + pitch_ / 22;
        if (kind == Cell::flag) {
            cv::fillConvexPoly(tile, std::vector{at(0.35, 0.2), at(0.78, 0.38), at(0.35, 0.56)},
                               {20, 20, 230, 255}, cv::LINE_AA);
            cv::line(tile, at(0.35, 0.2), at(0.35, 0.8), {10, 10, 10, 255}, stroke, cv::LINE_AA);
        } else if (is_number(kind) && kind != Cell::zero) {
            const std::string digit(1, symbol_of(kind));
            const double scale = cv::getFontScaleFromHeight(font_, cvRound(height_ * side), stroke);
            const cv::Size size = cv::getTextSize(digit, font_, scale, stroke, nullptr);
            cv::putText(tile, digit, {(side - size.width) / 2 + 1, (side + size.height) / 2 - 1}, font_,
                        scale, inks_[number_of(kind)], stroke, cv::LINE_AA);
        }
    }

    int pitch_, gap_, bevel_, chequer_, shading_, font_;
    double height_;
    cv::Scalar page_, open_, covered_;
    std::array<cv::Scalar, 9> inks_;
};

}  // namespace gridpilot::testing
