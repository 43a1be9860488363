#include "tests/support/real_minesweeper.hpp"

#include <algorithm>
#include <set>
#include <stdexcept>
#include <thread>
#include <utility>

#include "board/text.hpp"

namespace gridpilot::testing {
namespace {

constexpr int no_best_time = 999;

/// The face is the only yellow above xdemineur's board. Sunglasses put a bar across it that is wider than any
/// eye or mouth.
bool wears_sunglasses(const Grid<std::uint32_t>& pixels) {
    constexpr std::uint32_t yellow = 0xffff00;
    constexpr int panel_height = 70;
    constexpr int bar_width = 15;
    for (int y = 0; y < std::min(panel_height, pixels.height()); ++y) {
        int last_yellow = -1;
        for (int x = 0; x < pixels.width(); ++x) {
            if (pixels[{x, y}] != yellow) continue;
            if (last_yellow >= 0 && x - last_yellow > bar_width) return true;
            last_yellow = x;
        }
    }
    return false;
}

}  // namespace

std::string win_log_path() {
    return GRIDPILOT_WIN_LOG;
}

// Each run of messages that say COMPLETED is one win, unless the game was undone after a death.
int wins_in_log(const std::string& log) {
    int wins = 0;
    bool was_won = false;
    for (const std::string_view line : split(log, '\n')) {
        const bool won = line.find("COMPLETED!") != line.npos && line.find("Deaths") == line.npos;
        if (won && !was_won) ++wins;
        was_won = won;
    }
    return wins;
}

int gnome_mines_wins(const std::filesystem::path& home) {
    std::error_code missing;
    int lines = 0;
    for (const auto& entry :
         std::filesystem::directory_iterator(home / ".local/share/gnome-mines/scores", missing)) {
        lines += static_cast<int>(std::ranges::count(contents_of(entry.path()), '\n'));
    }
    return lines;
}

RealMinesweeper::RealMinesweeper(const VirtualScreen& screen, std::string game, const std::string& level,
                                 const Environment& options)
    : screen_(&screen), game_(std::move(game)) {
    Environment environment = options;
    environment.merge(screen.environment());
    environment.emplace("PRELOAD", win_log_path());
    const std::size_t windows_before = screen.windows().size();
    process_ = std::make_unique<Process>(
        std::vector<std::string>{source_dir() / "tests/games/minesweeper.sh", game_, level, home_.path()},
        environment);
    const auto opened_or_failed = [&] {
        return screen.windows().size() > windows_before || !process_->running();
    };
    if (!eventually(opened_or_failed, std::chrono::minutes(5)) || !process_->running()) {
        throw std::runtime_error(game_ + " did not start:\n" + process_->err());
    }
    window_ = screen.windows().back();
    wait_until_drawn();
    if (game_ == "gnome-mines" && level.find_first_of("0123456789") == 0) {
        press({"mousemove", "--window", std::to_string(window_), "550", "480", "click", "1"});
        press({"key", "alt+p"});
    }
    if (game_ == "ace-minesweeper" && level != "expert") press({"key", level == "beginner" ? "1" : "3"});
}

void RealMinesweeper::wait_until_drawn() const {
    constexpr std::size_t fewest_colours = 3;  // As on a new board of xbomb.
    Grid<std::uint32_t> last;
    const bool drawn = eventually([&] {
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
        const Grid<std::uint32_t> before = std::exchange(last, screen_->pixels_of(window_));
        std::set<std::uint32_t> colours;
        for (auto pixel = last.begin(); pixel != last.end() && colours.size() < fewest_colours; ++pixel) {
            colours.insert(*pixel);
        }
        return colours.size() == fewest_colours && last == before;
    });
    if (!drawn) throw std::runtime_error(game_ + " drew nothing");
}

void RealMinesweeper::press(const std::vector<std::string>& input) const {
    const Grid<std::uint32_t> before = screen_->pixels_of(window_);
    screen_->xdotool(input);
    if (!eventually([&] { return screen_->pixels_of(window_) != before; })) {
        throw std::runtime_error(game_ + " ignored the choice of a level");
    }
    wait_until_drawn();
}

Environment RealMinesweeper::wine_environment() const {
    Environment environment = screen_->environment();
    environment.insert({{"WINEPREFIX", home_.path() / ".wine"}, {"WINEDEBUG", "-all"}});
    return environment;
}

int RealMinesweeper::best_time() const {
    const std::string values =
        Process({"wine", "reg", "query", R"(HKCU\Software\Microsoft\WinMine)"}, wine_environment())
            .wait()
            .out;
    int best = no_best_time;
    for (const std::string_view line : split(values, '\n')) {
        if (!trimmed(line).starts_with("Time")) continue;
        best = std::min(best, std::stoi(std::string(line.substr(line.find("0x"))), nullptr, 16));
    }
    return best;
}

int RealMinesweeper::wins() const {
    if (game_ == "winemine") return best_time() < no_best_time ? 1 : 0;
    if (game_ == "xdemineur") return wears_sunglasses(screen_->pixels_of(window_)) ? 1 : 0;
    if (game_ == "gnome-mines") return gnome_mines_wins(home_.path());
    return wins_in_log(process_->out());
}

bool RealMinesweeper::confirms_wins(int count) const {
    return eventually([&] { return wins() == count; }, std::chrono::seconds(20));
}

}  // namespace gridpilot::testing
