#include "games/minesweeper/learn/look_labels.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "games/minesweeper/boards.hpp"
#include "games/minesweeper/vision/mark_reader.hpp"

namespace gridpilot::minesweeper {
namespace {

constexpr float sure_shape = 0.9F;
constexpr float identical_within = 0.03F;
constexpr float same_look_within = 0.3F;  // Well inside the classifier's reach of 1.
constexpr float same_kind_within = 0.55F;
constexpr float shade_within = 3;  // From one corner of a shaded board to the other.

std::set<LookId> looks_of_open_cells(const LookBoard& board) {
    std::set<LookId> looks;
    for (const Point cell : cells_showing(board.cells, Cell::unknown)) looks.insert(board.looks[cell]);
    return looks;
}

}  // namespace

// Small digits on a strong background, such as emoji keys, are near enough to pass for one look.
LookId LookLabels::look_of(const GridPicture& picture, Point cell) {
    SeenLook seen{features_of(picture.cells[cell])};
    const auto find = [&](auto is_match) {
        return static_cast<LookId>(std::ranges::find_if(looks_, is_match) - looks_.begin());
    };
    LookId look = find(
        [&](const SeenLook& other) { return distance(seen.features, other.features) < identical_within; });
    if (look < std::ssize(looks_)) return look;
    const MarkGuess mark = read_mark(picture.pixels, picture.geometry, cell);
    if (mark.probability >= sure_shape) seen.shape = mark.kind;
    look = find([&](const SeenLook& other) {
        return other.shape == seen.shape && distance(seen.features, other.features) < same_look_within;
    });
    seen.suggested = suggest(seen);
    if (look == std::ssize(looks_)) looks_.push_back(seen);
    return look;
}

Cell LookLabels::suggest(const SeenLook& seen) const {
    if (trusts_shapes_ && (is_number(seen.shape) || seen.shape == Cell::mine)) return seen.shape;
    Cell nearest = Cell::unknown;
    float least = trusts_shapes_ ? same_kind_within : 0;
    std::optional<float> to_zero;
    for (LookId other = 0; other < std::ssize(looks_); ++other) {
        if (!is_familiar(other)) continue;
        const float apart = distance(seen.features, looks_[other].features);
        if (kind_of(other) == Cell::zero) to_zero = std::min(apart, to_zero.value_or(apart));
        if (apart < least) std::tie(least, nearest) = std::pair(apart, kind_of(other));
    }
    if (nearest != Cell::unknown) return nearest;
    const bool blank = !has_mark(seen.features) || (trusts_shapes_ && seen.shape == Cell::covered);
    return blank && to_zero.value_or(0) < shade_within ? Cell::zero : Cell::unknown;
}

Cell LookLabels::kind_of(LookId look) const {
    if (is_proved_mine(look)) return Cell::mine;
    return is_familiar(look) ? numbers_.kind_of(look) : looks_[look].suggested;
}

Board LookLabels::read(const LookBoard& board) const {
    Board cells = board.cells;
    for (const Point cell : cells_showing(cells, Cell::unknown)) {
        if (const Cell kind = kind_of(board.looks[cell]); is_number(kind)) cells[cell] = kind;
    }
    return cells;
}

void LookLabels::name_mine(LookId look) {
    mines_.insert(look);
    numbers_.forget(look);
}

bool LookLabels::is_safe(LookId look) const {
    return safe_.contains(look) || (trusts_shapes_ && is_number(looks_[look].shape));
}

bool LookLabels::is_convincing() const {
    return numbers_.has(Cell::zero) && numbers_.has(Cell::one) && numbers_.has(Cell::two);
}

bool LookLabels::try_labels(LabelSolver numbers, const LookBoard& board, const std::set<LookId>& doubted) {
    const std::vector<Point> open = cells_showing(board.cells, Cell::unknown);
    for (const Point cell : open) {
        const LookId look = board.looks[cell];
        // With no closed cell near it is a zero, even in a game that does not open all around one.
        if (board.cells.count_neighbours(cell, [](Cell near) { return near != Cell::unknown; }) == 0) {
            numbers.name(look, Cell::zero);
        } else if (!numbers.is_opened(look) && is_number(looks_[look].suggested) && !doubted.contains(look)) {
            numbers.name(look, looks_[look].suggested);
        }
    }
    Board cells = board.cells;
    for (const Point cell : open) cells[cell] = numbers.kind_of(board.looks[cell]);
    if (!numbers.narrow(board.looks, cells)) return false;
    numbers_ = std::move(numbers);
    return true;
}

bool LookLabels::explain(const LookBoard& board) {
    if (try_labels(numbers_, board, {})) return true;
    const std::set<LookId> shown = looks_of_open_cells(board);
    LabelSolver others = numbers_;
    for (const LookId look : shown) others.forget(look);
    if (try_labels(others, board, {})) return true;
    // The later a look came, the less it has been tested.
    for (auto look = shown.rbegin(); look != shown.rend(); ++look) {
        if (!is_number(looks_[*look].suggested) || !try_labels(others, board, {*look})) continue;
        spdlog::debug("By the rules, a look is not the {} that it resembles",
                      name_of(looks_[*look].suggested));
        return true;
    }
    return try_labels(others, board, shown);
}

void LookLabels::distrust_shapes() {
    trusts_shapes_ = false;
    numbers_ = {};
    for (SeenLook& look : looks_) {
        if (has_mark(look.features)) look.suggested = Cell::unknown;
    }
}

}  // namespace gridpilot::minesweeper
