#pragma once

#include <nlohmann/json.hpp>
#include <set>

#include "tests/support/screen.hpp"

namespace gridpilot::testing {

/// A Minesweeper under `hint --watch --json`, as its player sees and works it.
class WatchedGame {
public:
    // The overlay's colours.
    static constexpr std::uint32_t safe_colour = 0x16a34a;
    static constexpr std::uint32_t mine_colour = 0xdc2626;
    static constexpr std::uint32_t best_colour = 0x006eff;

    /// Make it before the watch starts, while the board is bare.
    WatchedGame(const VirtualScreen& screen, std::uint64_t window);

    std::unique_ptr<Process> watch;

    /// Null before the first.
    [[nodiscard]] nlohmann::json advice() const;

    /// The cells in which the screen shows a colour.
    [[nodiscard]] std::set<Point> cells_marked(std::uint32_t colour) const;

    /// Waits until the screen shows the marks of the last advice, and no others.
    [[nodiscard]] bool shows_advice() const;

    [[nodiscard]] bool has_dialog() const { return screen_->windows().size() > 1; }

    void point_at(Point cell) const;
    /// Clicks a cell, and waits for advice on a board where it has changed, or for a dialog. Button 3 flags.
    [[nodiscard]] bool click(Point cell, int button = 1) const;

    /// Clicks the cell that the screen marks as the best, and now and then flags a marked mine, until the
    /// game is over. Throws if a click is lost or the marks do not follow.
    void play_by_the_marks() const;

private:
    const VirtualScreen* screen_;
    std::uint64_t window_;
    Size cells_;
    RealPoint origin_;
    RealPoint pitch_;
};

inline Point cell_from(const nlohmann::json& pair) {
    return {pair.at(0).get<int>(), pair.at(1).get<int>()};
}

}  // namespace gridpilot::testing
