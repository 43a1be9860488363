#pragma once

#include <functional>
#include <span>

#include "calibration/page_watch.hpp"
#include "vision/learn/cell_clusters.hpp"

namespace gridpilot {

/// A game with no profile, as the learner sees and touches it: a grid whose cells are known only by their
/// looks. Every action returns once the board has come to rest, and throws `GameOutOfReach` rather than send
/// input to another page.
class UnlabelledBoard {
public:
    UnlabelledBoard(Session& session, Geometry geometry)
        : session_(session), page_(session), geometry_(std::move(geometry)) {}

    [[nodiscard]] const Geometry& geometry() const { return geometry_; }
    [[nodiscard]] const CellClusters& looks() const { return looks_; }
    [[nodiscard]] const ClusterGrid& clusters() const { return clusters_; }
    /// The whole window. Each wait makes a new picture, so this one may be kept.
    [[nodiscard]] const cv::Mat& pixels() const { return pixels_; }
    [[nodiscard]] bool has_dialog() const { return session_.window().has_dialog(); }
    [[nodiscard]] Session& session() const { return session_; }
    [[nodiscard]] Time now() const { return session_.now(); }

    /// Waits for the board to stand still, for longer if it shows a new look: that may be a frame of an
    /// animation.
    void settle();

    /// The same after waiting up to `patience` for the window to change; false if it did not.
    bool await_change(Duration patience);

    /// Whether the last frame has a grid in the board's place, or a part of the board that had these looks.
    [[nodiscard]] bool still_shows(const ClusterGrid& earlier) const;

    /// Clicks the cells; if none answers, once more and slowly. Returns those whose look changed.
    std::vector<Point> click(std::span<const Point> cells, Button button);

    /// Sends keys and clicks without waiting for their effect.
    void run(const Steps& steps);

    /// Closes the menu, if a click on this cell has opened one.
    void close_menu(Point cell);

    /// The look of a cell while the pointer rests on it.
    LookId hovered_look(Point cell);

    /// Whether the game has needed the slow click more than once.
    [[nodiscard]] bool needs_slow_clicks() const { return slow_answers_ > 1; }

private:
    void copy_frame();
    void check_page();
    void stand_still();
    bool wait_until(Duration patience, const std::function<bool()>& condition);
    /// False if a dialog is in the way.
    bool send(const Action& action);
    [[nodiscard]] Session::Retry retry_past_menu(bool by_pointer);
    void park();
    std::vector<Point> try_clicks(std::span<const Point> cells, Button button, bool slowly);

    Session& session_;
    PageWatch page_;
    Geometry geometry_;
    CellClusters looks_;
    ClusterGrid clusters_;
    ClusterGrid last_acted_on_;
    cv::Mat pixels_;

    int slow_answers_ = 0;
    bool has_clicked_ = false;
};

}  // namespace gridpilot
