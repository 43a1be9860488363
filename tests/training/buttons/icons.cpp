#include "tests/training/buttons/icons.hpp"

#include <opencv2/imgproc.hpp>

#include "tests/training/buttons/drawn_icons.hpp"
#include "tests/training/buttons/fonts.hpp"

namespace gridpilot::training {
namespace {

std::u32string codes_from(char32_t first, char32_t last) {
    std::u32string codes;
    for (char32_t code = first; code <= last; ++code) codes += code;
    return codes;
}

void add_glyphs(IconGlyphs& glyphs, Icon icon, Font& font, const std::u32string& codes) {
    std::vector<cv::Mat> found;
    for (const char32_t code : codes) {
        const cv::Mat& picture = font.letter(code, drawn_side).picture;
        if (picture.empty()) continue;
        cv::Mat alpha;
        cv::extractChannel(picture, alpha, picture.channels() - 1);
        const cv::Rect bounds = cv::boundingRect(alpha > 40);
        if (bounds.empty() || std::max(bounds.size().aspectRatio(), 1 / bounds.size().aspectRatio()) > 1.7)
            continue;
        const double scale = 1.0 * drawn_side / std::max(bounds.width, bounds.height);
        cv::resize(picture(bounds), found.emplace_back(), {}, scale, scale, cv::INTER_AREA);
    }
    if (!found.empty()) glyphs[icon].push_back(std::move(found));
}

cv::Mat chosen_glyph(Icon icon, const IconGlyphs& glyphs, Dice dice) {
    if (icon == Icon::face && dice.chance(0.45)) return drawn_face(dice);
    if (icon == Icon::arrow && dice.chance(0.5)) return drawn_arrow(dice.chance(0.3) ? 2 : 1, dice);
    if (icon == Icon::other && dice.chance(0.2)) return drawn_other(dice);
    cv::Mat glyph = dice.one_of(dice.one_of(glyphs.at(icon))).clone();
    if (icon != Icon::triangle && dice.chance(0.2) && (icon != Icon::other || glyph.channels() == 4))
        cv::flip(glyph, glyph, 1);
    return glyph;
}

/// A disc, a box or a bevel. Gives the colour of its face.
Bgr draw_frame(cv::Mat& picture, const cv::Rect& frame, const Bgr& ground, Dice dice) {
    const Bgr face = dice.chance(0.5) ? ground : dice.colour();
    const int style = dice.below(4);
    const int pen = 1 + dice.below(1 + frame.width / 14);
    if (style == 0) {
        const cv::Point middle = (frame.tl() + frame.br()) / 2;
        cv::circle(picture, middle, frame.width * 3 / 5, opaque(face), cv::FILLED, cv::LINE_AA);
        if (dice.chance(0.5))
            cv::circle(picture, middle, frame.width * 3 / 5, opaque(dice.colour_on(face)), 1, cv::LINE_AA);
        return face;
    }
    const cv::Rect outer(frame.tl() - cv::Point(pen, pen), frame.br() + cv::Point(pen, pen));
    if (style > 1) cv::rectangle(picture, outer, opaque(dice.colour_on(face)), cv::FILLED);
    if (style > 2)
        cv::rectangle(picture, cv::Rect(outer.tl(), frame.br()), opaque(dice.colour()), cv::FILLED);
    cv::rectangle(picture, frame, opaque(face), cv::FILLED);
    return face;
}

}  // namespace

IconGlyphs load_icon_glyphs(const std::filesystem::path& folder) {
    const std::u32string faces =
        codes_from(0x1F600, 0x1F637) +
        U"☺☹☻🙁🙂🙄🤓🤔🤕🤨🤩🤪🤯🥲🥳🥴🥵🥺😀😃😄😊🙂"
        U"🙂😎😎😎😵😵😵";
    const std::u32string arrows = U"↺↻⟲⟳⭮⭯🔄🔁🔃🗘";
    const std::u32string triangles = U"▶►▷⏵";
    // Neither one thing nor the other: more faces, more turning arrows, more triangles.
    const std::u32string doubtful = U"🔂🌝🌞🌚🌛🌜🎃👶👦👧👨👩👴👵👱👿💀👹👺👽🐵⏯⏩⏭▸▹▻➤➢➣♻⎋" + codes_from(0x1F638, 0x1F64F);
    std::u32string others = codes_from(0x2190, 0x21AA) + codes_from(0x231A, 0x231B) +
                            codes_from(0x23F0, 0x23FA) + codes_from(0x25A0, 0x27A1) +
                            codes_from(0x1F300, 0x1F6C5);
    std::erase_if(others, [&, taken = faces + arrows + triangles + doubtful](char32_t code) {
        return taken.find(code) != taken.npos;
    });
    IconGlyphs glyphs;
    for (Font& font : Font::all_in(folder, R"((Symbola.*|NotoColorEmoji|DejaVuSans(-Bold)?)\.ttf)")) {
        add_glyphs(glyphs, Icon::face, font, faces);
        add_glyphs(glyphs, Icon::arrow, font, arrows);
        add_glyphs(glyphs, Icon::triangle, font, triangles);
        add_glyphs(glyphs, Icon::other, font, others);
        add_glyphs(
            glyphs, Icon::other, font,
            U"💣💥🚩⏱⏰⌚🕒⚙🏆❓☀🌙🔊🔇💡⭐🔍🏠⏸❌☠🍎🔥💎◀▲▼"
            U"●"
            U"○"
            U"◉");
    }
    for (Font& font : Font::all_in(folder, R"(fontawesome-webfont\.ttf)")) {
        const std::u32string own_faces = U"\uF118\uF119\uF11A";
        const std::u32string own_arrows = U"\uF01E\uF021\uF0E2";
        const std::u32string own_triangles = U"\uF04B\uF144\uF01D";
        add_glyphs(glyphs, Icon::face, font, own_faces);
        add_glyphs(glyphs, Icon::arrow, font, own_arrows);
        add_glyphs(glyphs, Icon::triangle, font, own_triangles);
        std::u32string rest = codes_from(0xF000, 0xF2E0);
        std::erase_if(rest, [taken = own_faces + own_arrows + own_triangles + U"\uF1DA\uF0DA\uF152\uF16A"](
                                char32_t code) { return taken.find(code) != taken.npos; });
        add_glyphs(glyphs, Icon::other, font, rest);
        add_glyphs(glyphs, Icon::other, font, rest);
    }
    IconGlyphs letters;
    for (Font& font : Font::all_in(folder, R"((Liberation|Roboto-|DejaVu|Quicksand|Comic).*\.[ot]tf)"))
        add_glyphs(letters, Icon::other, font, codes_from('0', 'z') + U"0123456789CGOQDceo©®");
    std::vector<cv::Mat> all;
    for (const auto& font : letters[Icon::other]) all.insert(all.end(), font.begin(), font.end());
    glyphs[Icon::other].insert(glyphs[Icon::other].end(), 5, all);
    return glyphs;
}

cv::Mat draw_icon(Icon icon, const IconGlyphs& glyphs, Dice dice) {
    const int side = cvRound(11 * std::pow(4, dice.between(0, 1)));
    Bgr ground = dice.colour();
    cv::Mat picture = draw_ground({2 * side + 20, 2 * side + 20}, ground, dice);
    const cv::Point middle(picture.cols / 2, picture.rows / 2);
    if (dice.chance(0.3)) {
        const int half = cvRound(static_cast<float>(side) * dice.between(0.5, 0.8));
        ground = draw_frame(picture, {middle.x - half, middle.y - half, 2 * half, 2 * half}, ground, dice);
    }
    cv::Mat glyph = chosen_glyph(icon, glyphs, dice);
    const double scale = 1.0 * side / drawn_side;
    const bool pixel_art = dice.chance(0.15) && side >= 15;
    cv::resize(glyph, glyph, {}, scale * dice.between(0.92, 1.08), scale,
               pixel_art ? cv::INTER_NEAREST : cv::INTER_AREA);
    lay_over(picture, glyph,
             middle - cv::Point(glyph.cols / 2 + dice.below(3) - 1, glyph.rows / 2 + dice.below(3) - 1),
             dice.colour_on(ground));
    return softened(picture, dice);
}

cv::Mat draw_ground(cv::Size size, const Bgr& colour, Dice dice) {
    if (dice.chance(0.7)) return {size, CV_8UC4, opaque(colour)};
    cv::Mat_<cv::Vec4b> corners(2, 2);
    for (cv::Vec4b& corner : corners)
        corner = opaque(colour + (dice.colour() - colour) * dice.between(0, 0.25));
    cv::Mat ground;
    cv::resize(corners, ground, size);
    return ground;
}

void lay_over(cv::Mat& picture, const cv::Mat& glyph, cv::Point corner, const Bgr& colour) {
    const cv::Rect part = cv::Rect(corner, glyph.size()) & cv::Rect({}, picture.size());
    const bool is_mask = glyph.channels() == 1;
    for (int y = part.y; y < part.br().y; ++y) {
        for (int x = part.x; x < part.br().x; ++x) {
            const uchar* over = glyph.ptr(y - corner.y, x - corner.x);
            const float alpha = static_cast<float>(over[is_mask ? 0 : 3]) / 255;
            uchar* under = picture.ptr(y, x);
            for (int channel = 0; channel < 3 && alpha > 0; ++channel) {
                const float ink = is_mask ? colour[channel] * alpha : static_cast<float>(over[channel]);
                under[channel] =
                    cv::saturate_cast<uchar>(ink + static_cast<float>(under[channel]) * (1 - alpha));
            }
        }
    }
}

cv::Mat softened(const cv::Mat& picture, Dice dice) {
    if (dice.chance(0.75)) return picture;
    cv::Mat soft;
    cv::GaussianBlur(picture, soft, {3, 3}, dice.between(0.3, 0.7));
    return soft;
}

}  // namespace gridpilot::training
