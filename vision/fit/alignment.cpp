#include "vision/fit/alignment.hpp"

#include <algorithm>
#include <cmath>

#include "vision/fit/probes.hpp"

namespace gridpilot {
namespace {

/// Nothing can be gained past this fit.
constexpr double perfect_fit = 0.9995;

/// Whole pixels are most likely the truth, and cells on them repeat exactly for the reader's cache, so any
/// move from them must be worth more than noise.
constexpr double least_gain = 0.002;
constexpr double least_gain_off_pixels = 0.015;

/// How far to move the first and the last line of each axis, in steps.
struct Nudge {
    int left = 0;
    int right = 0;
    int top = 0;
    int bottom = 0;
};

constexpr std::array<Nudge, 4> shifts{{{1, 1, 0, 0}, {-1, -1, 0, 0}, {0, 0, 1, 1}, {0, 0, -1, -1}}};
constexpr std::array<Nudge, 4> diagonals{{{1, 1, 1, 1}, {-1, -1, -1, -1}, {1, 1, -1, -1}, {-1, -1, 1, 1}}};
constexpr std::array<Nudge, 4> stretch_nudges{{{-1, 1, 0, 0}, {1, -1, 0, 0}, {0, 0, -1, 1}, {0, 0, 1, -1}}};

void move_lines(std::vector<double>& lines, double first, double last) {
    const auto cells = static_cast<double>(lines.size() - 1);
    for (std::size_t at = 0; at < lines.size(); ++at)
        lines[at] += first + (last - first) * static_cast<double>(at) / cells;
}

bool on_whole_pixels(const std::vector<double>& lines) {
    return std::all_of(lines.begin(), lines.end(), [](double line) { return line == std::round(line); });
}

bool on_whole_pixels(const Geometry& geometry) {
    return on_whole_pixels(geometry.column_edges) && on_whole_pixels(geometry.row_edges);
}

/// Where a skin's looks hardly depend on the exact place, the locator's edges know better.
double cost_of_moving(const Geometry& from, const Geometry& to) {
    constexpr double cost_per_sixteenth = 0.008;
    double sum = 0;
    for (const auto lines : {&Geometry::column_edges, &Geometry::row_edges}) {
        sum += std::pow((to.*lines).front() - (from.*lines).front(), 2) +
               std::pow((to.*lines).back() - (from.*lines).back(), 2);
    }
    return cost_per_sixteenth * sum / std::pow(from.pitch().x / CellPatch::side, 2);
}

class HillClimb {
public:
    HillClimb(const cv::Mat& image, const Geometry& located, const std::vector<Point>& cells,
              const Classifier& classifier, double inset)
        : image_(image),
          cells_(cells),
          classifier_(classifier),
          inset_(inset),
          located_(located),
          best_(located),
          best_fit_(fit_at(best_)) {}

    /// Takes each nudge for as long as it helps, but at most twice.
    void climb(const std::array<Nudge, 4>& nudges, double step) {
        for (std::size_t at = 0; at < nudges.size(); ++at) {
            if (!take(nudges[at], step)) continue;
            take(nudges[at], step);
            at |= 1;  // The opposite nudge would only lead back.
        }
    }

    /// A bevel fits fairly well in more than one place, and climbing can end at the wrong one. After a poor
    /// result, this tries every whole pixel near the locator's place.
    void scan_if_poor() {
        constexpr double poor_fit = 0.85;
        constexpr double worthwhile = 0.1;
        constexpr int reach = 2;
        if (best_fit_ > poor_fit) return;
        double to_beat = best_fit_ + worthwhile;
        for (const Point step : points_in({2 * reach + 1, 2 * reach + 1})) {
            Geometry moved = located_.shifted({1.0 * (step.x - reach), 1.0 * (step.y - reach)});
            if (const double fit = fit_at(moved); fit > to_beat) {
                best_ = std::move(moved);
                best_fit_ = to_beat = fit;
            }
        }
    }

    [[nodiscard]] const Geometry& best() const { return best_; }

private:
    [[nodiscard]] double fit_at(const Geometry& geometry) const {
        return fit_of(classifier_, features_at(image_, geometry, cells_, inset_)) -
               cost_of_moving(located_, geometry);
    }

    bool take(const Nudge& nudge, double step) {
        if (best_fit_ + cost_of_moving(located_, best_) > perfect_fit) return false;
        Geometry moved = best_;
        move_lines(moved.column_edges, nudge.left * step, nudge.right * step);
        move_lines(moved.row_edges, nudge.top * step, nudge.bottom * step);
        const double fit = fit_at(moved);

        if (fit < best_fit_ + (on_whole_pixels(best_) ? least_gain_off_pixels : least_gain)) return false;
        best_ = std::move(moved);
        best_fit_ = fit;
        return true;
    }

    const cv::Mat& image_;
    const std::vector<Point>& cells_;
    const Classifier& classifier_;
    double inset_;
    const Geometry& located_;
    Geometry best_;
    double best_fit_;
};

/// From 0 to 1. Unlike `fit_of`, it gives nothing for cells that are only somewhat like a look.
double close_fit_of(const Classifier& classifier, const std::vector<CellFeatures>& cells) {
    constexpr float close = 0.7F;
    double sum = 0;
    for (const CellFeatures& cell : cells)
        sum += std::max(0.0F, 1 - classifier.classify(cell).distance / close);
    return sum / static_cast<double>(cells.size());
}

}  // namespace

Geometry align(const cv::Mat& image, const Geometry& geometry, const std::vector<Point>& cells,
               const Classifier& classifier, double inset) {
    const double pitch = std::min(geometry.pitch().x, geometry.pitch().y);
    const double coarse = std::max(1.0, std::round(pitch / 20));
    HillClimb search(image, geometry, cells, classifier, inset);
    search.climb(diagonals, coarse);
    search.climb(shifts, coarse);
    if (coarse > 1) search.climb(shifts, std::floor(coarse / 2));
    search.climb(shifts, pitch / 40);
    search.climb(stretch_nudges, pitch / 50);
    search.climb(shifts, pitch / 80);
    search.scan_if_poor();
    return search.best();
}

Detection align_known_looks(const cv::Mat& image, const Geometry& grid, const Profile& profile) {
    constexpr double worthwhile = 0.01;
    constexpr std::array offsets{0.0, -0.5, 0.5, -1.0, 1.0, -2.0, 2.0};
    const std::vector<Point> probes = with_other_looks(image, grid, evenly_spread_cells(grid.cells()));
    const Classifier classifier(profile);
    Detection best{.profile = std::make_shared<Profile>(profile), .geometry = grid};
    for (const double y : offsets) {
        for (const double x : offsets) {
            const Geometry moved = grid.shifted({x, y});
            const double fit = close_fit_of(classifier, features_at(image, moved, probes, profile.inset));
            if (fit > best.score + worthwhile) std::tie(best.geometry, best.score) = std::pair(moved, fit);
        }
    }
    return best;
}

}  // namespace gridpilot
