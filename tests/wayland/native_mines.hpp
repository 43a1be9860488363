#pragma once

#include "tests/support/real_minesweeper.hpp"
#include "tests/wayland/gnome.hpp"

namespace gridpilot::testing {

/// sgt-mines as a Wayland window. The constructor returns once it shows.
class NativeMines {
public:
    NativeMines(Gnome& gnome, const std::string& level, Environment options = {}) {
        options.insert({{"PRELOAD", win_log_path()}, {"SEED", "1"}});
        process_ = gnome.open_window(
            {source_dir() / "tests/games/minesweeper.sh", "sgt-mines", level, home_.path()}, options);
    }

    [[nodiscard]] int wins() const { return wins_in_log(process_->out()); }
    [[nodiscard]] bool confirms_wins(int count) const {
        return eventually([&] { return wins() == count; });
    }
    /// Whether its clock has run.
    [[nodiscard]] bool has_begun() const { return process_->out().find("[0:01]") != std::string::npos; }
    void close() { process_.reset(); }

private:
    ScratchDir home_;
    std::unique_ptr<Process> process_;
};

}  // namespace gridpilot::testing
