#include <algorithm>
#include <limits>
#include <opencv2/imgproc.hpp>

#include "vision/ocr/glyph_matcher.hpp"
#include "vision/ocr/text_lines.hpp"

// Small digits touch, so the line is cut at every thin place, and the cuts that leave the best glyphs are
// kept.
namespace gridpilot {
namespace {

constexpr float solid_ink = 0.4F;
constexpr float slight_ink = 0.3F;

constexpr float farthest_match = 0.14F;
constexpr float least_margin = 0.028F;
constexpr float unknown_cost = 0.21F;  // for each pixel of ink, as a match costs its distance
constexpr float cut_cost = 0.02F;

// As shares of the line's height.
constexpr double shortest_digit = 0.6;
constexpr double widest_glyph = 0.95;
constexpr double word_gap = 0.5;

struct Glyph {
    cv::Rect bounds;  ///< Empty for a stretch with no ink.
    char symbol = unknown_glyph;
    float cost = 0;
};

/// The columns at which one glyph may end and the next begin: where the ink is thinner than to either side.
std::vector<int> possible_cuts(const TextLine& line) {
    cv::Mat_<float> columns;
    cv::reduce(line.ink.rowRange(line.text.y, line.text.br().y), columns, 0, cv::REDUCE_MAX);
    cv::Mat_<float> amounts;
    cv::reduce(line.ink.rowRange(line.text.y, line.text.br().y), amounts, 0, cv::REDUCE_AVG);
    const auto ink_at = [&](int x) { return columns(x) < slight_ink ? 0 : amounts(x); };
    std::vector<int> cuts{std::max(0, line.text.x - 1)};
    for (int x = line.text.x + 1; x + 1 < line.text.br().x; ++x) {
        if (ink_at(x) >= ink_at(x - 1) || ink_at(x) > ink_at(x + 1)) continue;
        if (ink_at(x) > 0 && x - cuts.back() < line.text.height / 8) continue;
        int end = x;
        while (end + 1 < line.text.br().x && ink_at(end + 1) == 0) ++end;
        cuts.push_back((x + end) / 2);
    }
    cuts.push_back(std::min(line.ink.cols - 1, line.text.br().x));
    return cuts;
}

bool is_minus(const cv::Rect& mark, const cv::Rect& text) {
    const double level = (mark.y + mark.height / 2.0 - text.y) / text.height;
    return mark.height <= text.height * 0.3 && mark.width > mark.height && level > 0.4 && level < 0.75;
}

/// The glyph between two cuts, each of which it shares with a neighbour.
Glyph glyph_between(const TextLine& line, int left, int right) {
    cv::Mat_<float> ink = line.ink.colRange(left, right + 1).clone();
    ink.col(0) *= 0.5;
    ink.col(ink.cols - 1) *= 0.5;
    const cv::Rect bounds = cv::boundingRect(ink > solid_ink) + cv::Point(left, 0);
    const auto weight = static_cast<float>(cv::sum(ink)[0]);
    if (bounds.empty()) {
        const bool smudged = cv::countNonZero(ink > slight_ink) > 1;
        return {smudged ? cv::Rect(left, 0, ink.cols, 1) : cv::Rect(), unknown_glyph, weight * unknown_cost};
    }
    if (left < line.text.x && is_minus(bounds, line.text)) return {bounds, '-', weight * farthest_match};
    if (bounds.height < line.text.height * shortest_digit || bounds.width > bounds.height * widest_glyph)
        return {bounds, unknown_glyph, weight * unknown_cost};
    const GlyphMatch match = match_glyph(ink);
    const bool sure = match.distance <= farthest_match && match.margin >= least_margin;
    return {bounds, sure ? match.symbol : unknown_glyph, weight * std::min(match.distance, unknown_cost)};
}

float cost_of_cut(const TextLine& line, int column) {
    return static_cast<float>(cv::sum(line.ink.col(column))[0] * line.text.height) * cut_cost;
}

/// Dynamic programming over the cuts: the cheapest way to reach each from the first.
std::vector<Glyph> cheapest_glyphs(const TextLine& line) {
    struct Way {
        float cost = std::numeric_limits<float>::max();
        std::size_t from = 0;
        Glyph last;
    };
    const std::vector<int> cuts = possible_cuts(line);
    std::vector<Way> ways(cuts.size());
    ways[0].cost = 0;
    for (std::size_t to = 1; to < cuts.size(); ++to) {
        for (std::size_t from = to; from-- > 0;) {
            if (from + 1 < to && cuts[to] - cuts[from] > line.text.height * (widest_glyph + word_gap)) break;
            const Glyph glyph = glyph_between(line, cuts[from], cuts[to]);
            const float cost = ways[from].cost + glyph.cost + cost_of_cut(line, cuts[to]);
            if (cost < ways[to].cost) ways[to] = {cost, from, glyph};
        }
    }
    std::vector<Glyph> glyphs;
    for (std::size_t at = cuts.size() - 1; at > 0; at = ways[at].from) {
        if (!ways[at].last.bounds.empty()) glyphs.push_back(ways[at].last);
    }
    std::ranges::reverse(glyphs);
    return glyphs;
}

}  // namespace

std::string read_font(const TextLine& line) {
    std::string text;
    cv::Rect last;
    for (const Glyph& glyph : cheapest_glyphs(line)) {
        if (!text.empty() &&
            glyph.bounds.x - last.br().x > std::max(last.height, glyph.bounds.height) * word_gap)
            text += ' ';
        text += glyph.symbol;
        last = glyph.bounds;
    }
    return text;
}

}  // namespace gridpilot
