#include "games/minesweeper/learn/start_finder.hpp"

#include <algorithm>

namespace gridpilot::minesweeper {

bool StartFinder::shows_any_game() {
    current_ = as_game_in_play(board_->picture(), *labels_);
    if (!current_) current_ = as_new_game(board_->picture());
    return current_.has_value();
}

void StartFinder::note_answered() {
    if (!proven_) proven_ = current_;
}

// Away from the edge, in case the grid is a line too large. A game may point out a safe cell.
Point StartFinder::choose_first_click() {
    const std::vector<Point>& odd = current().odd_cells;
    if (!odd.empty() && !current().has_picture()) return odd[0];
    const Board& board = current().board.cells;
    const Rect inner = Rect{0, 0, board.width(), board.height()}.grown(-1);
    const std::vector<Point> cells = board.points_where(
        [&](Point cell) { return inner.contains(cell) && std::ranges::count(odd, cell) == 0; });
    return cells.empty() ? Point{} : cells[random_.below(static_cast<int>(cells.size()))];
}

bool StartFinder::is_like_covered(const GridPicture& picture, Point cell) const {
    const Grid<CellPatch>& covered = proven_->covered;
    if (covered.size() == picture.cells.size() &&
        !change_between(covered[cell], picture.cells[cell]).is_plain())
        return true;
    const CellFeatures features = features_of(picture.cells[cell]);
    return std::ranges::any_of(proven_->models, [&](Point model) {
        Difference parts = difference(features, features_of(covered[model]));
        parts.rim = 0;
        return parts.total() <= 1;
    });
}

// A tutorial's picture or a mark on a safe cell may come again, but a card or a mine must have gone.
bool StartFinder::is_new(const GameStart& start) const {
    constexpr int fewest_cells = 25;
    const GridPicture& picture = start.picture;
    if (!proven_) {
        return start.odd_cells.empty() ||
               (!start.has_picture() && !board_->changed_since(board_->last_clicked()).empty());
    }
    // On another level the cells may be drawn differently.
    if (picture.cells.size() != proven_->covered.size())
        return start.odd_cells.empty() && picture.cells.size().area() >= fewest_cells;
    const std::vector<Point>& odd = proven_->odd_cells;
    const auto was_odd = [&](Point cell) {
        if (proven_->has_picture()) return std::ranges::count(odd, cell) > 0;
        return !odd.empty() &&
               distance(features_of(picture.cells[cell]), features_of(proven_->picture.cells[odd[0]])) < 1;
    };
    return picture.cells
        .points_where([&](Point cell) { return !is_like_covered(picture, cell) && !was_odd(cell); })
        .empty();
}

bool StartFinder::is_new_opening(const GameStart& start) const {
    constexpr std::size_t telling_cells = 3;
    const GridPicture& last = board_->last_clicked();
    const auto is_covered_again = [&](Point cell) {
        return start.board.cells[cell] == Cell::covered && !is_like_covered(last, cell);
    };
    return last.cells.size() == start.board.cells.size() &&
           last.cells.points_where(is_covered_again).size() >= telling_cells;
}

bool StartFinder::takes_new_game(const GridPicture& picture) {
    std::optional<GameStart> start = as_new_game(picture);
    if (start && !is_new(*start)) start.reset();
    // Some games start with an opening.
    if (!start && proven_ && proven_->is_begun()) {
        start = as_game_in_play(picture, *labels_);
        if (start && !is_new_opening(*start)) start.reset();
    }
    if (!start) return false;
    current_ = std::move(start);
    board_->move_to(picture.geometry);
    return true;
}

bool StartFinder::shows_new_game() {
    const GridPicture picture = board_->picture();
    const auto is_as_at_first = [&](Point cell) {
        return !change_between(picture.cells[cell], proven_->picture.cells[cell]).is_visible();
    };
    if (proven_ && proven_->picture.cells.size() == picture.cells.size() &&
        2 * std::ssize(picture.cells.points_where(is_as_at_first)) > picture.cells.size().area())
        return takes_new_game(picture);
    // A blank page would pass for blank cells, but has no grid.
    const std::vector<GridProposal> grids = board_->grids();
    const auto grid = std::ranges::find_if(grids, [&](const GridProposal& each) {
        return !each.geometry.bounds().overlap(picture.geometry.bounds()).empty();
    });
    return grid != grids.end() && takes_new_game(GridPicture::of(picture.pixels, grid->geometry));
}

}  // namespace gridpilot::minesweeper
