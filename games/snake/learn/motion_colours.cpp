#include "games/snake/learn/motion_colours.hpp"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "games/snake/vision/field.hpp"
#include "vision/blobs.hpp"
#include "vision/main_colours.hpp"

namespace gridpilot::snake {
namespace {

constexpr std::size_t most_tracks = 4;
constexpr std::size_t most_grounds = 3;
constexpr std::size_t most_foods = 2;

cv::Mat morphed(const cv::Mat& mask, cv::MorphTypes operation, int side) {
    cv::Mat result;
    cv::morphologyEx(mask, result, operation, cv::Mat::ones(side | 1, side | 1, CV_8U));
    return result;
}

/// The way that one thing went. The masks cover `around`.
struct Track {
    cv::Rect box;
    int width = 0;    ///< About a cell.
    cv::Rect around;  ///< The box, and a few cells more.
    cv::Mat strip;    ///< What it passed over, with the gaps between cells.
};

std::vector<Track> tracks_in(Clip clip) {
    constexpr int widest_gap = 15;
    cv::Mat swept = cv::Mat::zeros(clip[0].pixels.size(), CV_8U);
    for (const ClipFrame& frame : clip.subspan(1)) swept |= frame.changed;
    const cv::Mat joined = morphed(swept, cv::MORPH_CLOSE, widest_gap);

    cv::Mat labels;
    std::vector<Track> tracks;
    for (const Blob& blob : blobs_in(joined, labels)) {
        const int length = std::max(blob.box.width, blob.box.height);
        const int width = std::min({blob.box.width, blob.box.height, blob.area / length});
        if (width < 3 || 2 * length < 5 * width) continue;
        const cv::Point margin(3 * width, 3 * width);
        const cv::Rect around =
            cv::Rect(blob.box.tl() - margin, blob.box.br() + margin) & cv::Rect({}, swept.size());
        tracks.push_back({blob.box, width, around, labels(around) == blob.label});
        if (tracks.size() == most_tracks) break;
    }
    return tracks;
}

/// `main`, and the track's other colours that lie among it beside the track too: lines, or a chequer's
/// squares.
std::vector<Colour> ground_with(Colour main, const std::vector<ColourShare>& on_track, const Track& track,
                                const cv::Mat& picture) {
    const cv::Mat pixels = picture(track.around);
    const cv::Mat among = morphed(pixels_like(pixels, main) & ~track.strip, cv::MORPH_CLOSE, 2 * track.width);
    std::vector<Colour> ground{main};
    for (const ColourShare& beside : main_colours(pixels, 0.012, among & ~track.strip)) {
        const auto matches = [&](const ColourShare& on) { return is_among(on.colour, {beside.colour}); };
        if (colour_distance(beside.colour, main) > 4 && std::ranges::any_of(on_track, matches))
            ground.push_back(beside.colour);
    }
    return ground;
}

/// A food that the snake ate is on its track too, but has never been anywhere else.
bool colour_moves(Colour colour, const Track& track, Clip clip) {
    cv::Mat ever = cv::Mat::zeros(track.strip.size(), CV_8U);
    int most_at_once = 0;
    for (const ClipFrame& frame : clip) {
        const cv::Mat now = pixels_like(frame.pixels(track.around), colour) & track.strip;
        most_at_once = std::max(most_at_once, cv::countNonZero(now));
        ever |= now;
    }
    return cv::countNonZero(ever) > 1.3 * most_at_once;
}

std::vector<Colour> snake_on(const std::vector<Colour>& ground, std::vector<ColourShare> on_track,
                             const Track& track, Clip clip) {
    std::erase_if(on_track, [&](const ColourShare& on) { return is_among(on.colour, ground); });
    double total = 0;
    for (const ColourShare& on : on_track) total += on.share;
    std::vector<Colour> snake;
    for (const ColourShare& on : on_track) {
        if (on.share > 0.06 * total && colour_moves(on.colour, track, clip)) snake.push_back(on.colour);
    }
    return snake;
}

/// The colours of each thing of a cell's size that lies on the same ground.
std::vector<std::vector<Colour>> foods_near(const ColourGuess& guess, const Track& track,
                                            const cv::Mat& picture) {
    std::vector<Swatch> swatches;
    for (const Colour colour : guess.ground) swatches.push_back({Material::ground, colour});
    for (const Colour colour : guess.snake) swatches.push_back({Material::body, colour});
    const Palette palette(swatches);
    const cv::Mat field = picture(grow_field(picture, palette, (track.box.tl() + track.box.br()) / 2));

    cv::Mat strange(field.size(), CV_8U);
    cv::Mat blended(field.size(), CV_8U);
    for (const Point at : points_in({field.cols, field.rows})) {
        const Palette::Label label = palette.of(field.at<cv::Vec4b>(at.y, at.x));
        strange.at<uchar>(at.y, at.x) = label.material == Material::other ? 255 : 0;
        blended.at<uchar>(at.y, at.x) = label.blended ? 255 : 0;
    }
    // A whole patch of a colour between the snake's and the ground's is no soft edge.
    strange |= morphed(blended, cv::MORPH_OPEN, 3);

    cv::Mat labels;
    std::vector<std::vector<Colour>> foods;
    for (const Blob& blob : blobs_in(strange, labels)) {
        const auto [shorter, longer] = std::minmax(blob.box.width, blob.box.height);
        if (5 * shorter < track.width || longer > 3 * track.width || longer > 3 * shorter) continue;
        std::vector<Colour>& food = foods.emplace_back();
        for (const ColourShare& main : main_colours(field(blob.box), 0.1, labels(blob.box) == blob.label))
            if (food.empty() || main.share > 0.3) food.push_back(main.colour);
        if (foods.size() == most_foods) break;
    }
    return foods;
}

}  // namespace

std::vector<ColourGuess> guess_colours(Clip clip) {
    const cv::Mat& picture = clip[clip.size() / 2].pixels;
    std::vector<ColourGuess> guesses;
    for (const Track& track : tracks_in(clip)) {
        ColourTally tally;
        for (const ClipFrame& frame : clip) tally.add(frame.pixels(track.around), track.strip);
        const std::vector<ColourShare> on_track = tally.main_colours(0.004);
        for (std::size_t i = 0; i < std::min(on_track.size(), most_grounds); ++i) {
            ColourGuess guess{.ground = ground_with(on_track[i].colour, on_track, track, picture),
                              .track = track.box};
            guess.snake = snake_on(guess.ground, on_track, track, clip);
            if (guess.snake.empty()) continue;
            for (const std::vector<Colour>& food : foods_near(guess, track, picture)) {
                guess.food = food;
                guesses.push_back(guess);
            }
        }
    }
    return guesses;
}

}  // namespace gridpilot::snake
