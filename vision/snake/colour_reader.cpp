#include "vision/snake/colour_reader.hpp"

#include <algorithm>

#include "board/direction.hpp"

namespace gridpilot {
namespace {

constexpr int samples_across_cell = 10;

/// Low, so that a gliding head shows in a cell early in its tick, while there is time for a key.
constexpr float least_snake_cover = 0.13F;
constexpr float least_food_cover = 0.06F;
constexpr float least_head_cover = 0.03F;
constexpr float least_plain_cover = 0.7F;

std::vector<std::vector<int>> sample_places(const std::vector<double>& edges, double inset) {
    std::vector<std::vector<int>> places;
    for (std::size_t i = 0; i + 1 < edges.size(); ++i) {
        const double pitch = edges[i + 1] - edges[i];
        const double width = pitch * (1 - 2 * inset);
        const int count = std::clamp(static_cast<int>(width), 1, samples_across_cell);
        std::vector<int>& cell = places.emplace_back();
        for (int k = 0; k < count; ++k)
            cell.push_back(cvFloor(edges[i] + inset * pitch + (k + 0.5) * width / count));
    }
    return places;
}

std::vector<Point> body_beside(const Board& board, Point cell) {
    std::vector<Point> found;
    for (const Direction side : all_directions) {
        const Point next = cell + step_of(side);
        if (board.contains(next) && board[next] == Cell::body) found.push_back(next);
    }
    return found;
}

}  // namespace

bool is_read_by_colour(const Profile& profile) {
    return profile.game == Game::snake && (profile.snake.by_colour || profile.snake.smooth);
}

ColourReader::ColourReader(const Sighting& sighting)
    : palette_(swatches_of(*sighting.profile), sighting.profile->tolerance.face, sighting.lighting.gain),
      smooth_(sighting.profile->snake.smooth),
      xs_(sample_places(sighting.geometry.column_edges, sighting.profile->inset)),
      ys_(sample_places(sighting.geometry.row_edges, sighting.profile->inset)),
      covers_(sighting.geometry.cells()),
      reading_{.board = Board(sighting.geometry.cells(), Cell::unknown)} {}

ColourReader::Cover ColourReader::cover_of(const cv::Mat& image, Point cell) const {
    const std::vector<int>& xs = xs_[cell.x];
    const std::vector<int>& ys = ys_[cell.y];
    if (xs.front() < 0 || ys.front() < 0 || xs.back() >= image.cols || ys.back() >= image.rows) return {};

    std::array<int, static_cast<int>(Paint::wall) + 1> counts{};
    for (const int y : ys) {
        const auto* row = image.ptr<cv::Vec4b>(y);
        for (const int x : xs) ++counts[static_cast<int>(palette_.of(row[x]).paint)];
    }
    const auto share = [&](Paint paint) {
        return static_cast<float>(counts[static_cast<int>(paint)]) /
               static_cast<float>(xs.size() * ys.size());
    };
    return {.ground = share(Paint::ground),
            .snake = share(Paint::body) + share(Paint::head),
            .head = share(Paint::head) + share(Paint::eye),
            .food = share(Paint::food),
            .wall = share(Paint::wall)};
}

void ColourReader::mark_head(Board& board) const {
    std::optional<Point> head;
    for (const Point cell : board.points()) {
        const float to_beat = head ? covers_[*head].head : least_head_cover;
        if (board[cell] == Cell::body && covers_[cell].head > to_beat) head = cell;
    }
    if (!head) return;

    // A gliding snake's snout enters a cell before its eyes do.
    const std::vector<Point> beside = body_beside(board, *head);
    if (smooth_ && beside.size() > 1) {
        const Point snout = std::ranges::min(beside, {}, [&](Point cell) { return covers_[cell].snake; });
        if (covers_[snout].snake < least_plain_cover && body_beside(board, snout).size() == 1) head = snout;
    }
    board[*head] = Cell::head;
}

const Reading& ColourReader::read(const cv::Mat& image) {
    const auto kind_of = [](const Cover& cover) {
        if (cover.snake >= std::max(least_snake_cover, cover.food)) return Cell::body;
        if (cover.food >= least_food_cover) return Cell::food;
        if (cover.wall >= least_plain_cover) return Cell::wall;
        return cover.ground >= least_plain_cover ? Cell::empty : Cell::unknown;
    };
    Board board(covers_.size());
    for (const Point cell : board.points()) {
        covers_[cell] = cover_of(image, cell);
        board[cell] = kind_of(covers_[cell]);
    }
    mark_head(board);

    reading_.misses.clear();
    reading_.repainted.clear();
    for (const Point cell : board.points()) {
        if (board[cell] != reading_.board[cell]) reading_.repainted.push_back(cell);
        if (board[cell] != Cell::unknown) continue;
        reading_.misses.push_back({cell, Cell::empty, (1 - covers_[cell].ground) / (1 - least_plain_cover)});
    }
    reading_.board = std::move(board);
    return reading_;
}

}  // namespace gridpilot
