#include "vision/grid/lattice.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <opencv2/core.hpp>

namespace gridpilot {
namespace {

/// A border's edges (a bevel, a line, another bevel) lie within this share of the pitch from its middle.
constexpr double border_reach = 0.24;

using Projection = std::vector<float>;

struct SeenLine {
    int index = 0;
    double position = 0;
    double weight = 0;
};

double autocorrelation(const Projection& ripple, int lag) {
    if (lag <= 0 || lag >= static_cast<int>(ripple.size())) return 0;
    return std::transform_reduce(ripple.begin() + lag, ripple.end(), ripple.begin(), 0.0F) /
           static_cast<double>(ripple.size() - lag);
}

/// The peak of the autocorrelation at n pitches gives the pitch n times as exactly, so n doubles step by
/// step.
double sharpen_pitch(const Projection& projection, double pitch) {
    const float mean =
        std::reduce(projection.begin(), projection.end()) / static_cast<float>(projection.size());
    Projection ripple(projection.size());
    for (std::size_t at = 1; at + 1 < projection.size(); ++at) {
        ripple[at] = (projection[at - 1] + 2 * projection[at] + projection[at + 1]) / 4 - mean;
    }
    for (int cells = 1; cells * pitch < 0.6 * static_cast<double>(ripple.size()); cells *= 2) {
        int peak = cvRound(cells * pitch);
        for (const int lag : {peak - 1, peak + 1}) {
            if (autocorrelation(ripple, lag) > autocorrelation(ripple, peak)) peak = lag;
        }
        const double before = autocorrelation(ripple, peak - 1);
        const double after = autocorrelation(ripple, peak + 1);
        const double curvature = 2 * autocorrelation(ripple, peak) - before - after;
        pitch =
            (peak + (curvature > 0 ? std::clamp((after - before) / (2 * curvature), -0.5, 0.5) : 0)) / cells;
    }
    return pitch;
}

/// Calls `visit(at, nearness)` for the entries round a position; nearness falls from 1 to 0 at `reach`.
template <typename Visit>
void for_each_near(const Projection& projection, double position, double reach, Visit&& visit) {
    const int end = std::min(static_cast<int>(projection.size()), cvCeil(position + reach));
    for (int at = std::max(0, cvCeil(position - reach)); at < end; ++at)
        visit(at, 1 - std::abs(at - position) / reach);
}

double strongest_phase(const Projection& projection, double pitch) {
    constexpr int phases = 32;
    double best_phase = 0;
    double best = -1;
    for (int step = 0; step < phases; ++step) {
        const double phase = step * pitch / phases;
        double sum = 0;
        double total = 1e-9;
        for (int line = 0; phase + line * pitch < static_cast<double>(projection.size()); ++line) {
            for_each_near(projection, phase + line * pitch, border_reach * pitch,
                          [&](int at, double nearness) {
                              sum += nearness * projection[at];
                              total += nearness;
                          });
        }
        if (sum / total > best) std::tie(best, best_phase) = std::pair(sum / total, phase);
    }
    return best_phase;
}

/// Where each line really is: the centre of mass of the edges near where the lattice puts it.
std::vector<SeenLine> find_lines(const Projection& projection, const Lattice& lattice) {
    const double reach = border_reach * lattice.pitch + 1;
    const cv::Range lines = lattice.lines_within(reach, static_cast<double>(projection.size()) - reach);
    std::vector<SeenLine> seen;
    for (int index = lines.start; index < lines.end; ++index) {
        float floor = 1;
        for_each_near(projection, lattice.line(index), lattice.pitch / 2,
                      [&](int at, double) { floor = std::min(floor, projection[at]); });
        SeenLine line{index};
        for_each_near(projection, lattice.line(index), reach, [&](int at, double nearness) {
            const double mass = std::min(1.0, 3 * nearness) * std::pow(projection[at] - floor, 2);
            line.position += mass * at;
            line.weight += mass;
        });
        if (line.weight < 1e-4) continue;
        line.position /= line.weight;
        // A line far from its place is something else's.
        const double astray = (line.position - lattice.line(index)) / (0.1 * lattice.pitch);
        line.weight = std::pow(line.weight, 0.25) / (1 + astray * astray);
        seen.push_back(line);
    }
    return seen;
}

struct Fitted {
    Lattice lattice;
    double error = 0;  ///< The root mean square, in pixels.
};

/// Weighted least squares; with no bend, a straight line.
Fitted regress(const std::vector<SeenLine>& seen, std::optional<int> bend) {
    cv::Matx33d normal = cv::Matx33d::diag({0, 0, 1e-9});
    cv::Vec3d moments;
    for (const SeenLine& line : seen) {
        const cv::Vec3d terms(1, line.index, bend ? std::max(0, line.index - *bend) : 0);
        normal += line.weight * terms * terms.t();
        moments += line.weight * line.position * terms;
    }
    const cv::Vec3d solution = normal.solve(moments, cv::DECOMP_LU);
    Fitted fitted{{solution[0], solution[1], bend.value_or(0), solution[2]}};
    for (const SeenLine& line : seen)
        fitted.error += line.weight * std::pow(line.position - fitted.lattice.line(line.index), 2);
    fitted.error = std::sqrt(fitted.error / normal(0, 0));
    return fitted;
}

Lattice best_regression(const std::vector<SeenLine>& seen) {
    // Open and covered cells put a border's middle in slightly different places; a bend must explain more.
    constexpr double least_error_for_bend = 0.17;
    constexpr double bend_gain = 0.45;
    const Fitted straight = regress(seen, std::nullopt);
    if (straight.error < least_error_for_bend || seen.size() < 6) return straight.lattice;
    Fitted best{straight.lattice, bend_gain * straight.error};
    // The outer lines are off by their frame, and a bend beside one would only explain that away.
    for (std::size_t at = 2; at + 2 < seen.size(); ++at) {
        const Fitted bent = regress(seen, seen[at].index);
        const bool spare_pixel = bent.lattice.extra < -0.15 && bent.lattice.extra > -0.1 * bent.lattice.pitch;
        if (spare_pixel && bent.error < best.error) best = bent;
    }
    return best.lattice;
}

}  // namespace

cv::Range Lattice::lines_within(double from, double to) const {
    const auto index_at = [&](double position) {
        return bend + (position - line(bend)) / (position < line(bend) ? pitch : pitch + extra);
    };
    const int first = cvCeil(index_at(from));
    return {first, std::max(first, cvFloor(index_at(to)) + 1)};
}

std::vector<double> Lattice::positions(cv::Range lines) const {
    std::vector<double> result;
    for (int index = lines.start; index < lines.end; ++index) result.push_back(line(index));
    return result;
}

std::optional<Lattice> fit_lattice(const EdgeMap& edges, cv::Range across, cv::Range along, double pitch,
                                   double pitch_along) {
    const Projection projection = edges.unbroken_profile(across, along, pitch_along);
    Lattice lattice{.pitch = sharpen_pitch(projection, pitch)};
    lattice.origin = strongest_phase(projection, lattice.pitch);
    for (int round = 0; round < 3; ++round) {
        const std::vector<SeenLine> seen = find_lines(projection, lattice);
        if (seen.size() < 2) return std::nullopt;
        lattice = best_regression(seen);
        if (std::abs(lattice.pitch - pitch) > 0.15 * pitch) return std::nullopt;
    }
    lattice.origin += across.start;
    return lattice;
}

std::vector<double> to_picture_lines(const Lattice& lattice, cv::Range lines, int scale) {
    std::vector<double> exact = lattice.positions(lines);
    for (double& position : exact) position *= scale;
    const Lattice whole{
        0, std::round(lattice.pitch * scale), lattice.bend,
        std::round((lattice.pitch + lattice.extra) * scale) - std::round(lattice.pitch * scale)};
    std::vector<double> snapped = whole.positions(lines);
    const double offset =
        (std::reduce(exact.begin(), exact.end()) - std::reduce(snapped.begin(), snapped.end())) /
        lines.size();
    const double allowance = 0.6 * std::sqrt(scale);
    for (std::size_t at = 0; at < exact.size(); ++at) {
        if (std::abs(snapped[at] + offset - exact[at]) > allowance) return exact;
        // A line one pixel wide has its middle on a half, and belongs to the cell that follows it.
        snapped[at] += std::round(offset - 0.1);
    }
    return snapped;
}

}  // namespace gridpilot
