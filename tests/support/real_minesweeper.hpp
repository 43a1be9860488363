#pragma once

#include "tests/support/screen.hpp"

namespace gridpilot::testing {

/// The library that makes a game print its status line, and the wins in what it has printed.
std::string win_log_path();
int wins_in_log(const std::string& log);

/// By its files of scores.
int gnome_mines_wins(const std::filesystem::path& home);

/// One of Debian's Minesweepers, running with settings of its own. The arguments and options are those of
/// tests/games/minesweeper.sh. The constructor returns once the game has drawn itself.
class RealMinesweeper {
public:
    RealMinesweeper(const VirtualScreen& screen, std::string game, const std::string& level,
                    const Environment& options = {});

    [[nodiscard]] std::uint64_t window() const { return window_; }

    /// For running another Windows program beside winemine, in its Wine prefix.
    [[nodiscard]] Environment wine_environment() const;

    /// The wins that the game itself owns to. winemine knows only whether a standard level was ever won, and
    /// xdemineur whether the board on screen is. The others count them all.
    [[nodiscard]] int wins() const;

    /// Waits for the game to own to that many wins.
    [[nodiscard]] bool confirms_wins(int count) const;

    /// winemine's record for a standard level, in seconds; 999 if it has none.
    [[nodiscard]] int best_time() const;

    /// Ends the game as closing its window would.
    void close() { process_.reset(); }

private:
    void wait_until_drawn() const;
    void press(const std::vector<std::string>& input) const;

    const VirtualScreen* screen_;
    std::string game_;
    ScratchDir home_;
    std::unique_ptr<Process> process_;
    std::uint64_t window_ = 0;
};

}  // namespace gridpilot::testing
