#include "vision/grid/thumbnail.hpp"

#include "board/grid.hpp"

namespace gridpilot {
namespace {

constexpr float same_colour_within = 4;

/// The one colour all round a cell's mark, `near` samples from its sides.
std::optional<Bgr> ground_of(const CellPatch& patch, int near) {
    const int far = CellPatch::side - 1 - near;
    const Bgr& ground = patch.at(near, near);
    for (int at = near; at <= far; ++at) {
        for (const Bgr& sample :
             {patch.at(at, near), patch.at(at, far), patch.at(near, at), patch.at(far, at)}) {
            if (length_of(sample - ground) > 2 * same_colour_within) return std::nullopt;
        }
    }
    return ground;
}

/// Whether something stands out from the ground, away from the sides.
bool has_mark(const CellPatch& patch, const Bgr& ground) {
    constexpr int margin = CellPatch::side / 4;
    constexpr float clear = 30;
    for (const auto [x, y] : points_in({2 * margin, 2 * margin})) {
        if (length_of(patch.at(margin + x, margin + y) - ground) > clear) return true;
    }
    return false;
}

float mean_product(const Thumbnail& a, const Thumbnail& b) {
    float sum = 0;
#pragma omp simd reduction(+ : sum)
    for (int at = 0; at < Thumbnail::values; ++at) sum += a.detail[at] * b.detail[at];
    return sum / Thumbnail::values;
}

}  // namespace

Thumbnail::Thumbnail(const cv::Mat& image, const cv::Rect2d& box) {
    const CellPatch patch = sample_box(image, box);
    std::array<Bgr, std::size_t{side} * side> pixels{};
    for (const auto [x, y] : points_in({CellPatch::side, CellPatch::side}))
        pixels[y / 2 * side + x / 2] += patch.at(x, y) * 0.25F;
    for (const Bgr& pixel : pixels) mean += pixel * (1.0F / (side * side));
    for (int at = 0; at < values; ++at) detail[at] = pixels[at / 3][at % 3] - mean[at % 3];
    energy = mean_product(*this, *this);
    ground = ground_of(patch, 1);  // A neighbour's border may reach the outermost samples.
    borderless = ground && ground_of(patch, 0);
    marked = ground && has_mark(patch, *ground);
}

bool Thumbnail::is_like(const Thumbnail& other) const {
    constexpr float colour_within = 24;  // Cells may shade across the board.
    constexpr float unshared_energy = 0.15F;
    const float colour = length_of(mean - other.mean);
    if (is_plain() && other.is_plain()) return colour < same_colour_within;
    return colour < colour_within &&
           2 * mean_product(*this, other) > (1 - unshared_energy) * (energy + other.energy);
}

bool Thumbnail::has_ground_of(const Thumbnail& other) const {
    return ground && other.ground && length_of(*ground - *other.ground) < same_colour_within;
}

}  // namespace gridpilot
