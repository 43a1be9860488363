#include "games/snake/learn/board_from_motion.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "board/limits.hpp"
#include "board/text.hpp"
#include "games/snake/learn/lattice.hpp"
#include "games/snake/vision/cell_count.hpp"
#include "games/snake/vision/field.hpp"
#include "vision/blobs.hpp"
#include "vision/main_colours.hpp"
#include "vision/pixels.hpp"

namespace gridpilot::snake {
namespace {

/// Only the middle of a cell is read: grid lines, glows and large sprites reach into the rest.
constexpr double learnt_inset = 0.25;
constexpr int fewest_cells_across = 4;
constexpr int least_gliding_pitch = 12;
constexpr double least_usual_pitch = 7.5;
constexpr int most_tiny_cells = 80;
constexpr double narrowest_field = 48;  // Pixels. Less is a sprite with something astir in it.
constexpr double same_colour = 22;
constexpr double same_shading = 45;
/// A page may be only a little lighter than its board.
constexpr double field_tolerance = 0.6;

struct MotionColours {
    std::vector<Colour> ground;  ///< The commonest first.
    std::vector<Colour> snake;
};

double step_length(const Motion& motion) {
    return std::abs(motion.fronts.back() - motion.fronts.front()) /
           static_cast<double>(motion.fronts.size() - 1);
}

int thickness_of(const Motion& motion) {
    return motion.is_upright() ? motion.lane.width : motion.lane.height;
}

cv::Rect grown_within(const cv::Rect& box, cv::Size by, const cv::Mat& picture) {
    return (box - cv::Point(by) + by + by) & cv::Rect({}, picture.size());
}

/// What the front has passed over, with the grid lines that cross it.
cv::Rect swept_by(const Motion& motion) {
    const auto [from, to] = std::minmax(motion.fronts.front(), motion.fronts.back());
    const cv::Rect& lane = motion.lane;
    return motion.is_upright() ? cv::Rect(lane.x, from, lane.width, to - from)
                               : cv::Rect(from, lane.y, to - from, lane.height);
}

/// The lane's surroundings, and a mask of those that are not the lane.
std::pair<cv::Mat, cv::Mat> beside_lane(const Motion& motion, const cv::Mat& picture) {
    const int cell = std::max(thickness_of(motion), cvRound(step_length(motion)));
    const cv::Rect around = grown_within(swept_by(motion), {3 * cell, 3 * cell}, picture);
    cv::Mat mask(around.size(), CV_8U, cv::Scalar(255));
    mask((motion.lane & around) - around.tl()) = 0;
    return {picture(around), mask};
}

/// How much of the surroundings has the colours that the swept cells have in one picture.
double abundance_in(const Motion& motion, const cv::Mat& picture) {
    const auto [around, mask] = beside_lane(motion, picture);
    double sum = 0;
    for (const ColourShare& swept : main_colours(picture(swept_by(motion)), 0.05))
        sum += swept.share * cv::countNonZero(pixels_like(around, swept.colour, same_colour / 2) & mask);
    return sum;
}

/// A head covers the ground and a tail uncovers it, and nothing but the colours tells which this is.
bool seems_a_head(const Motion& motion) {
    return abundance_in(motion, motion.first) >= abundance_in(motion, motion.last);
}

/// Whether a colour is the ground's with a little of the snake's in it, as in a glow or a shadow.
bool is_faint(Colour colour, Colour ground, Colour snake) {
    const double whole = colour_distance(ground, snake);
    const double near = colour_distance(ground, colour);
    return near < whole / 2 && near + colour_distance(colour, snake) < 1.1 * whole;
}

/// `bare` is the picture in which the swept cells are taken to be empty.
MotionColours colours_of(const Motion& motion, const cv::Mat& bare) {
    MotionColours colours;
    const auto [around, mask] = beside_lane(motion, bare);
    std::vector<Colour> plain;
    for (const ColourShare& swept : main_colours(bare(swept_by(motion)), 0.006)) {
        // A food that was eaten on the way lies nowhere else.
        if (cv::countNonZero(pixels_like(around, swept.colour) & mask) < thickness_of(motion)) continue;
        colours.ground.push_back(swept.colour);
        if (swept.share > 0.15) plain.push_back(swept.colour);
    }
    // In the picture in which they are the snake's, or in both where the snake has left the lane's far end.
    const cv::Mat changed = changed_pixels(motion.first(motion.lane), motion.last(motion.lane));
    ColourTally tally;
    tally.add(motion.last(motion.lane), changed);
    if (bare.data == motion.last.data) tally.add(motion.first(motion.lane), changed);
    std::vector<ColourShare> moving = tally.main_colours(0.01);
    std::erase_if(moving, [&](const ColourShare& seen) {
        return is_among(seen.colour, plain, same_colour) ||
               (seen.share < 0.1 && is_among(seen.colour, colours.ground, same_colour));
    });
    for (const ColourShare& seen : moving) {
        const auto outshines = [&](const ColourShare& other) {
            return !plain.empty() && other.share > seen.share / 2 &&
                   is_faint(seen.colour, plain[0], other.colour);
        };
        if (seen.share > 0.12 * moving[0].share && std::ranges::none_of(moving, outshines))
            colours.snake.push_back(seen.colour);
    }
    return colours;
}

std::vector<Swatch> swatches_for(const std::vector<Colour>& colours, Material material,
                                 std::vector<Swatch> more = {}) {
    for (const Colour colour : colours) more.push_back({material, colour});
    return more;
}

/// A gradient's furthest shades are only at the rim.
std::vector<ColourShare> shades_of(const cv::Mat& field) {
    constexpr int inset = 2;  // Past a soft edge.
    std::vector<ColourShare> shades = main_colours(field, 0.01);
    if (std::min(field.rows, field.cols) <= 2 * inset) return shades;
    for (const cv::Mat& line : {field.row(inset), field.row(field.rows - 1 - inset), field.col(inset),
                                field.col(field.cols - 1 - inset)})
        std::ranges::copy(main_colours(line, 0.3), std::back_inserter(shades));
    return shades;
}

/// Grows it again for as long as it shows more shades of the ground, as a gradient or a texture does.
cv::Rect field_around(const Motion& motion, MotionColours& colours, const SearchHints& hints) {
    constexpr std::size_t most_shades = 32;
    const cv::Rect area = to_cv(part_within(motion.last, hints.region));
    const cv::Rect swept = swept_by(motion);
    const cv::Point seed = (swept.tl() + swept.br()) / 2;
    if (!area.contains(seed)) return {};
    cv::Mat bare = motion.last.clone();
    const Colour main = colours.ground[0];
    bare(motion.lane) = cv::Scalar(main.blue, main.green, main.red, 255);
    cv::Rect field;
    for (std::size_t known = 0; known < colours.ground.size();) {
        known = colours.ground.size();
        const Palette palette(swatches_for(colours.ground, Material::ground), field_tolerance);
        field = grow_field(bare(area), palette, seed - area.tl()) + area.tl();
        for (const ColourShare& shade : shades_of(bare(field))) {
            if (colours.ground.size() < most_shades &&
                !is_among(shade.colour, colours.ground, same_colour / 4) &&
                is_among(shade.colour, colours.ground, same_shading) &&
                !is_among(shade.colour, colours.snake, same_shading))
                colours.ground.push_back(shade.colour);
        }
    }
    return field;
}

/// A frame in the colour of the grid's lines does not stop a field, which then runs out into the page.
cv::Rect ruled_part_of(const cv::Rect& field, const Motion& motion) {
    if (motion.glides || field.width < 0.9 * motion.last.cols) return field;
    for (const GridProposal& grid : propose_ruled_grids(motion.last, {.region = from_cv(field)})) {
        const cv::Rect bounds = to_cv(grid.geometry.bounds()) & field;
        if (std::abs(grid.geometry.pitch().x - step_length(motion)) <= 1 &&
            2 * (bounds & motion.lane).area() > motion.lane.area())
            return bounds;
    }
    return field;
}

/// By how the things on the field lie, for what a step cannot say.
std::optional<Size> cells_by_things(const cv::Mat& field, const MotionColours& colours,
                                    const CountClues& clues) {
    std::vector<Swatch> swatches =
        swatches_for(colours.snake, Material::body, swatches_for(colours.ground, Material::ground));
    for (const ColourShare& thing : main_colours(field, 0.0003)) {
        if (!is_among(thing.colour, colours.ground, 2 * same_shading) &&
            !is_among(thing.colour, colours.snake, same_shading))
            swatches.push_back({Material::food, thing.colour});
    }
    const std::optional<CellCount> count = count_field_cells(field, Palette(swatches), clues);
    return count ? std::optional(count->cells) : std::nullopt;
}

/// `depth` is how far the front lies ahead of its cell's middle.
Lattice lattice_along(const Motion& motion, const cv::Rect& field, double depth) {
    const bool upright = motion.is_upright();
    const int sign = step_of(motion.way).x + step_of(motion.way).y;
    return lattice_on({upright ? field.y : field.x, upright ? field.height : field.width,
                       motion.fronts.back() - sign * depth, step_length(motion),
                       1.0 / static_cast<double>(motion.fronts.size() - 1)});
}

Lattice lattice_along(const Motion& motion, const cv::Rect& field) {
    return lattice_along(motion, field, std::min<double>(thickness_of(motion), step_length(motion)) / 2);
}

AxisSight sight_across(const Motion& motion, const cv::Rect& field, double pitch) {
    const bool upright = motion.is_upright();
    return {upright ? field.x : field.y, upright ? field.width : field.height,
            (upright ? motion.lane.x : motion.lane.y) + thickness_of(motion) / 2.0, pitch};
}

/// Along the motion, and across it as if the cells were square.
std::pair<Lattice, Lattice> lattices_of(const Motion& motion, const cv::Rect& field) {
    const auto with_across = [&](const Lattice& along) {
        return std::pair(along, lattice_on(sight_across(motion, field, along.pitch)));
    };
    const auto misfit = [&](const std::pair<Lattice, Lattice>& both) {
        return std::pair(!both.first.fills_field, std::abs(both.first.pitch - step_length(motion)));
    };
    const double length = std::max<double>(thickness_of(motion), step_length(motion));
    // A figure may fill its cell lengthwise, or be as long as it is thick, be that with a gap or a glow.
    return std::ranges::min(with_across(lattice_along(motion, field)),
                            with_across(lattice_along(motion, field, length / 2)), {}, misfit);
}

std::optional<Geometry> geometry_of(const Lattice& along, const Lattice& across, bool upright) {
    const Lattice& x = upright ? across : along;
    const Lattice& y = upright ? along : across;
    if (std::min(x.cells, y.cells) < fewest_cells_across || std::max(x.cells, y.cells) > limits::board_side)
        return std::nullopt;
    return Geometry::regular({x.start, y.start}, {x.pitch, y.pitch}, {x.cells, y.cells});
}

std::optional<Geometry> geometry_on(const Motion& motion, const cv::Rect& field, const MotionColours& colours,
                                    const SearchHints& hints) {
    const double thickness = thickness_of(motion);
    // A strip is a browser's row of tabs, say, with a wheel that turns while a page loads.
    const auto [shorter, longer] = std::minmax(field.width, field.height);
    if (shorter < std::max(narrowest_field, fewest_cells_across * thickness * 2 / 3) || longer > 5 * shorter)
        return std::nullopt;
    if (hints.board) return grid_over(field, *hints.board, 0);
    if (!motion.glides) {
        const auto [along, across] = lattices_of(motion, field);
        // A shimmer that crosses some writing has such small steps, on so wide a field.
        if (along.pitch < least_usual_pitch && along.cells > most_tiny_cells) return std::nullopt;
        return geometry_of(along, across, motion.is_upright());
    }
    const double widest_pitch = 2 * thickness;
    const std::optional<Size> cells = cells_by_things(
        motion.last(field), colours, {.smooth = true, .pitch = {{0.75 * thickness, widest_pitch}}});
    if (!cells) return std::nullopt;
    // Only the count across the motion can be seen, since the snake is between two cells along it.
    const double pitch =
        motion.is_upright() ? 1.0 * field.width / cells->width : 1.0 * field.height / cells->height;
    // On finer cells, or so thin for its cells, it is more likely a shimmer in some writing.
    if (pitch < least_gliding_pitch || pitch > widest_pitch) return std::nullopt;
    const auto lattice = [pitch](int start, int length) {
        const int count = cvRound(length / pitch);
        return Lattice{1.0 * start, 1.0 * length / std::max(count, 1), count};
    };
    return geometry_of(lattice(field.x, field.width), lattice(field.y, field.height), false);
}

/// Towards the further side, if the cells across the motion are in doubt.
std::optional<Direction> turn_to_measure(const Motion& motion, const cv::Rect& field) {
    if (motion.glides || lattices_of(motion, field).second.fills_field) return std::nullopt;
    const AxisSight sight = sight_across(motion, field, 0);
    const bool is_near_start = 2 * (sight.middle - sight.start) < sight.length;
    if (motion.is_upright()) return is_near_start ? Direction::right : Direction::left;
    return is_near_start ? Direction::down : Direction::up;
}

/// The way that it has gone is known to a pixel, and a field of many small cells multiplies that doubt.
bool needs_more_steps(const Motion& motion, const cv::Rect& field) {
    constexpr double cells_to_spare = 8;
    const double step = step_length(motion);
    if (motion.glides) return false;
    const bool upright = motion.is_upright();
    const double cells = (upright ? field.height : field.width) / step;
    const double passed = (motion.fronts.back() - (upright ? field.y : field.x)) / step;
    const double room = motion.fronts.back() > motion.fronts.front() ? cells - passed : passed;
    return room > cells_to_spare && 3 * cells > step * static_cast<double>(motion.fronts.size() - 1);
}

std::optional<MovingSnake> board_on(const Motion& motion, const cv::Mat& bare, const SearchHints& hints) {
    MotionColours colours = colours_of(motion, bare);
    if (colours.ground.empty() || colours.snake.empty()) return std::nullopt;
    const cv::Rect field = ruled_part_of(field_around(motion, colours, hints), motion);
    const std::optional<Geometry> geometry = geometry_on(motion, field, colours, hints);
    spdlog::debug("Something {} by {:.1f} pixels at {}, on a field of {} at {}",
                  motion.glides ? "glides" : "steps", step_length(motion),
                  to_text(from_cv(motion.lane).origin()), to_text(from_cv(field).size()),
                  to_text(from_cv(field).origin()));
    if (!geometry) return std::nullopt;

    Profile profile{.game = Game::snake, .inset = learnt_inset};
    for (const Colour colour : colours.ground) {
        if (!is_among(colour, colours.snake, same_colour))
            profile.looks.push_back(plain_look(Cell::empty, colour));
    }
    for (const Colour colour : colours.snake) profile.looks.push_back(plain_look(Cell::body, colour));
    profile.snake.smooth = motion.glides;
    profile.snake.by_colour = !motion.glides;
    const double pitch = motion.is_upright() ? geometry->pitch().y : geometry->pitch().x;
    profile.snake.tick =
        std::chrono::ceil<std::chrono::milliseconds>(motion.interval * (pitch / step_length(motion)));
    return MovingSnake{profile, *geometry, field, hints.board ? std::nullopt : turn_to_measure(motion, field),
                       !hints.board && needs_more_steps(motion, field)};
}

}  // namespace

Look plain_look(Cell cell, Colour colour) {
    return {.cell = cell, .figure = Figure{.face = colour}};
}

std::vector<Motion> with_lone_tails_last(std::vector<Motion> motions) {
    std::vector<cv::Rect> head_lanes;
    for (const Motion& motion : motions) {
        if (motion.glides || seems_a_head(motion)) head_lanes.push_back(motion.lane);
    }
    std::stable_partition(motions.begin(), motions.end(), [&](const Motion& motion) {
        return std::ranges::any_of(head_lanes,
                                   [&](const cv::Rect& lane) { return !(lane & motion.lane).empty(); });
    });
    return motions;
}

std::optional<MovingSnake> board_from_motion(const Motion& motion, const SearchHints& hints) {
    const bool is_head = seems_a_head(motion);
    if (auto found = board_on(motion, is_head ? motion.first : motion.last, hints)) return found;
    return board_on(motion, is_head ? motion.last : motion.first, hints);
}

bool measure_turn(MovingSnake& snake, const Motion& motion) {
    const cv::Point middle = (motion.lane.tl() + motion.lane.br()) / 2;
    if (motion.glides || motion.way != snake.turn_to_measure || !snake.field.contains(middle)) return false;
    const bool upright = motion.is_upright();
    const Geometry& known = snake.geometry;
    const Lattice across = upright ? Lattice{known.origin().x, known.pitch().x, known.cells().width}
                                   : Lattice{known.origin().y, known.pitch().y, known.cells().height};
    const std::optional<Geometry> geometry = geometry_of(lattice_along(motion, snake.field), across, upright);
    if (geometry) snake.geometry = *geometry;
    return geometry.has_value();
}

}  // namespace gridpilot::snake
