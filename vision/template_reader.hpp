#pragma once

#include <unordered_map>

#include "vision/board_reader.hpp"
#include "vision/classifier.hpp"

namespace gridpilot {

/// Matches cells with a profile's looks. It classifies only those whose pixels have changed since the last
/// frame, and of those only the ones that it has never seen.
class TemplateReader final : public BoardReader {
public:
    explicit TemplateReader(const Detection& detection);

    const Reading& read(const cv::Mat& image) override;

    /// The cells whose pixels differed from the frame before.
    [[nodiscard]] const std::vector<Point>& repainted() const { return repainted_; }

    /// Of the last frame.
    [[nodiscard]] const Grid<Match>& matches() const { return matches_; }
    [[nodiscard]] const Classifier& classifier() const { return classifier_; }

private:
    const Match& classify(const cv::Mat& cell, const cv::Rect2d& box);
    void read_row(int row, const cv::Mat& now, cv::Point corner, bool fresh);

    Classifier classifier_;
    Grid<cv::Rect2d> boxes_;
    cv::Rect area_;                         ///< The pixels under the whole board.
    cv::Mat last_;                          ///< Those of them that were in the last picture.
    std::vector<cv::Rect> changed_strips_;  ///< Rows of cells that differ from it.
    Grid<Match> matches_;
    std::unordered_map<std::size_t, Match> cache_;
    std::string key_;
    std::vector<Point> repainted_;
    Reading reading_;
};

}  // namespace gridpilot
