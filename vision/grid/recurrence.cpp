#include "vision/grid/recurrence.hpp"

#include <algorithm>
#include <opencv2/core.hpp>
#include <optional>

#include "board/limits.hpp"
#include "vision/fit/border_strip.hpp"
#include "vision/grid/thumbnail.hpp"
#include "vision/grid_locator.hpp"

namespace gridpilot {
namespace {

Rect outer_line(const Rect& block, Side side) {
    const Point first{side == Side::right ? block.right() - 1 : block.x,
                      side == Side::bottom ? block.bottom() - 1 : block.y};
    return {first.x, first.y, is_upright(side) ? 1 : block.width, is_upright(side) ? block.height : 1};
}

/// Fewer lines, if `lines` is negative.
Rect with_lines(Rect block, Side side, int lines) {
    (is_upright(side) ? block.width : block.height) += lines;
    if (side == Side::left) block.x -= lines;
    if (side == Side::top) block.y -= lines;
    return block;
}

/// Line `index` of a grid, which goes on at its outermost pitch.
double line_at(const std::vector<double>& lines, int index) {
    const int within = std::clamp(index, 0, static_cast<int>(lines.size()) - 1);
    const double pitch = (lines.back() - lines.front()) / static_cast<double>(lines.size() - 1);
    return lines[within] + (index - within) * pitch;
}

/// The looks of a grid's cells. Blocks of cells are in that grid's coordinates, and may lie outside it.
class TileSet {
public:
    TileSet(const cv::Mat& image, const Geometry& geometry) : image_(image), geometry_(geometry) {}

    /// The cell's look, which is added if it is new; none if there are too many.
    std::optional<std::size_t> add(Point cell) {
        constexpr std::size_t most_looks = 200;  // Bounds the time spent on a photograph.
        const Thumbnail thumbnail(image_, box_at(cell));
        std::optional<std::size_t> look = find(thumbnail);
        if (!look && looks_.size() < most_looks) {
            look = looks_.size();
            looks_.push_back({thumbnail, {}});
        }
        if (!look) return look;
        looks_[*look].places |= cv::Rect(cell.x, cell.y, 1, 1);
        ++looks_[*look].cells;
        return look;
    }

    [[nodiscard]] bool recurs(std::size_t look) const {
        return looks_[look].places.width > 1 && looks_[look].places.height > 1;
    }

    /// How many lines past a side belong to the board, as far as the next one with a mark.
    [[nodiscard]] int lines_beyond(const Rect& block, Side side) const {
        constexpr int most_blank_lines = 6;
        for (int lines = 1; lines <= most_blank_lines; ++lines) {
            const Rect larger = with_lines(block, side, lines);
            if (!is_in_picture(larger)) break;
            const LineLooks line = looks_along(outer_line(larger, side));
            // With few known tiles to go by, nearly all of the line must be familiar.
            if (line.tiles > 0 && line.familiar >= (line.tiles > 0.4 ? 0.6 : 0.8)) return lines;
            if (lines == 1 && line.new_digits > 0.3 && line.familiar > 0.9) return lines;
            if (line.familiar < 0.99) return lines > 1 && ends_blank_lines(larger, side) ? lines - 1 : 0;
        }
        return 0;
    }

    [[nodiscard]] Geometry geometry_of(const Rect& block) const {
        Geometry part;
        for (int x = block.x; x <= block.right(); ++x)
            part.column_edges.push_back(line_at(geometry_.column_edges, x));
        for (int y = block.y; y <= block.bottom(); ++y)
            part.row_edges.push_back(line_at(geometry_.row_edges, y));
        return part;
    }

private:
    struct TileLook {
        Thumbnail thumbnail;
        cv::Rect places;  ///< The box round its cells.
        int cells = 0;
    };

    /// Shares of a line's cells.
    struct LineLooks {
        double tiles = 0;       ///< Those with detail that recur on the board.
        double new_digits = 0;  ///< Marks on plain ground that recur in the line, as labels of rows do not.
        double familiar = 0;    ///< These, blank cells, and other marks on the same ground.
    };

    [[nodiscard]] cv::Rect2d box_at(Point cell) const {
        return {cv::Point2d(line_at(geometry_.column_edges, cell.x), line_at(geometry_.row_edges, cell.y)),
                cv::Point2d(line_at(geometry_.column_edges, cell.x + 1),
                            line_at(geometry_.row_edges, cell.y + 1))};
    }

    [[nodiscard]] bool is_in_picture(const Rect& block) const {
        const cv::Rect2d first = box_at(block.origin());
        const cv::Rect2d last = box_at({block.right() - 1, block.bottom() - 1});
        const cv::Point2d spare(overhang * first.width, overhang * first.height);
        return first.x > -spare.x && first.y > -spare.y && last.br().x < image_.cols + spare.x &&
               last.br().y < image_.rows + spare.y &&
               std::max(block.width, block.height) <= limits::board_side;
    }

    [[nodiscard]] std::optional<std::size_t> find(const Thumbnail& thumbnail) const {
        for (std::size_t look = 0; look < looks_.size(); ++look) {
            if (looks_[look].thumbnail.is_like(thumbnail)) return look;
        }
        return std::nullopt;
    }

    [[nodiscard]] bool has_known_ground(const Thumbnail& cell) const {
        return std::ranges::any_of(looks_, [&](const TileLook& look) {
            return look.thumbnail.borderless && look.thumbnail.marked && cell.has_ground_of(look.thumbnail);
        });
    }

