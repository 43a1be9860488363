#pragma once

#include <deque>
#include <functional>

#include "play/series.hpp"
#include "tests/support/minefield.hpp"

namespace gridpilot::testing {

/// A Minesweeper window in memory, with winemine's tiles and a clock of its own, so that a test can stage
/// what real games do only now and then. F2 starts a new game, and Return closes the dialog.
class MockGame final : public FrameSource, public InputSink, public Clock, public GameWindow {
public:
    static constexpr Size size{12, 9};
    static constexpr int mines = 14;

    MockGame();

    /// Plays through the real player, and gives the results so far even if it throws.
    void play(const Goal& goal = {}, const PlayOptions& options = {});

    Profile profile;
    Minefield field;
    std::optional<Time> deadline;
    Point origin{40, 56};
    Duration lag{};  ///< How long a clicked cell stays pressed, looking like a zero.
    bool board_shows = true;
    bool dialog = false;  ///< It lies over the board.
    bool dialog_restarts = false;
    std::optional<Point> smudge;  ///< A cell with a look that no profile has.
    Delivery delivery = Delivery::sent;
    std::function<bool()> before_click;  ///< False loses the click.
    std::function<void()> after_click;

    std::vector<GameResult> results;
    std::vector<Time> click_times;
    std::vector<Time> first_click_times;
    int keys = 0;
    int raises = 0;

    std::optional<Frame> grab() override;
    bool wait_for_change(Duration timeout) override;
    Delivery perform(const Action& action, const Rect& client) override;
    void check_user() override {}
    [[nodiscard]] Time now() const override { return now_; }
    void sleep_for(Duration length) override;
    [[nodiscard]] bool has_dialog() override { return dialog; }
    void bring_forward() override { ++raises; }

private:
    struct Press {
        Point cell;
        Button button;
        Time release;
    };

    [[nodiscard]] Geometry geometry() const;
    void press_key(const Key& key);

    Time now_ = Time() + std::chrono::hours(1);
    std::deque<Press> presses_;
    std::vector<cv::Mat> tiles_;
};

}  // namespace gridpilot::testing
