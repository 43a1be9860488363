#include "games/minesweeper/learn/game_start.hpp"

#include <algorithm>

#include "games/minesweeper/boards.hpp"
#include "games/minesweeper/sight/first_sight.hpp"
#include "games/minesweeper/vision/mark_reader.hpp"

namespace gridpilot::minesweeper {
namespace {

/// Whether two cells differ only in shade, as on a new board.
bool has_same_pattern(const CellFeatures& a, const CellFeatures& b) {
    constexpr float pattern_within = 1.5F;
    constexpr float shade_within = 3;
    const Difference parts = difference(a, b);
    return std::max(parts.ink, parts.shape) <= pattern_within && parts.face <= shade_within;
}

/// `models` are cells that are seen to be covered. One of the same parity suits a checkerboard.
Grid<CellPatch> covered_like(const GridPicture& picture, const std::vector<Point>& models) {
    constexpr int other_parity = 1000;
    Grid<CellPatch> covered(picture.cells.size());
    for (const Point cell : covered.points()) {
        covered[cell] = picture.cells[std::ranges::min(models, {}, [&](Point model) {
            const int steps = std::abs(model.x - cell.x) + std::abs(model.y - cell.y);
            return steps + other_parity * (steps % 2);
        })];
    }
    return covered;
}

bool is_sure_digit(const MarkGuess& mark) {
    constexpr float sure = 0.95F;
    return is_number(mark.kind) && mark.probability > sure;
}

}  // namespace

bool may_be_a_board(const cv::Mat& image, const Geometry& geometry) {
    constexpr int shortest_side = 4;
    constexpr int most_looks = 80;
    constexpr double most_stretch = 1.6;
    const Size size = geometry.cells();
    const RealPoint pitch = geometry.pitch();
    if (std::min(size.width, size.height) < shortest_side ||
        std::max(pitch.x / pitch.y, pitch.y / pitch.x) > most_stretch)
        return false;
    CellClusters looks;
    looks.assign(image, geometry);
    return looks.size() <= most_looks && 2 * looks.size() <= size.area();
}

std::optional<GameStart> as_new_game(const GridPicture& picture) {
    CellClusters looks;
    const ClusterGrid clusters = looks.assign(picture.pixels, picture.geometry);
    const std::vector<LookCount> counts = count_looks(clusters);
    const auto is_usual = [&](LookId look) {
        return has_same_pattern(looks.features(look), looks.features(counts.front().look));
    };
    // The pieces of a picture are each unlike the others, and one of them may resemble a digit.
    const int odd_looks =
        static_cast<int>(std::ranges::count_if(counts, std::not_fn(is_usual), &LookCount::look));
    for (const LookCount& count : counts) {
        if (is_usual(count.look) || !has_mark(looks.features(count.look))) continue;
        const MarkGuess mark = read_mark(picture.pixels, picture.geometry, count.first);
        if (is_sure_digit(mark) && (count.cells > 1 || odd_looks < 4)) return std::nullopt;
    }
    std::vector<Point> models;
    for (const LookCount& count : counts) {
        if (is_usual(count.look) && 2 * count.cells > counts.front().cells) models.push_back(count.first);
    }
    const auto is_common = [&](Point cell) {
        return std::ranges::any_of(models, [&](Point model) { return clusters[model] == clusters[cell]; });
    };
    const int area = clusters.size().area();
    std::vector<Point> usual = clusters.points_where([&](Point cell) { return is_usual(clusters[cell]); });
    // Plain parts of a picture pass for shades of a covered cell.
    const bool has_picture = area - std::ssize(usual) > most_safe_marks;
    if (std::vector<Point> common = clusters.points_where(is_common);
        has_picture && 2 * std::ssize(common) >= area)
        usual = std::move(common);
    if (2 * std::ssize(usual) < area) return std::nullopt;
    return GameStart{picture,
                     {Board(clusters.size(), Cell::covered), ClusterGrid(clusters.size())},
                     covered_like(picture, usual),
                     clusters.points_where([&](Point cell) { return std::ranges::count(usual, cell) == 0; }),
                     models};
}

std::optional<GameStart> as_game_in_play(const GridPicture& picture, LookLabels& labels) {
    const std::optional<FirstSight> sight = read_at_first_sight(picture.pixels, picture.geometry);
    if (!sight || shows_mines(sight->board) || count_cells(sight->board, Cell::unknown) > 0)
        return std::nullopt;
    const std::vector<Point> covered = cells_showing(sight->board, Cell::covered);
    if (covered.empty()) return std::nullopt;
    GameStart start{picture,
                    {sight->board, ClusterGrid(sight->board.size())},
                    covered_like(picture, covered),
                    {},
                    covered};
    for (const Point cell : sight->board.points()) {
        if (!is_number(sight->board[cell])) continue;
        start.board.cells[cell] = Cell::unknown;
        start.board.looks[cell] = labels.look_of(picture, cell);
        labels.note_safe(start.board.looks[cell]);
    }
    return start;
}

}  // namespace gridpilot::minesweeper
