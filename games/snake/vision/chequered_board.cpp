#include "games/snake/vision/chequered_board.hpp"

#include <algorithm>
#include <map>

#include "games/snake/vision/cell_count.hpp"
#include "games/snake/vision/plain_boards.hpp"
#include "vision/main_colours.hpp"

namespace gridpilot::snake {
namespace {

constexpr int least_pitch_of_chequer = 8;
constexpr double most_hidden_in_play = 0.2;  // Of the cells' corners: more than a hint or a bent snake hides.
constexpr double most_hidden = 0.65;
constexpr float least_dimming = 2;

struct Chequer {
    Colour light;
    double hidden = 0;
};

/// It looks near the top corners of the cells, which a snake and its shadow leave free.
std::optional<Chequer> chequer_on(const cv::Mat& image, const Geometry& grid) {
    std::array<std::map<std::array<uchar, 3>, int>, 2> counts;
    for (const Point cell : points_in(grid.cells())) {
        for (const double across : {0.09, 0.91}) {
            const auto& pixel =
                image.at<cv::Vec4b>(cvFloor(grid.row_edges[cell.y] + 0.09 * grid.pitch().y),
                                    cvFloor(grid.column_edges[cell.x] + across * grid.pitch().x));
            ++counts[(cell.x + cell.y) % 2][{pixel[2], pixel[1], pixel[0]}];
        }
    }
    const auto commonest = [&](int parity) {
        return *std::ranges::max_element(counts[parity], {}, [](const auto& entry) { return entry.second; });
    };
    const auto [even, on_even] = commonest(0);
    const auto [odd, on_odd] = commonest(1);
    const double hidden = 1 - (on_even + on_odd) / (2.0 * grid.cells().area());
    // Squares of another size would put each colour on both kinds of cell.
    if (even == odd || hidden > most_hidden || 10 * (counts[0][odd] + counts[1][even]) > on_even + on_odd)
        return std::nullopt;
    const auto& light = even[1] > odd[1] ? even : odd;
    return Chequer{{light[0], light[1], light[2]}, hidden};
}

}  // namespace

bool keeps_hue(const Gain& gain) {
    constexpr float rounding = 1.12F;
    return std::ranges::max(gain) < rounding * std::ranges::min(gain);
}

std::optional<Detection> find_chequered_board(const cv::Mat& image, const Profile& profile) {
    const std::vector<Swatch> swatches = swatches_of(profile);
    if (profile.snake.chequers.empty() || swatches.empty()) return std::nullopt;
    for (const PlainArea& area : plain_areas(image, 1 - most_hidden)) {
        for (const Size cells : profile.snake.chequers) {
            if (area.bare || cells.area() < 2) continue;
            const Geometry grid = grid_over(area.box, cells, 0);
            if (grid.pitch().x < least_pitch_of_chequer ||
                std::abs(grid.pitch().x / grid.pitch().y - 1) > 0.015)
                continue;
            const std::optional<Chequer> chequer = chequer_on(image, grid);
            if (!chequer) continue;
            const auto ratio = [](float wanted, float seen) { return (wanted + 1) / (seen + 1); };
            const Colour ground = swatches[0].colour;
            const Gain gain{ratio(ground.blue, chequer->light.blue),
                            ratio(ground.green, chequer->light.green), ratio(ground.red, chequer->light.red)};
            const bool is_dimmed = keeps_hue(gain) && gain[1] > least_dimming;
            return Detection{.profile = std::make_shared<Profile>(profile),
                             .geometry = grid,
                             .lighting = {.gain = gain},
                             .score = 1 - chequer->hidden / 2,
                             .idle = is_dimmed || chequer->hidden > most_hidden_in_play};
        }
    }
    return std::nullopt;
}

}  // namespace gridpilot::snake
