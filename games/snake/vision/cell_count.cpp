#include "games/snake/vision/cell_count.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <vector>

#include "board/limits.hpp"

namespace gridpilot::snake {
namespace {

constexpr int fewest_cells = 3;
constexpr int least_pitch = 4;
constexpr int lines_per_axis = 160;

/// One clue can be off by no more than this share of a cell.
constexpr double worst_error = 0.25;
constexpr double hopeless_misfit = 0.17;

/// In pixels, added to every error: of two pitches that fit equally well, it makes the coarser win.
constexpr double rounding_error = 0.4;

constexpr double cost_of_oblong_cells = 0.03;
constexpr double cost_of_fractional_pitch = 0.008;
constexpr double usual_margin = 0.2;
constexpr double cost_of_margin = 0.6;
constexpr double weight_of_wall = 2;
constexpr double weight_of_gliding_snake = 0.2;

/// Pixels of one material along a line, from the first to just past the last.
using Run = std::pair<int, int>;

/// The runs along a line, and how many lines have just those.
using RunPatterns = std::map<std::vector<Run>, int>;

/// What lines across the field, all in one direction, show.
struct AxisClues {
    int length = 0;
    RunPatterns snake;
    RunPatterns food;
    std::vector<int> ground_edges;
    std::optional<int> wall;
};

void extend_runs(std::vector<Run>& runs, int position) {
    if (runs.empty() || runs.back().second != position) runs.emplace_back(position, position);
    ++runs.back().second;
}

bool ground_changes(const cv::Vec4b& a, const cv::Vec4b& b) {
    constexpr int faintest = 6;
    return std::abs(a[0] - b[0]) + std::abs(a[1] - b[1]) + std::abs(a[2] - b[2]) >= faintest;
}

/// A sample is as telling as all of them, and a page of text has hundreds.
void thin_out(RunPatterns& patterns) {
    constexpr int enough = 12;
    int lines = 0;
    for (const auto& pattern : patterns) lines += pattern.second;
    // Each is kept in proportion to its lines, so a rare one may go but a common one cannot.
    int passed = 0;
    for (auto pattern = patterns.begin(); pattern != patterns.end() && std::ssize(patterns) > enough;) {
        const bool kept = (passed + pattern->second) * enough / lines > passed * enough / lines;
        passed += pattern->second;
        pattern = kept ? std::next(pattern) : patterns.erase(pattern);
    }
}

AxisClues gather_clues(const cv::Mat& field, const Palette& palette, bool along_rows, bool letters) {
    AxisClues clues{.length = along_rows ? field.cols : field.rows};
    const int breadth = along_rows ? field.rows : field.cols;
    std::vector<int> edges(clues.length);
    int lines = 0;
    for (int line = 0; line < breadth; line += std::max(1, breadth / lines_per_axis), ++lines) {
        std::vector<Run> snake;
        std::vector<Run> food;
        const cv::Vec4b* ground_before = nullptr;
        for (int i = 0; i < clues.length; ++i) {
            const auto& pixel = along_rows ? field.at<cv::Vec4b>(line, i) : field.at<cv::Vec4b>(i, line);
            const auto [material, blended] = palette.of(pixel);
            // A thin stroke, once scaled, is nowhere nearer to its ink than to the ground.
            if (is_snake(material) || (letters && blended)) extend_runs(snake, i);
            if (material == Material::food) extend_runs(food, i);
            const bool ground = material == Material::ground && !blended;
            if (ground && ground_before != nullptr && ground_changes(*ground_before, pixel)) ++edges[i];
            ground_before = ground ? &pixel : nullptr;
        }
        // Except in a letter, a single pixel is the fringe of something else.
        const int shortest_run = letters ? 1 : 2;
        for (auto* runs : {&snake, &food})
            std::erase_if(*runs, [&](Run run) { return run.second - run.first < shortest_run; });
        if (!snake.empty()) ++clues.snake[snake];
        if (!food.empty()) ++clues.food[food];
    }
    thin_out(clues.snake);
    thin_out(clues.food);
    // The field's own soft edge is no clue.
    for (int i = least_pitch; i <= clues.length - least_pitch; ++i) {
        if (2 * edges[i] > lines) clues.ground_edges.push_back(i);
    }
    return clues;
}

class WeightedMean {
public:
    void add(double value, double weight = 1) {
        sum_ += value * weight;
        weight_ += weight;
    }
    [[nodiscard]] double value() const { return weight_ > 0 ? sum_ / weight_ : worst_error; }

private:
    double sum_ = 0;
    double weight_ = 0;
};

double as_share(double pixels, double pitch) {
    return std::min((std::abs(pixels) + rounding_error) / pitch, worst_error);
}

/// How far runs are from the middle of the cells that they touch. Runs within one cell are one thing.
double centring_error(const RunPatterns& patterns, double pitch, bool single_cells) {
    const double spill = std::min(2.0, 0.2 * pitch);
    const double per_pixel = 1 / pitch;
    const auto first_cell = [&](Run run) { return static_cast<int>((run.first + spill) * per_pixel); };
    const auto last_cell = [&](Run run) {
        return std::max(first_cell(run), static_cast<int>((run.second - spill) * per_pixel));
    };
    WeightedMean error;
    double least_margin = pitch;
    for (const auto& [runs, lines] : patterns) {
        for (auto next = runs.begin(); next != runs.end();) {
            Run run = *next++;
            while (next != runs.end() && first_cell(*next) <= last_cell(run)) run.second = next++->second;
            const double before = run.first - first_cell(run) * pitch;
            const double after = (last_cell(run) + 1) * pitch - run.second;
            const bool too_long = single_cells && last_cell(run) > first_cell(run);
            error.add(too_long ? worst_error : as_share((before - after) / 2, pitch), lines);
            least_margin = std::min(least_margin, (before + after) / 2);
        }
    }
    // What is centred in a cell is also centred in one three times the size, but looks lost there.
    if (least_margin > (single_cells ? 0.38 : 0.28) * pitch) return worst_error;
    return error.value() + cost_of_margin * std::max(0.0, least_margin / pitch - usual_margin);
}

double axis_misfit(const AxisClues& clues, int cells, bool smooth) {
    const double pitch = static_cast<double>(clues.length) / cells;
    WeightedMean misfit;
    if (!clues.snake.empty()) {
        misfit.add(centring_error(clues.snake, pitch, false), smooth ? weight_of_gliding_snake : 1);
    }
    if (!clues.food.empty()) misfit.add(centring_error(clues.food, pitch, true));
    if (clues.wall) {
        // Soft edges add up to a pixel to a wall, and a font may leave one blank.
        const double excess = *clues.wall - pitch;
        misfit.add(as_share(excess - std::clamp(excess, -1.0, 1.0), pitch), weight_of_wall);
    }
    if (!clues.ground_edges.empty()) {
        WeightedMean error;
        for (const int edge : clues.ground_edges) error.add(as_share(std::remainder(edge, pitch), pitch));
        misfit.add(error.value());
    }
    // Most pitches are whole pixels, and in a terminal all are, unless the picture was scaled.
    const double left_over = std::abs(clues.length - std::round(pitch) * cells);
    if (clues.wall) return misfit.value() + (left_over <= 1 ? 0 : 2 * cost_of_fractional_pitch);
    return misfit.value() + (left_over == 0 ? 0 : cost_of_fractional_pitch);
}

/// By the number of cells.
std::map<int, double> axis_misfits(const AxisClues& clues, bool smooth) {
    std::map<int, double> misfits;
    const int most_cells = std::min(clues.length / least_pitch, limits::board_side - 2);
    for (int cells = fewest_cells; cells <= most_cells; ++cells) {
        if (const double misfit = axis_misfit(clues, cells, smooth); misfit < hopeless_misfit)
            misfits[cells] = misfit;
    }
    return misfits;
}

}  // namespace

std::optional<CellCount> count_field_cells(const cv::Mat& field, const Palette& palette,
                                           const CountClues& clues) {
    // A game that draws its border as cells is likely one in a terminal.
    const bool letters = clues.wall.has_value();
    AxisClues across = gather_clues(field, palette, true, letters);
    if (across.food.empty() && across.snake.empty()) return std::nullopt;
    AxisClues down = gather_clues(field, palette, false, letters);
    if (clues.wall) {
        across.wall = clues.wall->width;
        down.wall = clues.wall->height;
    }
    const std::map<int, double> row_misfits = axis_misfits(down, clues.smooth);
    if (row_misfits.empty()) return std::nullopt;

    std::optional<CellCount> best;
    for (const auto& [columns, column_misfit] : axis_misfits(across, clues.smooth)) {
        const double width = static_cast<double>(field.cols) / columns;
        if (clues.pitch && (width < clues.pitch->first || width > clues.pitch->second)) continue;
        for (const auto& [rows, row_misfit] : row_misfits) {
            const double aspect = static_cast<double>(field.cols) * rows / (field.rows * columns);
            if (aspect < 0.4 || aspect > 2.5) continue;
            const bool oblong = !clues.wall && std::abs(aspect - 1) > 0.025;
            const double misfit = (column_misfit + row_misfit) / 2 + (oblong ? cost_of_oblong_cells : 0);
            if (!best || misfit < best->misfit) best = {{columns, rows}, misfit};
        }
    }
    return best;
}

Geometry grid_over(const cv::Rect& box, Size cells, int walls) {
    const RealPoint pitch{static_cast<double>(box.width) / (cells.width - 2 * walls),
                          static_cast<double>(box.height) / (cells.height - 2 * walls)};
    return Geometry::regular({box.x - walls * pitch.x, box.y - walls * pitch.y}, pitch, cells);
}

}  // namespace gridpilot::snake
