#pragma once

#include <cassert>
#include <cmath>
#include <numbers>

namespace gridpilot::minesweeper {

/// log2 to within 1e-7, by arithmetic alone: `std::log2` may round differently on another platform.
inline double portable_log2(double value) {
    int exponent = 0;
    const double scaled = std::frexp(value, &exponent) * std::numbers::sqrt2;
    const double t = (scaled - 1) / (scaled + 1);
    const double series = t * (1 + t * t * (1.0 / 3 + t * t * (1.0 / 5 + t * t / 7)));
    return exponent - 0.5 + 2 * std::numbers::log2e * series;
}

/// A number of layouts. A double ends at 2^1024, and the largest board has up to 2^65536.
class BigCount {
public:
    BigCount() = default;
    explicit BigCount(double value) : BigCount(value, 0) {}

    [[nodiscard]] bool is_zero() const { return digits_ == 0; }
    [[nodiscard]] double bits() const { return portable_log2(digits_) + step_bits * steps_; }

    /// Zero or infinity if it is out of a double's range.
    [[nodiscard]] double to_double() const {
        return steps_ == 0 ? digits_ : std::ldexp(digits_, step_bits * steps_);
    }

    friend BigCount operator*(BigCount a, BigCount b) { return {a.digits_ * b.digits_, a.steps_ + b.steps_}; }
    friend BigCount operator/(BigCount a, BigCount b) { return {a.digits_ / b.digits_, a.steps_ - b.steps_}; }

    friend BigCount operator+(BigCount a, BigCount b) {
        if (a.steps_ == b.steps_) return {a.digits_ + b.digits_, a.steps_};
        if (a.is_zero() || b.is_zero()) return a.is_zero() ? b : a;
        const BigCount& large = a.steps_ > b.steps_ ? a : b;
        const BigCount& small = a.steps_ > b.steps_ ? b : a;
        if (large.steps_ - small.steps_ > 1) return large;
        return {large.digits_ + small.digits_ / step, large.steps_};
    }
    BigCount& operator+=(BigCount other) { return *this = *this + other; }

private:
    static constexpr int step_bits = 500;
    static constexpr double step = 0x1p500;
    static constexpr double half_step = 0x1p250;

    BigCount(double digits, int steps) : digits_(digits), steps_(steps) {
        assert(digits >= 0 && std::isfinite(digits));
        for (; digits_ >= half_step; ++steps_) digits_ /= step;
        for (; digits_ < 1 / half_step && digits_ > 0; --steps_) digits_ *= step;
    }

    // The value is digits * step^steps. The digits stay within half a step of 1, so a product always fits.
    double digits_ = 0;
    int steps_ = 0;
};

}  // namespace gridpilot::minesweeper
