#include "vision/grid/tile_pitch.hpp"

#include <algorithm>
#include <cmath>
#include <opencv2/core.hpp>

namespace gridpilot {
namespace {

constexpr int smallest_tile = 10;
constexpr int largest_tile = 160;

/// How much the brightness steps along some of a picture's rows, or columns, laid end to end. The steps
/// saturate, so that a faint texture counts nearly as much as black text.
class Slopes {
public:
    Slopes(const cv::Mat& grey, bool down) {
        constexpr int half_strength = 8;
        constexpr int enough_lines = 96;
        const int lines = down ? grey.cols : grey.rows;
        const int spacing =
            (lines / enough_lines) | 1;  // Odd, so as not to meet every tile at the same place.
        cv::Mat chosen;
        if (down) {
            cv::Mat_<std::uint8_t> columns(grey.rows, (lines + spacing - 1) / spacing);
            for (int y = 0; y < columns.rows; ++y) {
                for (int x = 0; x < columns.cols; ++x) columns(y, x) = *grey.ptr(y, x * spacing);
            }
            chosen = columns.t();
        } else {
            for (int y = 0; y < lines; y += spacing) chosen.push_back(grey.row(y));
        }
        const cv::Mat_<std::uint8_t> levels = chosen.reshape(1, 1);
        slopes_.create(1, levels.cols - 2);
        for (int at = 0; at < slopes_.cols; ++at) {
            const int step = levels(0, at + 2) - levels(0, at);
            slopes_(0, at) = static_cast<std::int8_t>(127 * step / (std::abs(step) + half_strength));
        }
    }

    [[nodiscard]] double correlation(int lag) const {
        if (lag >= slopes_.cols) return 0;
        return slopes_.colRange(lag, slopes_.cols).dot(slopes_.colRange(0, slopes_.cols - lag)) /
               slopes_.cols;
    }

    /// Counts only the slopes that come again almost exactly, so that unlike tiles do not pull the peak
    /// aside.
    [[nodiscard]] double agreement(int lag) const {
        const std::int8_t* slopes = slopes_[0];
        const int count = slopes_.cols - lag;
        int sum = 0;
#pragma omp simd reduction(+ : sum)
        for (int at = 0; at < count; ++at)
            sum += std::max(0, std::abs(slopes[at]) - 3 * std::abs(slopes[at] - slopes[at + lag]));
        return sum;
    }

private:
    cv::Mat_<std::int8_t> slopes_;
};

struct Peak {
    double lag = 0;
    double height = 0;
};

/// The top of the parabola through a lag and its neighbours.
Peak peak_through(int lag, double before, double at, double after) {
    const double curvature = 2 * at - before - after;
    const double offset = curvature > 0 ? std::clamp((after - before) / (2 * curvature), -0.5, 0.5) : 0;
    return {lag + offset, at + (after - before) * offset / 4};
}

std::vector<Peak> peaks_of(const Slopes& slopes, int longest) {
    std::vector<Peak> peaks;
    double before = slopes.correlation(smallest_tile - 1);
    double at = slopes.correlation(smallest_tile);
    for (int lag = smallest_tile; lag <= longest; ++lag) {
        const double after = slopes.correlation(lag + 1);
        if (at > 0 && at > before && at >= after) peaks.push_back(peak_through(lag, before, at, after));
        before = at;
        at = after;
    }
    return peaks;
}

struct TilePitch {
    cv::Point2d pitch;
    double height = 0;
};

/// Each peak across, with the highest peak down that makes a nearly square tile of it.
std::vector<TilePitch> paired(const std::vector<Peak>& across, const std::vector<Peak>& down) {
    constexpr double nearly_square = 0.15;
    std::vector<TilePitch> pairs;
    for (const Peak& x : across) {
        Peak y;
        for (const Peak& other : down) {
            if (std::abs(std::log(other.lag / x.lag)) < nearly_square && other.height > y.height) y = other;
        }
        if (y.height > 0) pairs.push_back({{x.lag, y.lag}, std::sqrt(x.height * y.height)});
    }
    return pairs;
}

bool is_multiple(cv::Point2d pitch, cv::Point2d of) {
    const double times = std::round(pitch.x / of.x);
    return times >= 1 && cv::norm(pitch / times - of) < 1;
}

double sharpened(const Slopes& slopes, double pitch, int length) {
    for (int tiles = 1; tiles * pitch < 0.6 * length; tiles *= 2) {
        int lag = cvRound(tiles * pitch);
        for (const int other : {lag - 1, lag + 1}) {
            if (slopes.agreement(other) > slopes.agreement(lag)) lag = other;
        }
        const Peak peak =
            peak_through(lag, slopes.agreement(lag - 1), slopes.agreement(lag), slopes.agreement(lag + 1));
        pitch = peak.lag / tiles;
    }
    return pitch;
}

}  // namespace

std::vector<cv::Point2d> find_tile_pitches(const cv::Mat& grey, std::size_t most) {
    // Multiples of a pitch correlate too, and better where it is fractional.
    constexpr double share_of_multiple = 0.5;
    const int longest = std::min({largest_tile, grey.cols / 4, grey.rows / 4});
    if (longest < smallest_tile) return {};
    std::vector<TilePitch> pairs =
        paired(peaks_of(Slopes(grey, false), longest), peaks_of(Slopes(grey, true), longest));
    std::vector<cv::Point2d> pitches;
    while (!pairs.empty() && pitches.size() < most) {
        const TilePitch best = *std::ranges::max_element(pairs, {}, &TilePitch::height);
        const cv::Point2d finest =
            std::ranges::find_if(pairs, [&](const TilePitch& pair) {
                return pair.height >= share_of_multiple * best.height && is_multiple(best.pitch, pair.pitch);
            })->pitch;
        pitches.push_back(finest);
        std::erase_if(pairs, [&](const TilePitch& pair) { return is_multiple(pair.pitch, finest); });
    }
    return pitches;
}

cv::Point2d sharpen_tile_pitch(const cv::Mat& grey, cv::Point2d pitch) {
    return {sharpened(Slopes(grey, false), pitch.x, grey.cols),
            sharpened(Slopes(grey, true), pitch.y, grey.rows)};
}

}  // namespace gridpilot
