#include "games/minesweeper/vision/mark_reader.hpp"

#include <algorithm>

#include "games/minesweeper/vision/mark_network.hpp"
#include "platform/embedded.hpp"
#include "vision/cell_patch.hpp"

namespace gridpilot {
std::span<const EmbeddedFile> mark_model_files();
}

namespace gridpilot::minesweeper {

MarkGuess MarkOdds::best() const {
    const auto index = std::ranges::max_element(shares) - shares.begin();
    return {index == index_of(Cell::unknown) ? Cell::unknown : static_cast<Cell>(index), shares[index]};
}

MarkOdds mark_odds(const cv::Mat& image, const Geometry& geometry, Point cell) {
    static const Network network = mark_network(mark_model_files().front().bytes);
    const cv::Rect box = cv::Rect(box_of(geometry, cell)) & cv::Rect({}, image.size());
    MarkOdds odds;
    if (box.empty()) {
        odds.shares[MarkOdds::index_of(Cell::unknown)] = 1;
    } else {
        std::ranges::copy(network.classify(mark_input(image(box))), odds.shares.begin());
    }
    return odds;
}

MarkGuess read_mark(const cv::Mat& image, const Geometry& geometry, Point cell) {
    return mark_odds(image, geometry, cell).best();
}

}  // namespace gridpilot::minesweeper
