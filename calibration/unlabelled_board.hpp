#pragma once

#include <functional>
#include <span>

#include "calibration/grid_picture.hpp"
#include "calibration/page_watch.hpp"
#include "vision/grid_locator.hpp"

namespace gridpilot {

/// A game with no profile, as the learner sees and touches it: a grid whose cells are only pictures. Every
/// action throws `GameOutOfReach` rather than send input to another page.
class UnlabelledBoard {
public:
    UnlabelledBoard(Session& session, const Geometry& geometry, const SearchHints& hints);

    /// As of the last wait.
    [[nodiscard]] const GridPicture& picture() const { return picture_; }
    /// As of the last click on a cell.
    [[nodiscard]] const GridPicture& last_clicked() const { return last_clicked_; }
    [[nodiscard]] const Geometry& geometry() const { return picture_.geometry; }
    [[nodiscard]] bool has_dialog() const { return session_.window().has_dialog(); }
    [[nodiscard]] Session& session() const { return session_; }
    [[nodiscard]] Time now() const { return session_.now(); }

    /// Takes pictures, one at least, until the condition holds or the patience is spent, and says which.
    bool wait_until(Duration patience, const std::function<bool()>& condition);

    /// Waits until the cells, by default all, have stood still for `rest`. False if they never do.
    bool settle(Duration rest, std::span<const Point> cells = {});

    /// The cells that plainly differ from those of an earlier picture; all, if it has another size.
    [[nodiscard]] std::vector<Point> changed_since(const GridPicture& earlier) const;

    /// The grids that the last picture shows.
    [[nodiscard]] std::vector<GridProposal> grids() const { return propose_grids(picture_.pixels, hints_); }
    void move_to(const Geometry& geometry) { picture_ = GridPicture::of(picture_.pixels, geometry); }

    /// Clicks each cell as in `click`, whose pixel is not used, and takes the pointer off the board. It does
    /// not wait for an answer, except briefly after each of the last `spreading` cells: a click on one of
    /// those may open the others, which are then left out.
    void click(std::span<const Point> cells, Click click, std::size_t spreading = 0);

    /// Likewise, for keys and clicks that may lie anywhere.
    void run(const Steps& steps);

    /// Closes the menu, if a click on this cell has opened one.
    void close_menu(Point cell);

    /// Moves the pointer onto a cell, or off the board.
    void hover(Point cell) { send(Hover{geometry().centre_of(cell)}); }
    void park();

private:
    [[nodiscard]] bool still_shows() const;
    void check_page();
    /// False if a dialog is in the way.
    bool send(const Action& action);
    [[nodiscard]] Session::Retry retry_past_menu(bool by_pointer);

    Session& session_;
    PageWatch page_;
    SearchHints hints_;
    GridPicture picture_;
    GridPicture last_clicked_;
    bool has_clicked_ = false;
};

}  // namespace gridpilot
