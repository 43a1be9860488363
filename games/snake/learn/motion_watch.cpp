#include "games/snake/learn/motion_watch.hpp"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "vision/blobs.hpp"

namespace gridpilot::snake {
namespace {

using namespace std::chrono_literals;

// In pixels.
constexpr int widest_gap = 7;  // Within the picture of one cell.
constexpr int thinnest_snake = 4;
constexpr int largest_cell = 110;
constexpr int longest_glide = 7;  // From frame to frame. A thin tail that glides so far seems to step.

constexpr Duration longest_tick = 700ms;
constexpr Duration slowest_frame = 42ms;
constexpr std::size_t bytes_kept = std::size_t{256} << 20;
constexpr std::size_t most_patches = 24;

/// A patch as something that travels one way sees it.
struct Span {
    int front = 0;  ///< It rises along the way.
    int side = 0;
    int thickness = 0;

    Span(const cv::Rect& box, Direction way) {
        const Point step = step_of(way);
        front = step.x > 0 ? box.br().x : step.x < 0 ? -box.x : step.y > 0 ? box.br().y : -box.y;
        side = step.x == 0 ? box.x : box.y;
        thickness = step.x == 0 ? box.width : box.height;
    }

    [[nodiscard]] bool lines_up_with(const Span& other, int slack) const {
        return std::abs(side - other.side) <= slack &&
               std::abs(side + thickness - other.side - other.thickness) <= slack;
    }
};

/// Whether more has changed than in a move, which in a small window is a large share.
bool is_upheaval(int changed, cv::Size window) {
    constexpr int largest_move = 20'000;  // Pixels: three cells of 80.
    return changed > std::clamp(largest_move, window.area() / 33, window.area() / 4);
}

std::vector<cv::Rect> patches_in(const cv::Mat& changed) {
    const cv::Rect around = (cv::boundingRect(changed) + cv::Size(2 * widest_gap, 2 * widest_gap) -
                             cv::Point(widest_gap, widest_gap)) &
                            cv::Rect({}, changed.size());
    cv::Mat joined;
    cv::morphologyEx(changed(around), joined, cv::MORPH_CLOSE, cv::Mat::ones(widest_gap, widest_gap, CV_8U));
    cv::Mat labels;
    std::vector<cv::Rect> patches;
    for (const Blob& blob : blobs_in(joined, labels)) {
        if (patches.size() < most_patches) patches.push_back(blob.box + around.tl());
    }
    return patches;
}

/// The foremost part of a patch, no deeper than `depth`.
cv::Rect front_of(const cv::Rect& patch, Direction way, int depth) {
    const Point step = step_of(way);
    const cv::Point back(step.x * (patch.width - depth), step.y * (patch.height - depth));
    return (step.x == 0 ? patch.height : patch.width) > depth ? patch & (patch + back) : patch;
}

/// Whether two masks show one shape, as a snake's end does from cell to cell. A shimmer that crosses some
/// writing has even steps too, but each takes the shape of other letters.
bool are_one_shape(const cv::Mat& one, const cv::Mat& other) {
    constexpr double least_overlap = 0.7;
    cv::Mat same_size;
    cv::resize(other, same_size, one.size(), 0, 0, cv::INTER_NEAREST);
    return cv::countNonZero(one & same_size) >= least_overlap * cv::countNonZero(one | same_size);
}

}  // namespace

// Each step repeats the last, in length, in shape and in time.
std::vector<MotionWatch::Link> MotionWatch::steps_before(const Link& last, Direction way) const {
    const Span end(last.patch, way);
    const auto earlier = [&](const Link& link, const auto& fits) {
        std::vector<Link> found;
        std::vector<int> later_steps;
        const Span to(link.patch, way);
        for (std::size_t i = link.change;
             i-- > 0 && changes_[link.change].time - changes_[i].time < longest_tick;) {
            for (const cv::Rect& patch : changes_[i].patches) {
                const Span from(patch, way);
                const int step = to.front - from.front;
                if (!from.lines_up_with(end, 1) || step < thinnest_snake) continue;
                // Where a frame was dropped, every other step makes an even row too.
                const bool is_two_steps = std::ranges::any_of(
                    later_steps, [step](int half) { return std::abs(2 * half - step) <= 1; });
                later_steps.push_back(step);
                if (fits(step) && !is_two_steps &&
                    are_one_shape(changes_[i].mask(front_of(patch, way, step)),
                                  changes_[link.change].mask(front_of(link.patch, way, step))))
                    found.push_back({i, patch});
            }
        }
        return found;
    };
    const auto is_a_cell = [&](int step) { return 3 * step > end.thickness && step <= largest_cell; };
    std::vector<Link> best;
    for (const Link& second : earlier(last, is_a_cell)) {
        const int step = end.front - Span(second.patch, way).front;
        std::vector<Link> links{last};
        for (std::vector<Link> next{second}; !next.empty();
             next = earlier(links.back(), [&](int other) { return std::abs(other - step) <= 1; }))
            links.push_back(next.front());
        if (links.size() > best.size()) best = std::move(links);
    }
    return best;
}

std::vector<MotionWatch::Link> MotionWatch::glide_before(const Link& last, Direction way) const {
    constexpr std::size_t most_frames_between = 3;
    const Span end(last.patch, way);
    std::vector<Link> links{last};
    for (std::size_t i = last.change; i-- > 0 && i + most_frames_between >= links.back().change;) {
        const int front = Span(links.back().patch, way).front;
        const auto patch = std::ranges::find_if(changes_[i].patches, [&](const cv::Rect& box) {
            const Span from(box, way);
            return from.lines_up_with(end, 1 + end.thickness / 6) && from.front < front &&
                   4 * (front - from.front) < 3 * end.thickness;
        });
        if (patch != changes_[i].patches.end()) links.push_back({i, *patch});
    }
    return links;
}

Duration MotionWatch::interval_of(const std::vector<Link>& links) const {
    return (changes_[links[0].change].time - changes_[links.back().change].time) / (std::ssize(links) - 1);
}

Motion MotionWatch::motion_of(const std::vector<Link>& links, Direction way, bool glides) const {
    const Change& first = changes_[links.back().change];
    const Change& last = changes_.back();
    Motion motion{.way = way,
                  .glides = glides,
                  .interval = interval_of(links),
                  .lane = links[0].patch,
                  .first = first.pixels,
                  .last = last.pixels};
    const int sign = step_of(way).x + step_of(way).y;
    for (const Link& link : links)
        motion.fronts.insert(motion.fronts.begin(), sign * Span(link.patch, way).front);

    const Span own(links[0].patch, way);
    const int reach = std::max(own.thickness, std::abs(motion.fronts[1] - motion.fronts[0]));
    for (std::size_t i = links.back().change; i < changes_.size(); ++i) {
        for (const cv::Rect& patch : changes_[i].patches) {
            const Span other(patch, way);
            const bool is_in_line =
                std::abs(2 * other.side + other.thickness - 2 * own.side - own.thickness) <= reach / 2 &&
                other.thickness <= (glides ? 2 * reach : reach + 2);
            constexpr int longest_new_snake = 14;
            if (is_in_line && std::abs(other.front - own.front) < longest_new_snake * reach)
                motion.lane |= patch;
        }
    }
    return motion;
}

std::vector<Motion> MotionWatch::add(const Frame& frame) {
    if (last_.size() != frame.pixels.size()) {
        last_ = frame.pixels.clone();
        ever_changed_ = cv::Mat::zeros(last_.size(), CV_8U);
        changes_.clear();
        return {};
    }
    const cv::Mat changed = changed_pixels(last_, frame.pixels);
    const int count = cv::countNonZero(changed);
    if (count == 0) return {};
    last_ = frame.pixels.clone();
    if (is_upheaval(count, changed.size())) {
        last_upheaval_ = frame.time;
        ever_changed_ = 0;
        changes_.clear();
        return {};
    }
    if (4 * cv::countNonZero(changed & ~ever_changed_) > count) last_stir_ = frame.time;
    ever_changed_ |= changed;
    changes_.push_back({last_, changed, frame.time, patches_in(changed)});
    if (changes_.size() * last_.total() * (last_.elemSize() + 1) > bytes_kept) changes_.pop_front();

    constexpr std::size_t fewest_glides = 6;
    std::vector<Motion> motions;
    for (const cv::Rect& patch : changes_.back().patches) {
        for (const Direction way : all_directions) {
            const Link last{changes_.size() - 1, patch};
            const Span end(patch, way);
            if (end.thickness < thinnest_snake || end.thickness > largest_cell) continue;
            const std::vector<Link> glide = glide_before(last, way);
            const std::vector<Link> steps = steps_before(last, way);
            // A glow makes a snake thicker than its step, but no glide is drawn so seldom and so evenly.
            const bool is_stepping =
                steps.size() >= fewest_steps &&
                (interval_of(steps) > slowest_frame
                     ? glide.size() < 3 || steps.size() >= glide.size()
                     : glide.size() < 3 && end.front - Span(steps[1].patch, way).front > longest_glide);
            if (is_stepping) {
                motions.push_back(motion_of(steps, way, false));
            } else if (glide.size() >= fewest_glides &&
                       end.front - Span(glide.back().patch, way).front > 2 * end.thickness) {
                motions.push_back(motion_of(glide, way, true));
            }
        }
    }
    std::ranges::stable_sort(motions, std::ranges::greater(),
                             [](const Motion& motion) { return motion.fronts.size(); });
    return motions;
}

}  // namespace gridpilot::snake
