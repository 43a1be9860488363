#include "games/snake/vision/colour_reader.hpp"

#include <algorithm>

#include "board/direction.hpp"
#include "vision/template_reader.hpp"

namespace gridpilot::snake {
namespace {

constexpr int samples_across_cell = 11;

/// Low, so that a gliding head shows in a cell early in its tick, while there is time for a key.
constexpr float least_gliding_cover = 0.13F;
constexpr float least_mark_cover = 0.05F;
constexpr float least_whole_food = 0.3F;  // A tongue, or the rim of a food in the next cell, is less.
constexpr float least_food_height = 0.4F;
constexpr float least_head_cover = 0.03F;
constexpr float least_letter_height = 0.25F;  // A wall's soft edge is thinner.
constexpr float least_wall_cover = 0.4F;
constexpr float least_ground_cover = 0.82F;

/// What the mark of a look is at most, as a share of the cell.
double height_of(const Profile& profile, Cell kind) {
    double height = 0;
    for (const Look& look : profile.looks) {
        if (look.cell == kind)
            height = std::max(height, look.figure && look.figure->ink ? look.figure->size.y : 1);
    }
    return height;
}

std::vector<std::vector<int>> sample_places(const std::vector<double>& edges, double inset) {
    std::vector<std::vector<int>> places;
    for (std::size_t i = 0; i + 1 < edges.size(); ++i) {
        const double pitch = edges[i + 1] - edges[i];
        const double width = pitch * (1 - 2 * inset);
        const int count = std::clamp(static_cast<int>(width), 1, samples_across_cell);
        std::vector<int>& cell = places.emplace_back();
        for (int k = 0; k < count; ++k)
            cell.push_back(cvFloor(edges[i] + inset * pitch + (k + 0.5) * width / count));
    }
    return places;
}

std::vector<Point> body_beside(const Board& board, Point cell) {
    std::vector<Point> found;
    for (const Direction side : all_directions) {
        const Point next = cell + step_of(side);
        if (board.contains(next) && board[next] == Cell::body) found.push_back(next);
    }
    return found;
}

}  // namespace

ColourReader::ColourReader(const Detection& detection)
    : palette_(swatches_of(*detection.profile), detection.profile->tolerance.face, detection.lighting.gain),
      smooth_(detection.profile->snake.smooth),
      has_snout_(smooth_ && detection.profile->snake.lead > 0),
      has_head_(detection.profile->has_look(Cell::head)),
      tall_head_(height_of(*detection.profile, Cell::head) > height_of(*detection.profile, Cell::body)),
      xs_(sample_places(detection.geometry.column_edges, detection.profile->inset)),
      ys_(sample_places(detection.geometry.row_edges, detection.profile->inset)),
      coverage_(detection.geometry.cells()),
      reading_{.board = Board(detection.geometry.cells(), Cell::unknown)} {}

ColourReader::Coverage ColourReader::coverage_of(const cv::Mat& image, Point cell) const {
    const std::vector<int>& xs = xs_[cell.x];
    const std::vector<int>& ys = ys_[cell.y];
    if (xs.front() < 0 || ys.front() < 0 || xs.back() >= image.cols || ys.back() >= image.rows) return {};

    std::array<int, static_cast<int>(Material::wall) + 1> counts{};
    int marked_rows = 0;
    for (const int y : ys) {
        const auto* row = image.ptr<cv::Vec4b>(y);
        const int ground_before = counts[static_cast<int>(Material::ground)];
        for (const int x : xs) ++counts[static_cast<int>(palette_.of(row[x]).material)];
        if (counts[static_cast<int>(Material::ground)] - ground_before < std::ssize(xs)) ++marked_rows;
    }
    const auto share = [&](Material material) {
        return static_cast<float>(counts[static_cast<int>(material)]) /
               static_cast<float>(xs.size() * ys.size());
    };
    return {.ground = share(Material::ground),
            .snake = share(Material::body) + share(Material::head),
            .head = share(Material::head) + share(Material::eye),
            .food = share(Material::food),
            .wall = share(Material::wall),
            .other = share(Material::other),
            .middle = palette_.of(image.at<cv::Vec4b>(ys[ys.size() / 2], xs[xs.size() / 2])).material,
            .height = static_cast<float>(marked_rows) / static_cast<float>(ys.size())};
}

Cell ColourReader::kind_of(const Coverage& coverage) const {
    if (has_snout_) {
        if (coverage.food >= least_whole_food) return Cell::food;
        const bool is_under_snake = coverage.middle != Material::ground && coverage.middle != Material::food;
        if (is_under_snake && coverage.snake >= least_gliding_cover) return Cell::body;
        if (coverage.middle == Material::food && coverage.height > least_food_height) return Cell::food;
        if (coverage.wall >= least_wall_cover) return Cell::wall;
        return coverage.other < 1 - least_ground_cover && coverage.ground > least_whole_food ? Cell::empty
                                                                                             : Cell::unknown;
    }
    if (coverage.snake >= std::max(smooth_ ? least_gliding_cover : least_mark_cover, coverage.food))
        return Cell::body;
    if (coverage.food >= least_mark_cover) return Cell::food;
    if (coverage.wall >= least_wall_cover) return Cell::wall;
    // JPEG washes the colour out of a thin letter, so what is left of one says whose the rest is.
    const float marked = coverage.snake > 0 ? 1 - coverage.ground : coverage.food + coverage.other;
    if (tall_head_ && marked >= least_mark_cover && coverage.height >= least_letter_height) {
        const bool is_faded_body = coverage.snake > 0 && coverage.food == 0 && coverage.ground > 0.5F;
        return is_faded_body ? Cell::body : Cell::unknown;
    }
    return coverage.ground + coverage.snake + coverage.head >= least_ground_cover && coverage.ground > 0.5F
               ? Cell::empty
               : Cell::unknown;
}

/// Each end reaches into one more cell. What spills into any other is a jaw, an eye or a bulge.
void ColourReader::extend_ends(Board& board) const {
    const Board whole = board;
    for (const Point end : cells_showing(whole, Cell::body)) {
        const std::vector<Point> necks = body_beside(whole, end);
        if (necks.size() > 1) continue;
        std::optional<Point> tip;
        for (const Direction side : all_directions) {
            const Point next = end + step_of(side);
            if (!whole.contains(next) || whole[next] == Cell::food || body_beside(whole, next).size() > 1 ||
                whole[next] == Cell::body)
                continue;
            if (coverage_[next].snake > (tip ? coverage_[*tip].snake : least_gliding_cover)) tip = next;
        }
        if (tip) board[*tip] = Cell::body;
    }
}

std::optional<Point> ColourReader::head_by_colour(const Board& board) const {
    std::optional<Point> head;
    for (const Point cell : board.points()) {
        const float to_beat = head ? coverage_[*head].head : least_head_cover;
        if (board[cell] == Cell::body && coverage_[cell].head > to_beat) head = cell;
    }
    if (!head || !smooth_) return head;

    // A gliding snake's snout enters a cell before its eyes do.
    const std::vector<Point> beside = body_beside(board, *head);
    if (beside.size() < 2) return head;
    const Point snout = std::ranges::min(beside, {}, [&](Point cell) {
        return std::pair(has_snout_ ? body_beside(board, cell).size() : 0, coverage_[cell].snake);
    });
    const bool is_partial = has_snout_ || coverage_[snout].snake < least_ground_cover;
    return is_partial && body_beside(board, snout).size() == 1 ? snout : head;
}

std::optional<Point> ColourReader::head_by_height(const Board& board) const {
    constexpr float clearly_taller = 1.15F;
    std::optional<Point> tallest;
    float runner_up = 0;
    for (const Point cell : board.points()) {
        if (board[cell] != Cell::body) continue;
        const bool taller = !tallest || coverage_[cell].height > coverage_[*tallest].height;
        if (tallest) runner_up = std::max(runner_up, coverage_[taller ? *tallest : cell].height);
        if (taller) tallest = cell;
    }
    return tallest && coverage_[*tallest].height > clearly_taller * runner_up ? tallest : std::nullopt;
}

/// Where no head shows, a part of the snake with strange colours on it may be the head, as may
/// an end beside it: a snout is ahead of the eyes.
void ColourReader::doubt_possible_heads(Reading& reading) const {
    const Board board = reading.board;
    const auto is_strange = [&](Point cell) { return coverage_[cell].other >= least_head_cover; };
    for (const Point cell : cells_showing(board, Cell::body)) {
        const std::vector<Point> beside = body_beside(board, cell);
        if (!is_strange(cell) && (beside.size() != 1 || !is_strange(beside[0]))) continue;
        reading.board[cell] = Cell::unknown;
        reading.misses.push_back({cell, Cell::body});
    }
}

const Reading& ColourReader::read(const cv::Mat& image) {
    Board board(coverage_.size());
    for (const Point cell : board.points()) {
        coverage_[cell] = coverage_of(image, cell);
        board[cell] = kind_of(coverage_[cell]);
    }
    if (has_snout_) extend_ends(board);
    // Faded letters are taken on the word of those that are not.
    if (std::ranges::none_of(coverage_, [](const Coverage& cell) { return cell.snake >= least_mark_cover; }))
        std::ranges::replace(board, Cell::body, Cell::unknown);
    const std::optional<Point> head = tall_head_ ? head_by_height(board) : head_by_colour(board);
    if (head) board[*head] = Cell::head;

    reading_.misses.clear();
    for (const Point cell : board.points()) {
        if (board[cell] != Cell::unknown) continue;
        reading_.misses.push_back(
            {cell, Cell::empty, (1 - coverage_[cell].ground) / (1 - least_ground_cover)});
    }
    reading_.board = std::move(board);
    if (has_head_ && !head) doubt_possible_heads(reading_);
    return reading_;
}

std::unique_ptr<BoardReader> make_reader(const Detection& detection) {
    const SnakeGameRules& rules = detection.profile->snake;
    if (rules.by_colour || rules.smooth) return std::make_unique<ColourReader>(detection);
    return std::make_unique<TemplateReader>(detection);
}

}  // namespace gridpilot::snake
