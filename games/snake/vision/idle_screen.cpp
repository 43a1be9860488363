#include "games/snake/vision/idle_screen.hpp"

#include <algorithm>
#include <cmath>
#include <opencv2/core.hpp>

#include "board/text.hpp"
#include "games/snake/vision/chequered_board.hpp"
#include "games/snake/vision/colour_reader.hpp"
#include "games/snake/vision/detector.hpp"
#include "games/snake/vision/field.hpp"
#include "games/snake/vision/known_place.hpp"
#include "vision/main_colours.hpp"
#include "vision/near_fit.hpp"
#include "vision/pixels.hpp"

namespace gridpilot::snake {
namespace {

constexpr int least_idle_side = 80;

/// Whether a field is blank but for something in the mark's colour, which is centred and clear of the edges.
bool has_centred_mark(const cv::Mat& field, const Palette& palette) {
    cv::Rect mark;
    int ground = 0;
    for (const Point at : points_in({field.cols, field.rows})) {
        const Material material = palette.pure(field.at<cv::Vec4b>(at.y, at.x));
        ground += material == Material::ground ? 1 : 0;
        const bool in_corner = std::min(at.x, field.cols - at.x) < field.cols / 20 &&
                               std::min(at.y, field.rows - at.y) < field.rows / 20;
        if (material == Material::wall && !in_corner) mark |= cv::Rect(at.x, at.y, 1, 1);
    }
    const cv::Point off_centre = (mark.tl() + mark.br() - cv::Point(field.size())) / 2;
    return ground >= 0.7 * static_cast<double>(field.total()) && mark.width >= field.cols / 20 &&
           mark.width < field.cols - 2 && mark.height < 0.7 * field.rows &&
           std::abs(off_centre.x) <= 2 + field.cols / 25 && std::abs(off_centre.y) <= field.rows / 6;
}

bool is_click(const Step& step) {
    return std::holds_alternative<ClickStep>(step);
}

/// A menu has no board to go by, so the window must bear the profile's name, less any "-variant", and keys
/// alone must start the game.
bool is_own_menu(const Profile& profile, std::string_view title) {
    return (lower_case(profile.name) + "-").starts_with(lower_case(title) + "-") &&
           !profile.controls.start.empty() && std::ranges::none_of(profile.controls.start, is_click);
}

/// Two colours are all that is known of an idle screen, and many a page has them. So where only the pixels
/// speak for a profile, its screen must be a panel within the window, and the mark a button that it clicks.
bool is_start_panel(const Profile& profile, const cv::Rect& field, const cv::Mat& image) {
    const cv::Rect inner(1, 1, image.cols - 2, image.rows - 2);
    return (field & inner) == field && std::ranges::any_of(profile.controls.start, is_click);
}

std::optional<cv::Rect> find_idle_screen(const cv::Mat& image, const Profile& profile, std::string_view title,
                                         bool presumed) {
    if (!profile.snake.idle || profile.snake.place) return std::nullopt;
    const IdleScreen& idle = *profile.snake.idle;
    // As a wall, the mark is no part of the field, and so a page of its colour is not either.
    std::vector<Swatch> swatches{{Material::wall, idle.mark}};
    for (const Colour colour : idle.ground) swatches.push_back({Material::ground, colour});
    const Palette palette(swatches, profile.tolerance.face / 2);

    for (const Field& field : find_fields(image, palette, Material::wall)) {
        const auto [shorter, longer] = std::minmax(field.bounds.width, field.bounds.height);
        if (shorter < least_idle_side) continue;
        if (is_own_menu(profile, title)) return cv::Rect({}, image.size());
        if (presumed && !is_start_panel(profile, field.bounds, image)) continue;
        if (longer <= 2 * shorter && has_centred_mark(image(field.bounds), palette)) return field.bounds;
    }
    return std::nullopt;
}

/// Brightens the picture by as much as would turn one of its main colours into the ground's.
std::optional<cv::Rect> find_dimmed_board(const cv::Mat& image, const Profile& profile,
                                          const std::vector<ColourShare>& common) {
    constexpr double same_hue_within = 14;
    const std::vector<Swatch> swatches = swatches_of(profile);
    if (swatches.empty() || (profile.controls.restart.empty() && profile.controls.dialog.empty()))
        return std::nullopt;
    const Colour ground = swatches[0].colour;
    for (const ColourShare& dimmed : common) {
        const double gain = colour_distance(ground, {}) / std::max(1.0, colour_distance(dimmed.colour, {}));
        const cv::Vec4b restored =
            cv::Vec4d(dimmed.colour.blue, dimmed.colour.green, dimmed.colour.red) * gain;
        if (gain < 1.2 || gain > 4 || colour_distance(colour_of(restored), ground) > same_hue_within)
            continue;
        const cv::Mat bright = image * gain;
        for (const Detection& board : find_boards(bright, {&profile, 1}).boards) {
            const Rect bounds = board.geometry.bounds();
            if (count_cells(make_reader(board)->read(bright).board, Cell::food) == 0) continue;
            return to_cv(bounds);
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<IdleScreen> idle_screen_of(const cv::Mat& board) {
    if (board.rows < 4) return std::nullopt;
    const cv::Rect middle(0, board.rows / 4, board.cols, board.rows / 2);
    cv::Mat outer(board.size(), CV_8U, cv::Scalar(255));
    outer(middle) = 0;
    IdleScreen idle;
    for (const ColourShare& main : main_colours(board, 0.01, outer)) idle.ground.push_back(main.colour);

    // The mark stands out more than a dimmed snake does, or the soft edges of its own letters.
    double strongest = 30;
    bool marked = false;
    for (const ColourShare& main : main_colours(board(middle), 0.003)) {
        double contrast = 1000;
        for (const Colour ground : idle.ground)
            contrast = std::min(contrast, colour_distance(main.colour, ground));
        const double weight = contrast * std::sqrt(std::min(main.share / 0.03, 1.0));
        if (weight <= strongest) continue;
        strongest = weight;
        idle.mark = main.colour;
        marked = true;
    }
    return marked && !idle.ground.empty() ? std::optional(idle) : std::nullopt;
}

std::optional<WeakDetection> find_idle_board(const cv::Mat& image, std::span<const Profile> profiles,
                                             const Search& search, const Detection* best) {
    constexpr double score = 0.5;  // Below a profile that knows most of a grid's cells.
    const cv::Rect part = to_cv(part_within(image, search.hints.region));
    // A menu may show a strip of ground that passes for a part of another game's board.
    if ((best != nullptr && !best->occluded_sides.any()) || part.empty()) return std::nullopt;
    ColourTally tally;
    tally.add(image(part), {}, 8);
    const std::vector<ColourShare> common = tally.main_colours(0.01);
    for (const Profile& profile : profiles) {
        if (profile.game != Game::snake) continue;
        if (const auto known =
                search.hints.region ? std::nullopt : game_at_known_place(image, profile, search.title))
            return WeakDetection{*known};
        const bool presumed = is_presumed(profile, profiles);
        if (std::optional<Detection> board = find_chequered_board(image(part), profile)) {
            board->geometry = board->geometry.shifted({1.0 * part.x, 1.0 * part.y});
            const bool is_named = lower_case(search.title).find(profile.game.name) != std::string::npos;
            if (!presumed || is_named || keeps_hue(board->lighting.gain)) return WeakDetection{*board};
        }
        if (best != nullptr) continue;
        std::optional<cv::Rect> found = find_idle_screen(image(part), profile, search.title, presumed);
        if (!found) found = find_dimmed_board(image(part), profile, common);
        if (!found) continue;
        const cv::Rect2d board = *found + part.tl();
        return WeakDetection{
            {.profile = std::make_shared<Profile>(profile),
             .geometry = Geometry::regular({board.x, board.y}, {board.width, board.height}, {1, 1}),
             .score = score,
             .idle = true}};
    }
    return std::nullopt;
}

}  // namespace gridpilot::snake