    [[nodiscard]] LineLooks looks_along(const Rect& line) const {
        std::vector<Thumbnail> cells;
        for (const Point step : points_in(line.size()))
            cells.emplace_back(image_, box_at(line.origin() + step));
        std::vector<Thumbnail> digits;
        const double share = 1.0 / line.size().area();
        LineLooks shares;
        for (const Thumbnail& cell : cells) {
            const auto is_twin = [&](const Thumbnail& other) { return cell.is_like(other); };
            if (cell.marked && std::ranges::count_if(cells, is_twin) > 1) digits.push_back(cell);
        }
        shares.new_digits = share * static_cast<double>(digits.size());
        for (const Thumbnail& cell : cells) {
            const std::optional<std::size_t> look = find(cell);
            const bool known = look && (recurs(*look) || (cell.marked && looks_[*look].cells > 1));
            const auto shares_ground = [&](const Thumbnail& digit) { return cell.has_ground_of(digit); };
            if (!known && !cell.is_plain() && !cell.marked) continue;
            if (!known && !has_known_ground(cell) && std::ranges::none_of(digits, shares_ground)) continue;
            shares.familiar += share;
            if (known && !cell.is_plain()) shares.tiles += share;
        }
        return shares;
    }

    /// Whether blank cells end just where a block's outer line starts. A margin of their colour would end
    /// anywhere, and would run on round the corners.
    [[nodiscard]] bool ends_blank_lines(const Rect& block, Side side) const {
        const Rect blank = outer_line(with_lines(block, side, -1), side);
        const Point along = is_upright(side) ? Point{0, 1} : Point{1, 0};
        const auto is_margin = [&](Point cell) {
            const Thumbnail corner(image_, box_at(cell));
            return corner.is_plain() && has_known_ground(corner);
        };
        if (is_margin(blank.origin() - along) &&
            is_margin(Point{blank.right() - 1, blank.bottom() - 1} + along))
            return false;
        constexpr double reach = 0.15;
        const Rect line = outer_line(block, side);
        const Rect inward = with_lines({0, 0, 1, 1}, side, 1);
        const cv::Point2d outward(inward.x + inward.right() - 1, inward.y + inward.bottom() - 1);
        for (const Point step : points_in(line.size())) {
            const cv::Rect2d box = box_at(line.origin() + step);
            const Thumbnail astride(image_, box - (1 - reach) * box.width * outward);
            if (astride.is_plain()) return false;
        }
        return true;
    }

    const cv::Mat& image_;
    const Geometry& geometry_;
    std::vector<TileLook> looks_;
};

RecurringCells add_cells(TileSet& tiles, const Rect& block) {
    Grid<std::optional<std::size_t>> looks(block.size());
    for (const Point cell : looks.points()) looks[cell] = tiles.add(block.origin() + cell);
    RecurringCells found{tiles.geometry_of(block), Grid<char>(block.size())};
    int like_next = 0;
    for (const Point cell : looks.points()) {
        found.recurs[cell] = static_cast<char>(looks[cell] && tiles.recurs(*looks[cell]));
        const Point next = cell + Point{1, 1};
        if (looks[cell] && looks.contains(next) && looks[next] == looks[cell]) ++like_next;
    }
    found.splits_cells = like_next < 0.08 * block.size().area();
    return found;
}

Rect without_stray_lines(const Grid<char>& recurs) {
    constexpr double least_share = 0.1;
    constexpr int fewest_lines = 4;
    Rect block{0, 0, recurs.width(), recurs.height()};
    for (const Side side : all_sides) {
        while ((is_upright(side) ? block.width : block.height) > fewest_lines) {
            const Rect line = outer_line(block, side);
            int count = 0;
            for (const Point step : points_in(line.size())) count += recurs[line.origin() + step];
            if (count >= least_share * line.size().area()) break;
            block = with_lines(block, side, -1);
        }
    }
    return block;
}

}  // namespace

int RecurringCells::count() const {
    return static_cast<int>(std::count(recurs.begin(), recurs.end(), 1));
}

double RecurringCells::share_within(const Rect& area) const {
    int cells = 0;
    int recurring = 0;
    for (const Point cell : recurs.points()) {
        if (!area.contains(geometry.centre_of(cell))) continue;
        ++cells;
        recurring += recurs[cell];
    }
    return static_cast<double>(recurring) / std::max(1, cells);
}

RecurringCells find_recurring_cells(const cv::Mat& image, const Geometry& geometry, Resizing resizing) {
    TileSet tiles(image, geometry);
    const Rect given{0, 0, geometry.cells().width, geometry.cells().height};
    RecurringCells found = add_cells(tiles, given);
    if (resizing == Resizing::none) return found;
    if (resizing == Resizing::trim_and_grow) {
        const Rect kept = without_stray_lines(found.recurs);
        if (kept != given) return find_recurring_cells(image, tiles.geometry_of(kept), Resizing::grow);
    }
    Rect block = given;
    for (Rect before; block != before;) {
        before = block;
        for (const Side side : all_sides) {
            const int lines = tiles.lines_beyond(block, side);
            block = with_lines(block, side, lines);
            if (lines > 0) add_cells(tiles, outer_line(block, side));
        }
    }
    return block == given ? found : find_recurring_cells(image, tiles.geometry_of(block), Resizing::none);
}

}  // namespace gridpilot
