#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>
#include <stdexcept>
#include <vector>

namespace gridpilot::testing {

/// "1.5 (1.25 to 2)": the median with its 95% interval, which comes from the ranks alone.
inline std::string median_text(std::vector<double> values) {
    if (values.empty()) throw std::runtime_error("nothing was measured");
    std::ranges::sort(values);
    const auto count = static_cast<double>(values.size());
    const auto outside = static_cast<std::size_t>(std::max(0.0, count / 2 - 0.98 * std::sqrt(count) - 0.5));
    return fmt::format("{:.3g} ({:.3g} to {:.3g})", values[values.size() / 2], values[outside],
                       values[values.size() - 1 - outside]);
}

inline double mean_of(std::span<const double> values) {
    return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

/// "41.25 +- 0.40": the mean in percent, with the reach of its 95% interval.
inline std::string percent_text(std::span<const double> values, int decimals) {
    const double mean = mean_of(values);
    double squares = 0;
    for (const double value : values) squares += (value - mean) * (value - mean);
    return fmt::format("{:.{}f} +- {:.{}f}", 100 * mean, decimals,
                       196 * std::sqrt(squares) / static_cast<double>(values.size()), decimals);
}

}  // namespace gridpilot::testing
