#include "tests/training/marks/cells.hpp"

#include <opencv2/imgproc.hpp>

#include "platform/image.hpp"
#include "tests/training/marks/icons.hpp"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

namespace gridpilot::training {
namespace {

constexpr int canvas_side = 52;
constexpr float canvas_middle = (canvas_side - 1) / 2.0F;
using Canvas = cv::Mat_<Bgr>;

/// A square with round corners. Lengths are shares of the cell.
struct Plate {
    float half = 0.5F;
    float radius = 0;
    float bevel = 0;
    Bgr face, lit, shaded;
    cv::Point2f slope;  ///< Levels across the cell.
};

Plate random_plate(Dice dice, float half, const Bgr& face) {
    Plate plate{.half = half, .radius = dice.chance(0.35) ? dice.between(0, 0.22) : 0, .face = face};
    if (dice.chance(0.55)) plate.bevel = dice.between(0.02, 0.14);
    plate.lit = face + Bgr::all(dice.between(-70, 100));
    plate.shaded = dice.chance(0.3) ? plate.lit : face + Bgr::all(dice.between(-110, 30));
    if (dice.chance(0.3)) plate.slope = {dice.between(-35, 35), dice.between(-60, 60)};
    return plate;
}

/// With `tiled`, the neighbours' plates show too.
void paint_plate(Canvas& canvas, const Plate& plate, cv::Point2f shift, bool tiled) {
    for (const auto [column, row] : points_in({canvas_side, canvas_side})) {
        float x = (static_cast<float>(column) - canvas_middle) / canvas_side - shift.x;
        float y = (static_cast<float>(row) - canvas_middle) / canvas_side - shift.y;
        if (tiled) {
            x -= std::round(x);
            y -= std::round(y);
        }
        const float across = std::abs(x) - plate.half + plate.radius;
        const float down = std::abs(y) - plate.half + plate.radius;
        const float depth = plate.radius - (across > 0 && down > 0 ? std::sqrt(across * across + down * down)
                                                                   : std::max(across, down));
        if (depth < 0) continue;
        const Bgr& colour = depth >= plate.bevel ? plate.face : x + y < 0 ? plate.lit : plate.shaded;
        canvas(row, column) = colour + Bgr::all(plate.slope.dot({x, y}));
    }
}

void add_texture(Canvas& canvas, Dice dice) {
    cv::Mat_<float> coarse(3 + dice.below(24), 3 + dice.below(24));
    dice.random.fill(coarse, cv::RNG::NORMAL, 0, dice.between(2, 13));
    cv::Mat_<float> fine;
    cv::resize(coarse, fine, canvas.size());
    for (const auto [x, y] : points_in({canvas_side, canvas_side})) canvas(y, x) += Bgr::all(fine(y, x));
}

/// A highlight, a glow or an inner frame.
void add_gloss(Canvas& canvas, cv::Point2f shift, Dice dice) {
    Canvas light(canvas.size(), Bgr());
    const Bgr tint = Bgr::all(dice.between(-35, 45)) + (dice.colour() - Bgr::all(128)) * 0.15F;
    Plate plate{.half = dice.between(0.2, 0.42), .face = tint * dice.between(-0.5, 1), .lit = tint};
    plate.radius = dice.chance(0.4) ? plate.half : dice.between(0, 0.1);
    plate.bevel = dice.between(0, 0.12);
    plate.shaded = tint * dice.between(-1, 1);
    plate.slope = {dice.between(-40, 40), dice.between(-40, 40)};
    paint_plate(light, plate, shift + cv::Point2f(dice.between(-0.1, 0.1), dice.between(-0.15, 0.1)), false);
    const int blur = 1 + dice.below(plate.radius == plate.half ? 16 : 5);
    cv::blur(light, light, {blur, blur});
    canvas += light;
}

/// A strip at one side: a neighbour of another colour, its shadow, or the board's frame.
void add_strip(Canvas& canvas, Dice dice) {
    const int width = 1 + dice.below(6);
    const int start = dice.chance(0.5) ? 0 : canvas_side - width;
    Canvas strip =
        dice.chance(0.5) ? canvas.rowRange(start, start + width) : canvas.colRange(start, start + width);
    const Bgr colour = dice.colour();
    const float share = dice.between(0.2, 1);
    for (Bgr& pixel : strip) pixel += (colour - pixel) * share;
}

struct Placing {
    cv::Point2f shift;
    float size = 0;
    float stretch = 1;
    float slant = 0;
};

/// `ink` colours a mask.
void stamp(Canvas& canvas, const cv::Mat& glyph, const Placing& placing, const Bgr& ink = {}) {
    const float down = placing.size * canvas_side / Glyphs::side;
    const float across =
        std::min(down * placing.stretch, 0.95F * canvas_side / static_cast<float>(glyph.cols));
    const cv::Point2f from = cv::Point2f(cv::Point(glyph.cols - 1, glyph.rows - 1)) / 2;
    const cv::Point2f to = cv::Point2f(canvas_middle, canvas_middle) + placing.shift * canvas_side;
    const float slant = placing.slant * down;
    cv::Mat placed;
    cv::warpAffine(
        glyph, placed,
        cv::Matx23f(across, slant, to.x - across * from.x - slant * from.y, 0, down, to.y - down * from.y),
        canvas.size());
    const int channels = placed.channels();
    for (const auto [x, y] : points_in({canvas_side, canvas_side})) {
        const uchar* pixel = placed.ptr(y, x);
        if (pixel[channels - 1] == 0) continue;
        const float alpha = static_cast<float>(pixel[channels - 1]) / 255;
        canvas(y, x) =
            canvas(y, x) * (1 - alpha) + (channels == 1 ? ink * alpha : Bgr(pixel[0], pixel[1], pixel[2]));
    }
}

/// Bold as pixel art is, which thickens upright strokes most.
cv::Mat emboldened(const cv::Mat& mask, cv::Size by) {
    cv::Mat bold;
    cv::copyMakeBorder(mask, bold, by.height, by.height, by.width, by.width, cv::BORDER_CONSTANT);
    cv::dilate(bold, bold, cv::Mat::ones(by.height + 1, by.width + 1, CV_8U));
    return as_glyph(bold);
}

cv::Mat outlined(const cv::Mat& icon, Dice dice) {
    const int width = 1 + dice.below(2);
    cv::Mat result;
    cv::copyMakeBorder(icon, result, width, width, width, width, cv::BORDER_CONSTANT);
    cv::Mat alpha;
    cv::extractChannel(result, alpha, 3);
    cv::dilate(alpha, alpha, cv::Mat(), {-1, -1}, width);
    cv::insertChannel(alpha, result, 3);
    return as_glyph(result);
}

void stamp_mask(Canvas& canvas, cv::Mat mask, Placing placing, const Bgr& face, Dice dice) {
    const Bgr ink = dice.colour_on(face);
    if (dice.chance(0.25) && cv::mean(mask)[0] < 140)
        mask = emboldened(mask, {1 + dice.below(5), dice.below(3)});
    if (dice.chance(0.3)) placing.stretch = dice.between(0.8, 1.6);
    if (dice.chance(0.12)) {
        Placing shadow = placing;
        shadow.shift += cv::Point2f(dice.between(-0.01, 0.04), dice.between(0, 0.04));
        shadow.size *= dice.between(1, 1.12);
        stamp(canvas, mask, shadow, (face + Bgr::all(luma_of(ink) > luma_of(face) ? 0 : 255)) / 2);
    }
    stamp(canvas, mask, placing, ink);
}

void stamp_mark(Canvas& canvas, Cell kind, const Glyphs& glyphs, const Placing& placing, const Bgr& face,
                Dice dice) {
    const bool icon = kind == Cell::flag || kind == Cell::mine;
    if (kind == Cell::wrong_flag && dice.chance(0.8)) {
        stamp(canvas, dice.chance(0.6) ? draw_mine(dice, face) : draw_flag(dice, face), placing);
        stamp(canvas, draw_cross(dice, face), {placing.shift, placing.size * dice.between(0.9, 1.2)});
    } else if (kind == Cell::question && dice.chance(0.15)) {
        // A flag that the player is unsure of.
        const cv::Point2f corner(dice.between(0.15, 0.4), dice.between(0.1, 0.35));
        const Placing large{placing.shift, std::max(placing.size, 0.5F)};
        const Bgr ink = dice.colour_on(face);
        cv::Mat flag;
        cv::extractChannel(draw_flag(dice, face), flag, 3);
        stamp(canvas, flag, large, ink);
        stamp(canvas, dice.one_of(glyphs.masks.at(kind)),
              {large.shift + corner * large.size, large.size * dice.between(0.4, 0.6)}, ink);
    } else if (icon && dice.chance(0.65)) {
        const cv::Mat drawn = kind == Cell::flag ? draw_flag(dice, face) : draw_mine(dice, face);
        stamp(canvas, dice.chance(0.2) ? outlined(drawn, dice) : drawn, placing);
    } else if ((kind == Cell::unknown || kind == Cell::mine) && dice.chance(0.1)) {
        stamp(canvas, draw_dot(dice, face), placing);
    } else if (glyphs.emoji.contains(kind) && dice.chance(kind == Cell::question ? 0.1 : 0.45)) {
        stamp(canvas, dice.one_of(glyphs.emoji.at(kind)), placing);
    } else {
        stamp_mask(canvas, dice.one_of(glyphs.masks.at(kind)), placing, face, dice);
    }
}

/// The pointer, or a mark that spills over from the next cell.
void add_stray(Canvas& canvas, const Glyphs& glyphs, const Bgr& face, Dice dice) {
    if (dice.chance(0.55)) {
        stamp(canvas, draw_pointer(dice),
              {{dice.between(-0.6, 0.6), dice.between(-0.6, 0.7)}, dice.between(0.5, 1.3)});
        return;
    }
    const float size = dice.between(0.3, 0.8);
    cv::Point2f shift((dice.chance(0.5) ? 1.0F : -1.0F) * (dice.between(0.15, 0.4) + size / 2),
                      dice.between(-0.2, 0.2));
    if (dice.chance(0.5)) std::swap(shift.x, shift.y);
    const Cell kind = dice.chance(0.5) ? Cell::unknown : number_cell(dice.below(4));
    stamp_mark(canvas, kind, glyphs, {shift, size}, face, dice);
}

cv::Mat photographed(const Canvas& canvas, int side, Dice dice) {
    cv::Mat picture;
    canvas.convertTo(picture, CV_8U);
    if (side != canvas_side)
        cv::resize(picture, picture, {side, side}, 0, 0,
                   dice.chance(0.3) ? cv::INTER_NEAREST_EXACT : cv::INTER_AREA);
    if (dice.chance(0.15)) cv::GaussianBlur(picture, picture, {3, 3}, dice.between(0.4, 0.8));
    if (dice.chance(0.88)) {
        cv::cvtColor(picture, picture, cv::COLOR_BGR2BGRA);
        return picture;
    }
    cv::cvtColor(picture, picture, cv::COLOR_BGR2RGB);
    std::string jpeg;
    const auto append = [](void* to, void* bytes, int size) {
        static_cast<std::string*>(to)->append(static_cast<char*>(bytes), size);
    };
    stbi_write_jpg_to_func(append, &jpeg, side, side, 3, picture.data, 45 + dice.below(50));
    return decode_image(jpeg, "a drawn cell");
}

}  // namespace

cv::Mat draw_cell(Cell kind, const Glyphs& glyphs, Dice dice) {
    const float slip = dice.chance(0.7) ? 0.05F : 0.12F;
    const cv::Point2f shift{dice.between(-slip, slip), dice.between(-slip, slip)};
    Bgr face = dice.colour();
    Canvas canvas(canvas_side, canvas_side, dice.chance(0.5) ? dice.colour() : face * dice.between(0.4, 1.2));
    const float half = dice.chance(0.3) ? 0.51F : dice.between(0.42, 0.5);
    paint_plate(canvas, random_plate(dice, half, face), shift, true);
    if (dice.chance(0.15)) add_texture(canvas, dice);
    while (dice.chance(kind == Cell::covered ? 0.35 : 0.12)) add_gloss(canvas, shift, dice);
    float room = 0.88F;
    // A keycap or a counter under the mark.
    while (room > 0.55F && dice.chance(kind == Cell::covered ? 0.25 : 0.12)) {
        face = dice.colour();
        Plate key = random_plate(dice, room / 1.6F * dice.between(0.6, 0.86), face);
        if (kind != Cell::covered && dice.chance(0.25)) key.radius = key.half;
        paint_plate(canvas, key, shift, false);
        room = 1.6F * key.half;
    }
    while (dice.chance(0.2)) add_strip(canvas, dice);
    const float stray = dice.chance(0.08) ? 0.2F : 0.06F;
    const Placing placing{
        .shift = shift + cv::Point2f{dice.between(-stray, stray), dice.between(-stray, stray)},
        .size = std::max(0.27F, room * dice.between(is_number(kind) ? 0.3 : 0.4, 1)),
        .stretch = dice.between(0.9, 1.15),
        .slant = dice.chance(0.15) ? dice.between(-0.25, 0.2) : 0};
    if (kind != Cell::covered) stamp_mark(canvas, kind, glyphs, placing, face, dice);
    if (dice.chance(kind == Cell::covered ? 0.2 : 0.07)) add_stray(canvas, glyphs, face, dice);
    // No game draws a mark less than 8 pixels high.
    const int least = std::max(12, cvCeil(8 / placing.size));
    return photographed(canvas, dice.chance(0.4) ? canvas_side : least + dice.below(12), dice);
}

}  // namespace gridpilot::training
