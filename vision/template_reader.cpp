#include "vision/template_reader.hpp"

#include "vision/pixels.hpp"

namespace gridpilot {
namespace {

/// A game has a few dozen looks; only animations and noise reach this, and then the cache starts afresh.
constexpr std::size_t most_cached = 4096;
/// A tight crop may shave a little off the outer cells.
constexpr double least_in_picture = 0.7;

/// Cells of a fractional pitch start at few enough offsets within a pixel for their looks to repeat.
cv::Rect2d on_eighths(const cv::Rect2d& box) {
    const auto rounded = [](double value) { return cvRound(value * 8) / 8.0; };
    return {rounded(box.x), rounded(box.y), rounded(box.width), rounded(box.height)};
}

cv::Rect pixels_under(const cv::Rect2d& box) {
    return {cv::Point(cvFloor(box.x), cvFloor(box.y)), cv::Point(cvCeil(box.br().x), cvCeil(box.br().y))};
}

}  // namespace

TemplateReader::TemplateReader(const Detection& detection)
    : classifier_(*detection.profile, detection.lighting),
      boxes_(detection.geometry.cells()),
      matches_(boxes_.size()),
      reading_{.board = Board(boxes_.size(), Cell::unknown)} {
    for (const Point cell : boxes_.points()) {
        boxes_[cell] = on_eighths(box_of(detection.geometry, cell, detection.profile->inset));
        area_ |= pixels_under(boxes_[cell]);
    }
}

/// Cached by the hash of the cell's exact pixels and of where its box lies on them.
const Match& TemplateReader::classify(const cv::Mat& cell, const cv::Rect2d& box) {
    key_.assign(reinterpret_cast<const char*>(&box), sizeof box);
    for (int y = 0; y < cell.rows; ++y) key_.append(cell.ptr<char>(y), cell.cols * cell.elemSize());
    if (cache_.size() >= most_cached) cache_.clear();
    const auto [entry, is_new] = cache_.try_emplace(std::hash<std::string>{}(key_));
    if (is_new) entry->second = classifier_.classify(cell, box);
    return entry->second;
}

/// `now` is the part of the picture under the board, and `corner` is where it starts.
void TemplateReader::read_row(int row, const cv::Mat& now, cv::Point corner, bool fresh) {
    const cv::Rect whole({}, now.size());
    const cv::Rect first = pixels_under(boxes_[{0, row}]) - corner;
    const cv::Rect strip = cv::Rect(0, first.y, now.cols, first.height) & whole;
    if (!fresh && same_pixels(now, last_, strip)) return;
    if (!fresh) changed_strips_.push_back(strip);
    for (Point cell{0, row}; cell.x < boxes_.width(); ++cell.x) {
        const cv::Rect2d box = boxes_[cell] - cv::Point2d(corner);
        const cv::Rect pixels = pixels_under(box) & whole;
        if (!fresh && same_pixels(now, last_, pixels)) continue;
        const bool in_picture = (box & cv::Rect2d(whole)).area() > least_in_picture * box.area();
        matches_[cell] = in_picture ? classify(now(pixels), box - cv::Point2d(pixels.tl())) : Match{};
        reading_.board[cell] = matches_[cell].cell;
        repainted_.push_back(cell);
    }
}

const Reading& TemplateReader::read(const cv::Mat& image) {
    assert(image.type() == CV_8UC4);
    const Rect visible = part_within(image, from_cv(area_));
    const cv::Mat now = crop(image, visible);
    const bool fresh = last_.empty() || last_.size() != now.size();
    repainted_.clear();
    changed_strips_.clear();
    for (int row = 0; row < boxes_.height(); ++row) read_row(row, now, {visible.x, visible.y}, fresh);
    if (repainted_.empty()) return reading_;

    if (fresh) now.copyTo(last_);
    for (const cv::Rect& strip : changed_strips_) now(strip).copyTo(last_(strip));
    reading_.misses.clear();
    for (const Point cell : boxes_.points()) {
        const Match& match = matches_[cell];
        if (match.cell == Cell::unknown) reading_.misses.push_back({cell, match.nearest, match.distance});
    }
    return reading_;
}

}  // namespace gridpilot
