#include "vision/ocr/word_reader.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <opencv2/imgproc.hpp>

#include "board/text.hpp"
#include "vision/cell_patch.hpp"
#include "vision/models.hpp"

namespace gridpilot {
namespace {

// In the network's pixels, and bound to its layers: it sees 24 at a time, in steps of 2.
constexpr int word_height = 16;
constexpr int word_step = 2;
constexpr int word_margin = 11;

/// Of the ink, which is the line less its rim of ground.
int scaled_width(cv::Size line) {
    return word_step *
           std::max(1, cvRound(1.0 * (line.width - 2) * word_height / (line.height - 2) / word_step));
}

/// The ground may be shaded either way, so it is taken from the rim above and below each pixel.
cv::Mat_<float> distance_from_ground(const cv::Mat_<cv::Vec4b>& line) {
    const auto colour = [](const cv::Vec4b& pixel) { return Bgr(pixel[0], pixel[1], pixel[2]); };
    cv::Mat_<float> ink(line.rows - 2, line.cols - 2);
    for (int x = 0; x < ink.cols; ++x) {
        const Bgr top = colour(line(0, x + 1));
        const Bgr slope = (colour(line(line.rows - 1, x + 1)) - top) / (line.rows - 1);
        for (int y = 0; y < ink.rows; ++y)
            ink(y, x) = contrast_of(colour(line(y + 1, x + 1)) - top - slope * (y + 1));
    }
    return ink;
}

/// A 0 is always rather like an O, which does not make it any other number.
float certainty_of(std::size_t symbol, const std::vector<float>& shares) {
    const std::size_t zero = word_symbols.find('0');
    if (symbol < zero || symbol > zero + 9) return shares[symbol];
    const auto digits = std::span(shares).subspan(zero, 10);
    return shares[symbol] / std::accumulate(digits.begin(), digits.end(), 0.0F);
}

/// Neighbouring columns that name one symbol.
struct SymbolRun {
    char symbol = '_';
    int peak = 0;  ///< The surest of them.
    float share = 0;
    float certainty = 0;
};

std::vector<SymbolRun> symbol_runs(const cv::Mat& sums) {
    std::vector<SymbolRun> runs;
    for (int column = 0; column < sums.cols; ++column) {
        const std::vector<float> shares = softmax(sums.col(column));
        const auto best = static_cast<std::size_t>(std::ranges::max_element(shares) - shares.begin());
        const SymbolRun run{word_symbols[best], column, shares[best], certainty_of(best, shares)};
        // Symbols have a blank between them, so a weak one that touches another is a second guess at the same
        // glyph.
        constexpr float weak = 0.7F;
        const bool rivals = !runs.empty() && runs.back().symbol != '_' && run.symbol != '_' &&
                            runs.back().symbol != ' ' && run.symbol != ' ' &&
                            std::min(runs.back().share, run.share) < weak;
        if (runs.empty() || (runs.back().symbol != run.symbol && !rivals)) {
            runs.push_back(run);
        } else if (run.share > runs.back().share) {
            runs.back() = run;
        }
    }
    return runs;
}

}  // namespace

void Word::append(const Word& next) {
    text += next.text;
    box |= next.box;
    probability = std::min(probability, next.probability);
}

Network word_network(std::span<const unsigned char> weights) {
    static constexpr std::array<LayerShape, 5> layers{{
        {{3, 3}, 16, {2, 2}},
        {{3, 3}, 32, {1, 2}},
        {{3, 3}, 64},
        {{7, 1}, 96},
        {{1, 1}, static_cast<int>(word_symbols.size())},
    }};
    return {1, layers, weights};
}

cv::Mat word_input(const cv::Mat& line) {
    constexpr float ground_noise = 0.08F;  // Made 0, which the network skips.
    constexpr float brightest = 1.5F;
    cv::Mat_<float> ink = distance_from_ground(line);
    cv::resize(ink, ink, {scaled_width(line.size()), word_height}, 0, 0,
               ink.rows > word_height ? cv::INTER_AREA : cv::INTER_LINEAR);
    // Most columns cross a stroke, so their median passes over an emoji that outshines the letters.
    std::vector<float> peaks;
    cv::reduce(ink, peaks, 0, cv::REDUCE_MAX);
    const auto stroke = peaks.begin() + std::ssize(peaks) * 2 / 3;
    std::ranges::nth_element(peaks, stroke);
    const float full = std::max(*stroke, 10.0F);
    for (float& value : ink) value = std::clamp(value / full - ground_noise, 0.0F, brightest);
    cv::Mat input;
    cv::copyMakeBorder(ink, input, 1, 1, word_margin, word_margin, cv::BORDER_CONSTANT);
    return input;
}

std::vector<double> word_columns(cv::Size line) {
    std::vector<double> columns(scaled_width(line) / word_step);
    const double step = (line.width - 2.0) / static_cast<double>(columns.size());
    for (int index = 0; double& column : columns) column = 1 + step * (index++ + 0.5);
    return columns;
}

std::vector<Word> read_words(const cv::Mat& image, const cv::Rect& box) {
    if (std::min(box.width, box.height) < 3) return {};
    static const Network network = word_network(model_weights("words.bin"));
    const std::vector<double> columns = word_columns(box.size());
    std::vector<Word> words;
    bool in_word = false;
    for (const SymbolRun& run : symbol_runs(network.sums(word_input(image(box))))) {
        if (run.symbol == ' ') in_word = false;
        if (run.symbol == ' ' || run.symbol == '_') continue;
        // A picture is a word of its own, however close it stands, and a colon ends a label but not a time.
        if (!in_word || run.symbol == '*') words.emplace_back();
        in_word = run.symbol != '*' && (run.symbol != ':' || parse_int(words.back().text));
        const int left = box.x + cvRound(columns[run.peak]) - 3 * box.height / 8;
        words.back().append(
            {{run.symbol}, cv::Rect(left, box.y, 3 * box.height / 4, box.height) & box, run.certainty});
    }
    return words;
}

}  // namespace gridpilot
