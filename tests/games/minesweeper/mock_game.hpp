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

    /// What the board shows once the game is over.
    enum class Ending : std::uint8_t { as_it_is, flags, mines, everything };
    static constexpr WindowId dialog_id = 7;

    MockGame();

    /// Plays through the real player, and gives the results so far even if it throws.
    void play(const Goal& goal = {}, const PlayOptions& options = {});

    Profile profile;
    Minefield field;
    std::optional<Time> deadline;
    Point origin{40, 56};
    Duration lag{};           ///< How long a clicked cell stays pressed, looking like a zero.
    Duration time_to_read{};  ///< For each picture.
    bool board_shows = true;
    Ending after_win = Ending::as_it_is;
    Ending after_loss = Ending::as_it_is;
    std::optional<WindowInfo> dialog;  ///< It takes all input.
    bool dialog_hides_board = true;
    bool dialog_restarts = false;
    bool card = false;              ///< A message lies over the middle of the board.
    std::optional<Cell> paused_as;  ///< The game takes no input, and every cell looks like this.
    Time hangs_until;               ///< Clicks wait in line till then.
    std::optional<Point> smudge;    ///< A cell with a look that no profile has.
    Delivery delivery = Delivery::sent;
    std::function<bool()> before_click;  ///< False loses the click.
    std::function<void()> after_click;
    std::function<void()> as_dialogs_are_listed;
    std::function<void()> as_time_passes;  ///< Not while clicks are waiting, which came first.

    std::vector<GameResult> results;
    std::vector<Time> click_times;
    std::vector<Time> first_click_times;
    int plans = 0;
    int reads = 0;
    int keys = 0;
    int keys_to_dialogs = 0;

    int raises = 0;

    std::optional<Frame> grab() override;
    bool wait_for_change(Duration timeout) override;
    Delivery perform(const Action& action, const Rect& client) override;
    Delivery perform_in_dialog(const Action& action, const Rect& client, WindowId id) override;
    void check_user() override {}
    [[nodiscard]] Time now() const override { return now_; }
    void sleep_for(Duration length) override;
    [[nodiscard]] std::vector<WindowInfo> dialogs() override {
        if (as_dialogs_are_listed) as_dialogs_are_listed();
        return dialog ? std::vector{*dialog} : std::vector<WindowInfo>{};
    }
    void bring_forward() override { ++raises; }

private:
    struct Press {
        Point cell;
        Button button;
        Time release;
    };

    [[nodiscard]] Geometry geometry() const;
    [[nodiscard]] Board shown_board() const;
    void read_screen();

    Time now_ = Time() + std::chrono::hours(1);
    std::deque<Press> presses_;
    std::vector<cv::Mat> tiles_;
    Board grabbed_;
    std::optional<Time> change_read_at_;
};

}  // namespace gridpilot::testing
