#include "vision/figure.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace gridpilot {
namespace {

/// How much of each of a patch's pixels one colour covers. Places are shares of the whole cell.
class Stencil {
public:
    explicit Stencil(double inset) : inset_(inset) {}

    void cut(const cv::Rect2d& place, double opacity = 1) {
        const double scale = CellPatch::side / (1 - 2 * inset_);
        const cv::Rect2d area((place.x - inset_) * scale, (place.y - inset_) * scale, place.width * scale,
                              place.height * scale);
        for (int y = std::max(0, cvFloor(area.y)); y < std::min(CellPatch::side, cvCeil(area.br().y)); ++y) {
            for (int x = std::max(0, cvFloor(area.x)); x < std::min(CellPatch::side, cvCeil(area.br().x));
                 ++x) {
                cover_[y * CellPatch::side + x] += opacity * (area & cv::Rect2d(x, y, 1, 1)).area();
            }
        }
    }

    void paint(CellPatch& sample, Colour colour) const {
        for (std::size_t i = 0; i < cover_.size(); ++i) {
            sample.pixels[i] +=
                static_cast<float>(std::min(1.0, cover_[i])) * (bgr_of(colour) - sample.pixels[i]);
        }
    }

private:
    double inset_;
    std::array<double, std::size_t{CellPatch::side} * CellPatch::side> cover_{};
};

Stencil stencil_of(const Stripe& stripe, double inset) {
    Stencil stencil(inset);
    if (stripe.sides.left) stencil.cut({0, 0, stripe.width, 1});
    if (stripe.sides.top) stencil.cut({0, 0, 1, stripe.width});
    if (stripe.sides.right) stencil.cut({1 - stripe.width, 0, stripe.width, 1});
    if (stripe.sides.bottom) stencil.cut({0, 1 - stripe.width, 1, stripe.width});
    return stencil;
}

double opacity_of(char symbol) {
    if (symbol == '#') return 1;
    return symbol >= '1' && symbol <= '9' ? (symbol - '0') / 10.0 : 0;
}

Stencil stencil_of(const std::vector<std::string>& shape, RealPoint size, double inset) {
    const std::vector<std::string> blob{"4#4", "###", "4#4"};
    const std::vector<std::string>& rows = shape.empty() ? blob : shape;
    const double height = size.y / static_cast<double>(rows.size());
    Stencil stencil(inset);
    double top = (1 - size.y) / 2;
    for (const std::string& row : rows) {
        const double width = size.x / static_cast<double>(std::max<std::size_t>(1, row.size()));
        double left = (1 - size.x) / 2;
        for (const char symbol : row) {
            stencil.cut({left, top, width, height}, opacity_of(symbol));
            left += width;
        }
        top += height;
    }
    return stencil;
}

CellPatch draw(const Figure& figure, double inset) {
    CellPatch sample;
    sample.pixels.fill(bgr_of(figure.face));
    for (const Stripe& stripe : figure.stripes) stencil_of(stripe, inset).paint(sample, stripe.colour);
    if (figure.ink) stencil_of(figure.shape, figure.size, inset).paint(sample, *figure.ink);
    if (figure.accent) stencil_of(figure.accent_shape, figure.size, inset).paint(sample, *figure.accent);
    return sample;
}

}  // namespace

Bgr bgr_of(Colour colour) {
    return {static_cast<float>(colour.blue), static_cast<float>(colour.green),
            static_cast<float>(colour.red)};
}

CellPatch sample_look(const Look& look, double inset) {
    if (look.figure) return draw(*look.figure, inset);
    const RealPoint size{static_cast<double>(look.tile.cols), static_cast<double>(look.tile.rows)};
    return sample_box(look.tile, box_of(Geometry::regular({}, size, {1, 1}), {}, inset));
}

}  // namespace gridpilot
