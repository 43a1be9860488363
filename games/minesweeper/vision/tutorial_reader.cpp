#include "games/minesweeper/vision/tutorial_reader.hpp"

#include "vision/template_reader.hpp"

namespace gridpilot::minesweeper {
namespace {

class TutorialReader final : public BoardReader {
public:
    explicit TutorialReader(const Detection& detection)
        : profile_(detection.profile),
          cells_(detection),
          new_board_{.board = Board(detection.geometry.cells(), Cell::covered)} {}

    const Reading& read(const cv::Mat& image) override {
        const Reading& reading = cells_.read(image);
        return cells_under_tutorial(*profile_, reading.board).empty() ? reading : new_board_;
    }

private:
    std::shared_ptr<const Profile> profile_;
    TemplateReader cells_;
    Reading new_board_;
};

}  // namespace

std::vector<Point> cells_under_tutorial(const Profile& profile, const Board& board) {
    if (!profile.minesweeper.tutorial) return {};
    const std::vector<Point> unread = cells_showing(board, Cell::unknown);
    if (unread.empty() || count_cells(board, Cell::covered) + std::ssize(unread) < board.size().area())
        return {};
    Rect patch{unread[0].x, unread[0].y, 1, 1};
    for (const Point cell : unread) patch = patch.joined({cell.x, cell.y, 1, 1});
    const Rect inner = Rect{0, 0, board.width(), board.height()}.grown(-1);
    const int area = patch.size().area();
    // Its outer cells may show enough to be read. A snake on the same colours is thinner.
    const bool is_block = std::min(patch.width, patch.height) >= 2 && 3 * std::ssize(unread) >= 2 * area;
    const bool is_picture = is_block && patch.overlap(inner) == patch && 3 * area <= board.size().area();
    return is_picture ? unread : std::vector<Point>();
}

std::unique_ptr<BoardReader> make_reader(const Detection& detection) {
    if (detection.profile->minesweeper.tutorial) return std::make_unique<TutorialReader>(detection);
    return std::make_unique<TemplateReader>(detection);
}

}  // namespace gridpilot::minesweeper
