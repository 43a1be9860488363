#include "vision/board_reader.hpp"

#include <cstring>
#include <string>
#include <unordered_map>
#include <utility>

#include "games/snake/vision/colour_reader.hpp"
#include "vision/classifier.hpp"

namespace gridpilot {
namespace {

/// A game has a few dozen looks; only animations and noise reach this, and then the memory starts afresh.
constexpr std::size_t most_remembered = 4096;

/// Cells of a fractional pitch start at few enough offsets within a pixel for their looks to repeat.
cv::Rect2d on_eighths(const cv::Rect2d& box) {
    const auto rounded = [](double value) { return cvRound(value * 8) / 8.0; };
    return {rounded(box.x), rounded(box.y), rounded(box.width), rounded(box.height)};
}

cv::Rect pixels_under(const cv::Rect2d& box) {
    return {cv::Point(cvFloor(box.x), cvFloor(box.y)), cv::Point(cvCeil(box.br().x), cvCeil(box.br().y))};
}

bool same_pixels(const cv::Mat& a, const cv::Mat& b, const cv::Rect& area) {
    for (int y = area.y; y < area.br().y; ++y) {
        if (std::memcmp(a.ptr(y, area.x), b.ptr(y, area.x), area.width * a.elemSize()) != 0) return false;
    }
    return true;
}

}  // namespace

struct BoardReader::State {
    Detection detection;
    Classifier classifier;
    Grid<cv::Rect2d> boxes;
    cv::Rect area;  ///< The pixels under the whole board.
    cv::Mat last;   ///< Those of them that were in the last picture.
    Grid<Match> matches;
    std::unordered_map<std::size_t, Match> remembered;
    std::string key;
    Reading reading;
    std::optional<ColourReader> by_colour;  ///< Takes over for a snake that no looks would match.

    /// By the hash of the cell's exact pixels and of where its box lies on them.
    const Match& classify(const cv::Mat& cell, const cv::Rect2d& box) {
        key.assign(reinterpret_cast<const char*>(&box), sizeof box);
        for (int y = 0; y < cell.rows; ++y) key.append(cell.ptr<char>(y), cell.cols * cell.elemSize());
        if (remembered.size() >= most_remembered) remembered.clear();
        const auto [entry, is_new] = remembered.try_emplace(std::hash<std::string>{}(key));
        if (is_new) entry->second = classifier.classify(cell, box);
        return entry->second;
    }

    /// `now` is the part of the picture under the board, and `corner` is where it starts.
    void read_row(int row, const cv::Mat& now, cv::Point corner, bool fresh) {
        const cv::Rect whole(0, 0, now.cols, now.rows);
        const cv::Rect first = pixels_under(boxes[{0, row}]) - corner;
        if (!fresh && same_pixels(now, last, cv::Rect(0, first.y, now.cols, first.height) & whole)) return;

        for (Point cell{0, row}; cell.x < boxes.width(); ++cell.x) {
            const cv::Rect2d box = boxes[cell] - cv::Point2d(corner);
            const cv::Rect pixels = pixels_under(box) & whole;
            if (!fresh && same_pixels(now, last, pixels)) continue;
            const bool in_picture = (box & cv::Rect2d(whole)).area() > least_in_picture * box.area();
            matches[cell] = in_picture ? classify(now(pixels), box - cv::Point2d(pixels.tl())) : Match{};
            reading.board[cell] = matches[cell].cell;
            reading.repainted.push_back(cell);
        }
    }

    /// A tight crop may shave a little off the outer cells.
    static constexpr double least_in_picture = 0.7;
};

BoardReader::BoardReader(Detection detection) {
    const Size size = detection.geometry.cells();
    Classifier classifier(*detection.profile, detection.lighting);
    Grid<cv::Rect2d> boxes(size);
    cv::Rect area;
    for (const Point cell : boxes.points()) {
        boxes[cell] = on_eighths(box_of(detection.geometry, cell, detection.profile->inset));
        area |= pixels_under(boxes[cell]);
    }
    state_ = std::make_unique<State>(State{.detection = std::move(detection),
                                           .classifier = std::move(classifier),
                                           .boxes = std::move(boxes),
                                           .area = area,
                                           .matches = Grid<Match>(size),
                                           .reading = {.board = Board(size, Cell::unknown)}});
    if (is_read_by_colour(*state_->detection.profile)) state_->by_colour.emplace(state_->detection);
}

BoardReader::~BoardReader() = default;
BoardReader::BoardReader(BoardReader&&) noexcept = default;
BoardReader& BoardReader::operator=(BoardReader&&) noexcept = default;

const Reading& BoardReader::read(const cv::Mat& image) {
    State& state = *state_;
    if (state.by_colour) return state.by_colour->read(image);
    Reading& reading = state.reading;
    const cv::Rect visible = state.area & cv::Rect(0, 0, image.cols, image.rows);
    const cv::Mat now = visible.empty() ? cv::Mat() : image(visible);
    const bool fresh = state.last.empty() || state.last.size() != now.size();

    reading.repainted.clear();
    for (int row = 0; row < reading.board.height(); ++row) state.read_row(row, now, visible.tl(), fresh);
    if (reading.repainted.empty()) return reading;

    now.copyTo(state.last);
    reading.misses.clear();
    for (const Point cell : reading.board.points()) {
        const Match& match = state.matches[cell];
        if (match.cell == Cell::unknown) reading.misses.push_back({cell, match.nearest, match.distance});
    }
    return reading;
}

const Detection& BoardReader::detection() const {
    return state_->detection;
}

}  // namespace gridpilot
