#include <gtest/gtest.h>

#include <set>

#include "platform/image.hpp"
#include "play/detect.hpp"
#include "tests/scoring/corpus.hpp"
#include "tests/support/minesweeper_picture.hpp"
#include "tests/vision/built_in.hpp"
#include "vision/classifier.hpp"

namespace gridpilot::testing {
namespace {

/// What a cell reads as with a white or a black pointer's tip anywhere inside its rim.
std::set<Cell> readings_under_pointer(const Classifier& classifier, const cv::Mat& cell) {
    const int rim = cell.cols / 8;
    std::set<Cell> readings;
    for (int y = rim; y < cell.rows - rim; y += 2) {
        for (int x = rim; x < cell.cols - rim; x += 2) {
            for (const bool white : {true, false})
                readings.insert(
                    classifier.classify(with_pointer(cell, {x, y}, white), cv::Rect({}, cell.size())).cell);
        }
    }
    return readings;
}

TEST(MousePointer, NeverTurnsACellIntoAnother) {
    int cells_tried = 0;
    for (const LabelledPicture& picture : committed_pictures()) {
        if (!picture.label) continue;
        const cv::Mat image = load_image(picture.file);
        const Detection board = detect_in_image(image, picture.name, built_in(), {});
        if (board.profile->game != Game::minesweeper) continue;
        const Classifier classifier(*board.profile, board.lighting);
        std::set<Cell> kinds;
        for (const Point cell : picture.label->points()) {
            const Cell kind = (*picture.label)[cell];
            if (!kinds.insert(kind).second) continue;
            const cv::Mat pixels = image(cv::Rect(box_of(board.geometry, cell, board.profile->inset)));
            for (const Cell reading : readings_under_pointer(classifier, pixels))
                EXPECT_TRUE(reading == kind || reading == Cell::unknown) << picture.name << to_text(cell);
            ++cells_tried;
        }
    }
    EXPECT_GT(cells_tried, 100);
}

}  // namespace
}  // namespace gridpilot::testing
