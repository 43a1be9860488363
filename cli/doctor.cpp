#include <fmt/format.h>

#include "board/text.hpp"
#include "cli/commands.hpp"
#include "cli/common_flags.hpp"
#include "cli/terminal.hpp"
#include "platform/diagnosis.hpp"
#include "platform/files.hpp"
#include "platform/image.hpp"
#include "play/desktop_checks.hpp"

namespace gridpilot::cli {
namespace {

struct DoctorFlags {
    SearchFlags search;
    BackendFlags backend;
    std::optional<std::string> snapshot;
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
    void add(std::string_view status, std::string_view name, std::string_view detail) {
        const std::string line = fmt::format("{:<8} {:<7} {}\n", name, status, detail);
        print_result(line);
        text_ += line;
    }

    std::string text_;
    std::optional<Error> first_failure_;
};

std::string what_it_shows(const ExaminedWindow& entry) {
    if (entry.window.minimised) return "minimised";
    if (entry.pixels.empty()) return "no picture";
    if (!shows_board(entry)) return is_blank(entry.pixels) ? "blank" : "no board";
    const Detection& board = entry.found.occluded ? *entry.found.occluded : entry.found.boards[0];
    return fmt::format("profile {}, {}{}", printable(board.profile->name),
                       board.idle ? "start screen" : to_text(board.geometry.cells()) + " cells",
                       entry.found.occluded ? ", partly hidden" : "");
}

std::string window_line(const ExaminedWindow& entry) {
    return fmt::format("{}, {} at {}: {}\n", describe(entry.window), to_text(entry.window.client.size()),
                       to_text(entry.window.client.origin()), what_it_shows(entry));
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
    print_result(fmt::format("\nSaved {} and {}.log beside it.\n",
                             printable(to_text(folder / (name + ".png"))), name));
}

ExitCode run_doctor(const DoctorFlags& flags) {
    const std::vector<Profile> profiles = flags.search.profiles();
    CheckList checks;
    Backend backend;
    std::vector<ExaminedWindow> windows;
    checks.check("display", [&] {
        const WindowQuery query = flags.search.query(profiles);
        BackendRequest request = flags.backend.request_for(query);
        request.remembers = false;  // That would use up `play`'s token.
        try {
            backend = connect_backend(request);
        } catch (const NoDesktop& absence) {  // Some portals give only pictures.
            request.input = false;
            backend = connect_backend(request);
            backend.open_input = [absence]() -> std::unique_ptr<InputDevice> { throw absence; };
        }
        windows = examine_windows(backend, query);
        return check_display(*backend.desktop, windows);
    });
    if (!backend.desktop) checks.throw_first_failure();
    checks.check("capture", [&] { return check_capture(*backend.desktop, windows); });
    checks.check("input", [&] { return check_input(backend, windows); });

    print_result(windows.empty() ? "\nNo window is open.\n" : "\nWindows, topmost first:\n");
    for (const ExaminedWindow& entry : windows) print_result("  " + window_line(entry));
    if (flags.snapshot) {
        const ExaminedWindow& chosen = window_for_snapshot(windows);
        if (chosen.pixels.empty()) throw out_of_reach_error(*backend.desktop, chosen.window.id);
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
    flags->backend.add_to(command, true);
    command.text("--snapshot", "DIR", flags->snapshot,
                 "Save the game's window, or the one that --window names, for a bug report");
    command.action([flags] { return run_doctor(*flags); });
}

}  // namespace gridpilot::cli
