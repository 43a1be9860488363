#include "games/snake/vision/detector.hpp"

#include <algorithm>
#include <cmath>
#include <opencv2/core.hpp>

#include "games/snake/vision/cell_count.hpp"
#include "games/snake/vision/colour_reader.hpp"
#include "games/snake/vision/field.hpp"
#include "games/snake/vision/known_place.hpp"
#include "vision/main_colours.hpp"
#include "vision/near_fit.hpp"
#include "vision/pixels.hpp"

namespace gridpilot::snake {
namespace {

constexpr double most_misfit = 0.11;
constexpr double most_misfit_within_walls = 0.16;
constexpr double most_unread = 0.35;
/// In square pixels. Any outlined box with a speck in it would pass for a walled board of smaller cells.
constexpr double smallest_letter = 30;

/// One profile's search of one picture under one tint.
struct FieldSearch {
    const cv::Mat& image;
    const Profile& profile;
    Gain gain;
    Palette palette;
    std::optional<Size> board;
    bool presumed;
    std::vector<Rejection>& rejected;

    [[nodiscard]] std::nullopt_t reject(const cv::Rect& field, std::string_view reason) const {
        rejected.push_back({profile.name, from_cv(field), reason});
        return std::nullopt;
    }
};

/// No tint, and each that would turn one of the picture's main colours into the ground's. A night-light only
/// dims, and blue most of all.
std::vector<Gain> gains_to_try(Colour ground, const std::vector<ColourShare>& common) {
    constexpr Gain most{2.F, 1.5F, 1.3F};
    constexpr float least = 0.88F;
    constexpr double unnoticed = 6;
    std::vector<Gain> gains{{1, 1, 1}};
    for (const auto& [colour, share] : common) {
        const auto ratio = [](float wanted, float seen) { return (wanted + 1) / (seen + 1); };
        const Gain gain{ratio(ground.blue, colour.blue), ratio(ground.green, colour.green),
                        ratio(ground.red, colour.red)};
        const bool likely =
            std::ranges::equal(gain, most, [](float g, float limit) { return g > least && g < limit; });
        if (likely && colour_distance(colour, ground) > unnoticed) gains.push_back(gain);
    }
    return gains;
}

/// Whether the cells make a game of snake, rather than some other thing in the same colours.
bool shows_a_game(const Board& board, const Profile& profile) {
    const int heads = count_cells(board, Cell::head);
    const int length = count_cells(board, Cell::body) + heads;
    const int foods = count_cells(board, Cell::food);
    const int cells = board.size().area();
    if (length == 0 || length == cells || heads > 2 || foods > 1 + cells / 8) return false;
    if (count_cells(board, Cell::unknown) > most_unread * cells) return false;
    // Food can be missing for a tick, or hidden; then it takes more of a snake to convince.
    const bool shows_heads = profile.has_look(Cell::head);
    return foods > 0 || profile.snake.border || (length >= 3 && (heads == 1 || !shows_heads));
}

std::optional<Detection> detect_field(const FieldSearch& search, const cv::Rect& field,
                                      std::optional<cv::Size> wall) {
    const int ring = wall ? 1 : 0;
    const SnakeGameRules& rules = search.profile.snake;
    std::optional<CellCount> count;
    if (rules.place) {
        const double pitch = rules.place->size.x / rules.place->cells.width;
        count = count_field_cells(search.image(field), search.palette,
                                  {wall, rules.smooth, {{0.98 * pitch, 1.02 * pitch}}});
    }
    if (!count || count->misfit > most_misfit)
        count = count_field_cells(search.image(field), search.palette, {wall, rules.smooth});
    const double allowed_misfit = wall ? most_misfit_within_walls : most_misfit;
    Sides stops_short;
    if (search.board) {
        const Size given{search.board->width - 2 * ring, search.board->height - 2 * ring};
        if (count && count->misfit <= allowed_misfit)
            stops_short = {.right = count->cells.width != given.width,
                           .bottom = count->cells.height != given.height};
        count = CellCount{given};
    }
    if (!count || count->cells.width < 1 || count->cells.height < 1)
        return search.reject(field, "no cell size fits it");

    if (count->misfit > allowed_misfit) return search.reject(field, "what lies on it fits no grid");

    const Size cells{count->cells.width + 2 * ring, count->cells.height + 2 * ring};
    Detection detection{.profile = std::make_shared<Profile>(search.profile),
                        .geometry = grid_over(field, cells, ring),
                        .lighting = {.gain = search.gain},
                        .stops_short = stops_short};
    const RealPoint pitch = detection.geometry.pitch();
    if (wall && pitch.x * pitch.y < smallest_letter) return search.reject(field, "its cells are too small");
    if (wall && search.presumed && wall->width > 3 * pitch.x)
        return search.reject(field, "its wall is a page");
    const Board board = make_reader(detection)->read(search.image).board;
    if (!shows_a_game(board, search.profile)) return search.reject(field, "its cells do not make up a game");
    // Any blot in the snake's colour would do, if strange cells were allowed too and nothing else were asked.
    const bool in_terminal = wall && pitch.y > 1.3 * pitch.x;
    if (search.presumed && !in_terminal && count_cells(board, Cell::food) == 0 &&
        count_cells(board, Cell::unknown) > 0)
        return search.reject(field, "it has strange cells and no food");
    if (wall && count_cells(board, Cell::wall) < cells.width + cells.height)
        return search.reject(field, "its wall is broken");
    detection.score =
        1 - count->misfit - static_cast<double>(count_cells(board, Cell::unknown)) / cells.area();
    return detection;
}

/// A quick way to turn down a page: text and pictures are full of colours that the profile does not have.
bool is_mostly_known(const cv::Mat& field, const Palette& palette) {
    constexpr int across = 24;
    int unknown = 0;
    for (const Point at : points_in({across, across})) {
        const auto& pixel = field.at<cv::Vec4b>((2 * at.y + 1) * field.rows / (2 * across),
                                                (2 * at.x + 1) * field.cols / (2 * across));
        unknown += palette.of(pixel).material == Material::other ? 1 : 0;
    }
    return unknown <= most_unread * across * across;
}

std::optional<Detection> detect_field(const FieldSearch& search, const cv::Rect& field) {
    if (!is_mostly_known(search.image(field), search.palette))
        return search.reject(field, "too much of it has other colours");
    if (search.profile.has_look(Cell::wall)) {
        const std::optional<cv::Size> wall = wall_around(search.image, search.palette, field);
        if (auto walled = wall ? detect_field(search, field, wall) : std::nullopt) return walled;
    }
    return search.profile.snake.border ? search.reject(field, "it has no wall")
                                       : detect_field(search, field, std::nullopt);
}

/// On a page of the snake's own colour, a field spills over the board's edge; then only its ground shows
/// that.
std::optional<Detection> detect_unspilt(const FieldSearch& search, const cv::Rect& field, cv::Point seed) {
    const cv::Rect ground = grow_field(search.image, search.palette, seed, false);
    const bool all_round = ground.x > field.x && ground.y > field.y && ground.br().x < field.br().x &&
                           ground.br().y < field.br().y;
    return all_round ? detect_field(search, ground) : std::nullopt;
}

void search_fields(const FieldSearch& search, std::vector<Detection>& found) {
    for (const auto& [field, seed] : find_fields(search.image, search.palette)) {
        // A wall leaves no doubt where the field ends.
        if (search.profile.snake.border) {
            if (auto walled = detect_field(search, field)) found.push_back(std::move(*walled));
            continue;
        }
        const bool fills_page = field.width == search.image.cols || field.height == search.image.rows;
        std::optional<Detection> detection = fills_page ? detect_unspilt(search, field, seed) : std::nullopt;
        if (!detection) detection = detect_field(search, field);
        if (!detection && !fills_page) detection = detect_unspilt(search, field, seed);
        if (detection) found.push_back(std::move(*detection));
    }
}

/// A part of a board can fit as well as the whole, so size counts. Rounded, so that an earlier profile wins a
/// near tie.
int rank_of(const Detection& detection) {
    return cvRound(50 * detection.score + 2 * std::log2(detection.geometry.bounds().size().area()));
}

/// The best of the detections of each place, best first.
std::vector<Detection> best_of_each_place(std::vector<Detection> found) {
    std::ranges::stable_sort(found, std::ranges::greater(), rank_of);
    std::vector<Detection> kept;
    for (Detection& detection : found) {
        const auto overlaps = [&](const Detection& better) {
            return !better.geometry.bounds().overlap(detection.geometry.bounds()).empty();
        };
        if (std::ranges::none_of(kept, overlaps)) kept.push_back(std::move(detection));
    }
    return kept;
}

/// In the whole picture, since a region may cut through a board too.
void check_edges(const cv::Mat& image, Detection& detection) {
    const Profile& profile = *detection.profile;
    const Palette palette(swatches_of(profile), profile.tolerance.face, detection.lighting.gain);
    const Sides open = open_sides_of(image, palette, detection.geometry.bounds(), profile.snake.border);
    const Sides& given = detection.stops_short;
    detection.cut_off = {open.left, open.top, open.right || given.right, open.bottom || given.bottom};
}

}  // namespace

Candidates find_boards(const cv::Mat& image, std::span<const Profile> profiles, const SearchHints& hints) {
    const Rect part = part_within(image, hints.region);
    if (part.empty()) return {};
    const cv::Mat pixels = crop(image, part);
    ColourTally tally;
    tally.add(pixels, {}, 8);
    const std::vector<ColourShare> common = tally.main_colours(0.01);
    const std::vector<ColourShare> flats = tally.main_colours(0.0005);

    for (const Profile& profile : profiles) {
        const std::optional<Detection> known = board_at_known_place(image, profile, profiles.size() > 1);
        const Rect bounds = known ? known->geometry.bounds().grown(-2) : Rect{};
        if (known && part.overlap(bounds) == bounds &&
            hints.board.value_or(known->geometry.cells()) == known->geometry.cells())
            return {{*known}};
    }

    std::vector<Detection> found;
    std::vector<Rejection> rejected;
    for (const Profile& profile : profiles) {
        if (profile.game != Game::snake) continue;
        const std::vector<Swatch> swatches = swatches_of(profile);
        if (swatches.empty()) continue;
        for (const Gain& gain : gains_to_try(swatches[0].colour, common)) {
            const FieldSearch search{pixels,      profile,
                                     gain,        Palette(swatches, profile.tolerance.face, gain),
                                     hints.board, is_presumed(profile, profiles),
                                     rejected};
            // Even a small board has more flat ground or snake than this.
            const auto is_on_board = [&](const ColourShare& flat) {
                const Material material =
                    search.palette.pure({flat.colour.blue, flat.colour.green, flat.colour.red, 0});
                return material == Material::ground || material == Material::body;
            };
            if (std::ranges::any_of(flats, is_on_board)) search_fields(search, found);
        }
    }
    found = best_of_each_place(std::move(found));
    for (Detection& detection : found) {
        detection.geometry = detection.geometry.shifted({1.0 * part.x, 1.0 * part.y});
        check_edges(image, detection);
    }
    for (Rejection& rejection : rejected) rejection.place = rejection.place.shifted(part.origin());
    return {std::move(found), std::move(rejected)};
}

}  // namespace gridpilot::snake
