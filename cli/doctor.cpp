#include <fmt/format.h>

#include <algorithm>

#include "board/text.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "cli/window_search.hpp"
#include "input/input_device.hpp"
#include "platform/diagnosis.hpp"
#include "platform/files.hpp"
#include "platform/image.hpp"

namespace gridpilot::cli {
namespace {

struct DoctorFlags {
    SearchFlags search;
    std::optional<std::string> snapshot;
};

struct ExaminedWindow {
    WindowInfo window;
    cv::Mat pixels;
    std::optional<Detection> board;
};

/// A line for each check. A check gives what it found, or throws the error that `play` would.
class CheckList {
public:
    void check(std::string_view name, const std::function<std::string()>& finding) {
        try {
            add("ok", name, finding());
        } catch (const Error& error) {
            if (error.code() != ExitCode::platform) throw;
            add("FAILED", name, error.what());
            if (!first_failure_) first_failure_ = error;
        }
    }

    [[nodiscard]] const std::string& text() const { return text_; }

    void throw_first_failure() const {
        if (first_failure_) throw Error(*first_failure_);
    }

private:
    void add(std::string_view verdict, std::string_view name, std::string_view detail) {
        const std::string line = fmt::format("{:<8} {:<7} {}\n", name, verdict, detail);
        print_result(line);
        text_ += line;
    }

    std::string text_;
    std::optional<Error> first_failure_;
};

std::vector<ExaminedWindow> examine_windows(Desktop& desktop, std::span<const Profile> profiles,
                                            const SearchFlags& flags) {
    std::vector<ExaminedWindow> examined;
    for (const WindowInfo& window :
         flags.window ? std::vector{choose_window(desktop, *flags.window)} : desktop.windows()) {
        ExaminedWindow& entry =
            examined.emplace_back(ExaminedWindow{window, snapshot_of(desktop, window.id)});
        if (entry.pixels.empty()) continue;
        const auto boards = detect_boards(entry.pixels, profiles, flags.hints);
        if (!boards.empty()) entry.board = boards.front();
    }
    return examined;
}

bool shows_board(const ExaminedWindow& entry) {
    return entry.board.has_value();
}

std::string check_display(Desktop& desktop, const std::vector<ExaminedWindow>& windows) {
    if (desktop.locked()) throw locked_error();
    if (std::ranges::none_of(windows, shows_board)) {
        if (auto unseen = unseen_windows_error(desktop)) throw Error(*unseen);
    }
    return desktop.under_wayland() ? "XWayland: only its windows can be seen, and input may be refused"
                                   : "connected and unlocked";
}

std::string check_capture(Desktop& desktop, const std::vector<ExaminedWindow>& windows) {
    const auto shown =
        std::ranges::find(windows, false, [](const auto& entry) { return entry.window.minimised; });
    if (shown == windows.end()) return "no window is showing, so there was nothing to try";
    const auto pictures =
        std::ranges::count_if(windows, [](const auto& entry) { return !is_blank(entry.pixels); });
    if (pictures == 0) throw blank_capture_error(desktop, shown->window.id);
    return fmt::format("{} of {} windows gave a picture", pictures, windows.size());
}

std::string check_input(Desktop& desktop, const std::vector<ExaminedWindow>& windows) {
    if (desktop.locked()) throw locked_error();
    for (const ExaminedWindow& entry : windows) {
        if (entry.board && desktop.elevated(entry.window.id)) throw no_effect_error(desktop, entry.window.id);
    }
    if (!pointer_obeys(*open_input_device())) {
        throw Error(ExitCode::platform,
                    "Moving the pointer had no effect, probably because the desktop or another program holds "
                    "it; allow remote control if the desktop asks, and close what has captured the mouse.");
    }
    return "the pointer obeys, and your own mouse and keys can be watched for a stop";
}

std::string what_it_shows(const ExaminedWindow& entry) {
    if (entry.window.minimised) return "minimised";
    if (entry.pixels.empty()) return "no picture";
    if (!entry.board) return is_blank(entry.pixels) ? "blank" : "no board";
    return fmt::format("profile {}, {} cells{}", printable(entry.board->profile->name),
                       to_text(entry.board->geometry.cells()),
                       entry.board->hidden.any() ? ", partly hidden" : "");
}

std::string window_line(const ExaminedWindow& entry) {
    return fmt::format("{}, {} at {}: {}\n", describe(entry.window), to_text(entry.window.client.size()),
                       to_text(entry.window.client.origin()), what_it_shows(entry));
}

const ExaminedWindow& window_for_snapshot(const std::vector<ExaminedWindow>& windows) {
    if (windows.size() == 1) return windows.front();
    if (std::ranges::count_if(windows, shows_board) == 1) return *std::ranges::find_if(windows, shows_board);
    throw Error(ExitCode::bad_input,
                "No one window stands out for the snapshot; open the game and name it with --window ID.");
}

/// The report leaves the other windows out, because their titles are private.
void save_snapshot(const std::filesystem::path& folder, const ExaminedWindow& entry,
                   const CheckList& checks) {
    std::error_code failure;
    std::filesystem::create_directories(folder, failure);  // Writing into it words any failure.
    std::string name = "window";
    const auto taken = [&](const char* ending) {
        return std::filesystem::exists(folder / (name + ending), failure);
    };
    for (int number = 2; taken(".png") || taken(".log"); ++number) name = fmt::format("window-{}", number);
    save_png(folder / (name + ".png"), entry.pixels);
    write_file(folder / (name + ".log"),
               "gridpilot " GRIDPILOT_VERSION "\n" + checks.text() + window_line(entry));
    print_result(fmt::format("\nSaved {} and {}.log beside it.\n", to_text(folder / (name + ".png")), name));
}

ExitCode run_doctor(const DoctorFlags& flags) {
    const std::vector<Profile> profiles = flags.search.profiles();
    CheckList checks;
    std::unique_ptr<Desktop> desktop;
    std::vector<ExaminedWindow> windows;
    checks.check("display", [&] {
        desktop = connect_desktop();
        windows = examine_windows(*desktop, profiles, flags.search);
        return check_display(*desktop, windows);
    });
    if (!desktop) checks.throw_first_failure();
    checks.check("capture", [&] { return check_capture(*desktop, windows); });
    checks.check("input", [&] { return check_input(*desktop, windows); });

    print_result(windows.empty() ? "\nNo window is open.\n" : "\nWindows, topmost first:\n");
    for (const ExaminedWindow& entry : windows) print_result("  " + window_line(entry));
    if (flags.snapshot) {
        const ExaminedWindow& chosen = window_for_snapshot(windows);
        if (chosen.pixels.empty()) throw out_of_reach_error(*desktop, chosen.window.id);
        save_snapshot(path_from(*flags.snapshot), chosen, checks);
    }
    checks.throw_first_failure();
    return ExitCode::done;
}

}  // namespace

void add_doctor(Command& root) {
    Command command =
        root.subcommand("doctor", "Check display, capture and input, and list the windows",
                        {"gridpilot doctor", "gridpilot doctor --window Mines --snapshot report"});
    const auto flags = std::make_shared<DoctorFlags>();
    flags->search.add_to(command);
    command.text("--snapshot", "DIR", flags->snapshot,
                 "Save the game's window, or the one that --window names, for a bug report");
    command.action([flags] { return run_doctor(*flags); });
}

}  // namespace gridpilot::cli
