#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "board/grid.hpp"
#include "tests/support/process.hpp"

namespace gridpilot::testing {

/// A private Xvfb under openbox: without a window manager, the ways in which clicks go astray stay hidden.
/// Declare it before what runs on it, so that it ends last.
class VirtualScreen {
public:
    explicit VirtualScreen(Size size = {1600, 1000}, const std::vector<std::string>& xvfb_flags = {});

    /// Such as ":7".
    [[nodiscard]] const std::string& display() const { return display_; }

    /// This display, and a folder of user profiles that starts empty and lasts as long as the screen.
    [[nodiscard]] Environment environment() const;

    /// The built `gridpilot` on this screen, to its end or in the background.
    [[nodiscard]] Finished gridpilot(const std::vector<std::string>& arguments) const;
    [[nodiscard]] std::unique_ptr<Process> start_gridpilot(const std::vector<std::string>& arguments) const;

    /// Runs xdotool and gives its output; throws if it fails. Its input counts as injected, not as the
    /// user's.
    std::string xdotool(const std::vector<std::string>& arguments) const;

    /// The windows that openbox manages, oldest first.
    [[nodiscard]] std::vector<std::uint64_t> windows() const;

    /// What a window shows, as 0xRRGGBB; empty if it does not show whole.
    [[nodiscard]] Grid<std::uint32_t> pixels_of(std::uint64_t window) const;

    /// What the screen shows where a window is, whatever lies on top.
    [[nodiscard]] Grid<std::uint32_t> pixels_over(std::uint64_t window) const;

    /// Returns once it runs.
    [[nodiscard]] std::unique_ptr<Process> start_compositor() const;

    /// Makes the one monitor show only the top left of the screen.
    void shrink_monitor(Size size) const;

    /// Stops the server, which then answers nobody, and lets it go on.
    void freeze() const;
    void thaw() const;

private:
    ScratchDir config_;
    std::unique_ptr<Process> server_;
    std::string display_;
    std::unique_ptr<Process> manager_;
};

}  // namespace gridpilot::testing
