#include "hints/legend.hpp"

#include <functional>
#include <opencv2/imgproc.hpp>

#include "board/text.hpp"
#include "hints/colours.hpp"
#include "hints/interior.hpp"
#include "hints/mine_marks.hpp"
#include "vision/pixels.hpp"

namespace gridpilot {
namespace {

constexpr int narrowest_legend = 420;
constexpr int legend_font = cv::FONT_HERSHEY_SIMPLEX;

struct KeyItem {
    std::function<void(const cv::Mat&, const Rect&)> draw;
    std::string meaning;
};

cv::Scalar scalar_of(Colour colour) {
    return cv::Scalar(colour.blue, colour.green, colour.red, 255);
}

cv::Mat grown_to(const cv::Mat& picture, int width, int height) {
    cv::Mat grown;
    cv::copyMakeBorder(picture, grown, 0, std::max(0, height - picture.rows), 0,
                       std::max(0, width - picture.cols), cv::BORDER_CONSTANT, scalar_of(colours::paper));
    return grown;
}

cv::Mat with_numbers(const BoardPicture& picture) {
    const Geometry& geometry = picture.geometry;
    const Rect board = geometry.bounds();
    const Size cell = geometry.bounds_of({0, 0}).size();
    // Beyond the picture's edge they hide nothing, if that is near enough to read them against the board.
    const auto place = [](int board_end, int picture_end, int pitch) {
        return 2 * (picture_end - board_end) <= 5 * pitch ? std::max(picture_end, board_end) : board_end + 2;
    };
    const Point corner{place(board.right(), picture.pixels.cols, cell.width),
                       place(board.bottom(), picture.pixels.rows, cell.height)};
    cv::Mat numbered = grown_to(picture.pixels, corner.x + cell.width, corner.y + cell.height);
    const auto write = [&](int number, const Rect& box) {
        const Brush brush(numbered, box);
        brush.fill({colours::paper});
        brush.text(std::to_string(number), cell_middle, number > 99 || cell.height > 24 ? 0.28 : 0.39,
                   {colours::wall});
    };
    for (int x = 0; x < geometry.cells().width; ++x) {
        const Rect column = geometry.bounds_of({x, 0});
        write(x, {column.x, corner.y, column.width, cell.height});
    }
    for (int y = 0; y < geometry.cells().height; ++y) {
        const Rect row = geometry.bounds_of({0, y});
        write(y, {corner.x, row.y, cell.width, row.height});
    }
    return numbered;
}

/// Only the marks that the picture has.
std::vector<KeyItem> key_for(const Board& board, const Marks& marks) {
    std::vector<KeyItem> key;
    const auto add = [&](bool is_used, const std::function<void(const Brush&)>& draw, std::string meaning) {
        if (is_used)
            key.push_back({[draw](const cv::Mat& picture, const Rect& box) {
                               draw({picture, box});
                           },
                           std::move(meaning)});
    };
    const auto any = [&](bool flagged, const std::function<bool(Point, double)>& test) {
        return !board
                    .points_where([&](Point cell) {
                        const std::optional<double> chance = marks.mine_chance(cell);
                        return chance && (board[cell] == Cell::flag) == flagged && test(cell, *chance);
                    })
                    .empty();
    };
    const auto is_safe = [](Point, double chance) { return chance == 0; };
    const auto is_undecided = [](Point, double chance) { return chance > 0 && chance < 1; };
    const auto has_figure = [&](Point cell, double chance) {
        return is_undecided(cell, chance) && (!is_interior(board, marks, cell) || cell == marks.best_move);
    };
    if (marks.best_move)
        key.push_back(
            {[](const cv::Mat& picture, const Rect& box) { draw_best_move(picture, box.grown(-2)); },
             "best move"});
    add(!marks.clues.empty(), draw_clue, "numbers that prove it");
    add(any(false, is_safe), draw_safe, "safe");
    add(any(false, [](Point, double chance) { return chance == 1; }), draw_mine, "mine");
    add(
        any(false, has_figure), [](const Brush& brush) { draw_chance(brush, 0.25, true); },
        "% chance of a mine");
    if (const std::optional<Interior> interior = interior_of(board, marks)) {
        add(
            true, [](const Brush& brush) { brush.tile(0.03, {colours::wall}); },
            percent_digits(interior->chance) + "% in each unmarked cell");
    }
    add(any(true, is_safe), draw_wrong_flag, "wrong flag");
    add(any(true, is_undecided), draw_doubtful_flag, "unproved flag");
    add(!marks.unread.empty(), draw_unread, "not read");
    return key;
}

/// Sets words and swatches in lines, as a page does.
class TextFlow {
public:
    TextFlow(int width, int line_height)
        : line_height_(line_height),
          pen_{margin(), margin()},
          page_(1, width, CV_8UC4, scalar_of(colours::paper)) {}

    void write(const std::string& words) {
        const Point start = take(width_of(words + ' '));
        cv::putText(page_, words, {start.x, start.y + line_height_ * 7 / 10}, legend_font, scale(),
                    scalar_of(colours::ink), 1 + line_height_ / 36, cv::LINE_AA);
    }

    void write(const KeyItem& item) {
        const int side = line_height_ * 5 / 6;
        const Point start = take(side + margin() + width_of(item.meaning));
        item.draw(page_, {start.x, start.y + (line_height_ - side) / 2, side, side});
        pen_.x = start.x + side + margin() / 2;
        write(item.meaning);
        pen_.x += margin();
    }

    void end_line() {
        if (pen_.x > margin()) pen_ = {margin(), pen_.y + line_height_};
    }

    [[nodiscard]] const cv::Mat& page() const { return page_; }

private:
    [[nodiscard]] int margin() const { return line_height_ / 2; }
    [[nodiscard]] double scale() const { return line_height_ / 48.0; }
    [[nodiscard]] int width_of(const std::string& text) const {
        return cv::getTextSize(text, legend_font, scale(), 1, nullptr).width;
    }

    Point take(int width) {
        if (pen_.x + width > page_.cols) end_line();
        page_ = grown_to(page_, page_.cols, pen_.y + line_height_ + margin());
        return std::exchange(pen_, {pen_.x + width, pen_.y});
    }

    int line_height_;
    Point pen_;
    cv::Mat page_;
};

}  // namespace

cv::Mat with_legend(const BoardPicture& picture, const Board& board, const Marks& marks) {
    cv::Mat whole = grown_to(with_numbers(picture), narrowest_legend, 0);
    TextFlow legend(whole.cols, std::clamp(whole.cols / 40, 22, 44));
    // A cell's two figures stay on one line.
    std::string word;
    for (const std::string_view part : split(marks.caption, ' ')) {
        word.append(word.empty() ? "" : " ").append(part);
        if (!part.starts_with('[')) legend.write(std::exchange(word, {}));
    }
    legend.end_line();
    for (const KeyItem& item : key_for(board, marks)) legend.write(item);
    whole.push_back(legend.page());
    return whole;
}

}  // namespace gridpilot
