#include "games/snake/vision/footprint.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace gridpilot::snake {
namespace {

/// In cells, from a middle line: within the thinnest tail, and outside a tongue.
constexpr double probe_offset = 0.15;

}  // namespace

int snake_cells_in(const Board& board) {
    return static_cast<int>(std::ranges::count_if(board, shows_snake));
}

void Footprint::update(const Seen& seen) {
    const Profile& profile = *seen.detection.profile;
    const bool is_new_look = std::exchange(looks_, profile.looks.size()) != profile.looks.size() ||
                             detection_.profile != seen.detection.profile ||
                             detection_.lighting != seen.detection.lighting;
    if (is_new_look) palette_.reset();
    if (is_new_look && profile.snake.smooth)
        palette_.emplace(swatches_of(profile), profile.tolerance.face, seen.detection.lighting.gain);
    const bool has_moved = detection_.geometry != seen.detection.geometry;
    detection_ = seen.detection;
    pixels_ = seen.frame.pixels;
    time_ = seen.frame.time;
    before_ = std::exchange(cells_, seen.board);
    if (has_moved || !palette_) before_ = palette_ ? Board() : seen.before;
    if (!palette_) return;

    for (const Point cell : cells_.points()) {
        if (cells_[cell] != Cell::wall) cells_[cell] = kind_in_middle(cell);
    }
    // A small or hollow food may have nothing in its middle.
    if (count_cells(cells_, Cell::food) == 0) {
        for (const Point cell : cells_showing(seen.board, Cell::food)) {
            if (cells_[cell] == Cell::empty) cells_[cell] = Cell::food;
        }
    }
    take_in_other_colours();
}

// White eyes are known on a snake of any colour, and so may be a few of its shades.
void Footprint::take_in_other_colours() {
    constexpr int most_fruits = 5;
    const int known = snake_cells_in(cells_);
    const auto is_in_row_of_food = [this](Point cell) {
        return cells_[cell] == Cell::food && std::ranges::any_of(all_directions, [&](Direction side) {
                   return cells_.contains(cell + step_of(side)) && cells_[cell + step_of(side)] == Cell::food;
               });
    };
    has_colour_of_food_ = std::ssize(cells_.points_where(is_in_row_of_food)) >= std::max(2, known);
    std::vector<Point> strange = cells_showing(cells_, Cell::unknown);
    const int unread = static_cast<int>(strange.size());
    const bool is_overlaid =
        std::erase_if(strange, [this](Point cell) { return !has_bare_corner(cell); }) > 2;
    has_known_colours_ = !has_colour_of_food_ && known > 1 &&
                         unread <= (is_overlaid ? 8 * known : std::max(most_fruits, known / 4));
    if (has_known_colours_) return;
    for (const Point cell : strange) cells_[cell] = Cell::body;
    if (has_colour_of_food_) std::ranges::replace(cells_, Cell::food, Cell::body);
}

// A picture that is laid over the board leaves none.
bool Footprint::has_bare_corner(Point cell) const {
    constexpr double corner = 0.45;
    return std::ranges::any_of(
        std::array<RealPoint, 4>{
            {{-corner, -corner}, {corner, -corner}, {-corner, corner}, {corner, corner}}},
        [&](RealPoint at) { return material_at(cell, at) == Material::ground; });
}

Material Footprint::material_at(Point cell, RealPoint from_middle) const {
    const auto place = [](const std::vector<double>& edges, int index, double offset) {
        return cvFloor(edges[index] + (0.5 + offset) * (edges[index + 1] - edges[index]));
    };
    const int x = place(detection_.geometry.column_edges, cell.x, from_middle.x);
    const int y = place(detection_.geometry.row_edges, cell.y, from_middle.y);
    if (x < 0 || y < 0 || x >= pixels_.cols || y >= pixels_.rows) return Material::other;
    const Material material = palette_->of(pixels_.at<cv::Vec4b>(y, x)).material;
    return material == Material::head || material == Material::eye ? Material::body : material;
}

Cell Footprint::kind_in_middle(Point cell) const {
    std::array<int, static_cast<int>(Material::wall) + 1> counts{};
    for (const Point probe : points_in({3, 3}))
        ++counts[static_cast<int>(
            material_at(cell, {(probe.x - 1) * probe_offset, (probe.y - 1) * probe_offset}))];
    const auto count = [&](Material material) { return counts[static_cast<int>(material)]; };
    // A thin tail cuts the corner of a cell, and so covers only three of the probes.
    if (count(Material::ground) > 4 && count(Material::body) < 3) return Cell::empty;
    if (count(Material::food) > std::max(count(Material::body), 1)) return Cell::food;
    return count(Material::body) > 1 ? Cell::body : Cell::unknown;
}

double Footprint::reach(Point cell, Direction move) const {
    if (!palette_) return may_be_snake(cells_[cell]) ? 1 : 0;
    constexpr int steps = 20;
    constexpr int widest_gap = 3;  // Between segments, or across an outline.
    const Point way = step_of(move);
    int reached = 0;
    for (int step = 0; step < steps && step - reached <= widest_gap; ++step) {
        const double along = (step + 0.5) / steps - 0.5;
        int covered = 0;
        for (const double across : {-probe_offset, 0.0, probe_offset}) {
            const Material material =
                material_at(cell, {along * way.x + across * way.y, along * way.y + across * way.x});
            const bool is_its_own = material == Material::food ? has_colour_of_food_ : !has_known_colours_;
            covered += material == Material::body || (material != Material::ground && is_its_own) ? 1 : 0;
        }
        if (covered > 1) reached = step + 1;
    }
    return static_cast<double>(reached) / steps;
}

}  // namespace gridpilot::snake
