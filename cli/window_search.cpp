#include "cli/window_search.hpp"

#include <fmt/ranges.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <charconv>

#include "board/text.hpp"
#include "calibration/board_search.hpp"
#include "capture/window_capture.hpp"
#include "games/snake/vision/detector.hpp"
#include "games/snake/vision/idle_screen.hpp"
#include "platform/diagnosis.hpp"
#include "platform/interrupt.hpp"
#include "profiles/library.hpp"
#include "vision/board_reader.hpp"

namespace gridpilot::cli {
namespace {

using namespace std::chrono_literals;

constexpr Duration search_interval = 100ms;
constexpr Duration time_to_come_forward = 2s;

std::optional<WindowId> parse_window_id(std::string_view text) {
    const bool hex = lower_case(text).starts_with("0x");
    if (hex) text.remove_prefix(2);
    WindowId id = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), id, hex ? 16 : 10);
    if (failure != std::errc() || end != text.data() + text.size()) return std::nullopt;
    return id;
}

std::string advice_for_no_board(std::span<const Profile> profiles) {
    if (profiles.size() == 1) {
        return fmt::format("check that it has the look of the profile `{}`", printable(profiles[0].name));
    }
    return "for a look that gridpilot does not know, run `gridpilot calibrate`";
}

Error hidden_board_error(std::string_view source) {
    return {
        ExitCode::no_board,
        fmt::format("Part of the board in {} is hidden; uncover all of it, or give its place with --region "
                    "and its size with --board.",
                    source)};
}

Error no_such_window_error(Desktop& desktop, const std::string& text) {
    return unseen_windows_error(desktop).value_or(
        Error(ExitCode::no_board,
              fmt::format("No window matches `{}`; `gridpilot doctor` lists the windows.", printable(text))));
}

Error several_windows_error(const std::vector<std::string>& choices) {
    return {ExitCode::bad_input,
            fmt::format("Several windows match: {}; choose one with --window ID.", fmt::join(choices, ", "))};
}

/// One look at every window that might be the game.
struct Survey {
    std::vector<WindowInfo> windows;
    std::vector<WindowDetection> games;
    std::optional<WindowInfo> partly_hidden;
};

Survey survey_windows(Desktop& desktop, std::span<const Profile> profiles, const SearchFlags& flags) {
    Survey survey{windows_matching(desktop, flags.window)};
    std::vector<WindowDetection> idle;
    for (const WindowInfo& window : survey.windows) {
        const cv::Mat pixels = snapshot_of(desktop, window.id);
        if (pixels.empty()) continue;
        const std::vector<Detection> boards = detect_boards(pixels, profiles, flags.hints);
        spdlog::debug("{} shows {}", describe(window), boards.empty() ? "no board" : boards[0].profile->name);
        if (boards.empty() && flags.start_screens) {
            if (const auto board = find_idle_board(pixels, profiles, flags.hints, window.title))
                idle.push_back({window, pixels, *board});
        }
        if (boards.empty()) continue;
        if (boards[0].hidden.any()) {
            survey.partly_hidden = window;
        } else {
            survey.games.push_back({window, pixels, boards[0]});
        }
    }
    if (survey.games.empty() && !survey.partly_hidden) survey.games = std::move(idle);
    return survey;
}

/// The window that should be the game although it shows none, so that it is worth bringing forward: it may be
/// minimised, or paused until it has the focus.
std::optional<WindowId> window_to_raise(Desktop& desktop, const Survey& survey,
                                        std::span<const Profile> profiles, const SearchFlags& flags) {
    if (!survey.games.empty()) return std::nullopt;
    if (survey.partly_hidden) return survey.partly_hidden->id;
    if (flags.window && survey.windows.size() == 1) return survey.windows[0].id;
    for (const WindowInfo& window : flags.window ? survey.windows : desktop.windows()) {
        const auto names_its_program = [&](const Profile& profile) {
            return same_letters(window.class_name, profile.name) ||
                   same_letters(window.class_name, profile.name + ".exe");
        };
        if (std::ranges::any_of(profiles, names_its_program)) return window.id;
    }
    return std::nullopt;
}

Error explain_survey(Desktop& desktop, const Survey& survey, std::span<const Profile> profiles,
                     const SearchFlags& flags) {
    if (!survey.games.empty()) {
        std::vector<std::string> choices;
        for (const WindowDetection& game : survey.games) choices.push_back(describe(game.window));
        return several_windows_error(choices);
    }
    if (survey.partly_hidden) return hidden_board_error("the window " + describe(*survey.partly_hidden));
    if (flags.window && survey.windows.empty()) return no_such_window_error(desktop, *flags.window);
    if (flags.window && survey.windows.size() == 1) {
        const WindowInfo& window = survey.windows[0];
        const cv::Mat pixels = snapshot_of(desktop, window.id);
        if (pixels.empty()) return out_of_reach_error(desktop, window.id);
        if (is_blank(pixels)) return blank_capture_error(desktop, window.id);
        return {ExitCode::no_board,
                fmt::format("No board was found in the window {}; start a game there, or {}.",
                            describe(window), advice_for_no_board(profiles))};
    }
    return unseen_windows_error(desktop).value_or(Error(
        ExitCode::no_board, fmt::format("No game was found on the screen; open one with its whole board "
                                        "showing, or {}.",
                                        advice_for_no_board(profiles))));
}

}  // namespace

void SearchFlags::add_to(Command& command) {
    command.text("--profile", "NAME|PATH", profile, "The game's profile; by default its pixels choose one");
    command.text("--window", "TEXT|ID", window, "The game's window, by part of its title or class, or by ID");
    command.region("--region", hints.region, "Where the board is, in the picture or window");
    command.size("--board", hints.board, "The board's columns and rows");
    command.flag("--no-builtin", no_builtin, "Leave the built-in profiles out of the search");
}

std::vector<Profile> SearchFlags::profiles() const {
    if (profile) return {find_profile(*profile)};
    return all_profiles(!no_builtin);
}

std::vector<Detection> detect_boards(const cv::Mat& image, std::span<const Profile> profiles,
                                     const SearchHints& hints) {
    std::vector<Detection> boards = find_boards(image, profiles, hints);
    for (Detection& snake : find_snake_boards(image, profiles, hints)) {
        // Plain colour is weaker evidence than a grid of tiles, so a snake's board comes second, unless the
        // snake on it is what a Minesweeper's profile could not read.
        const auto misread = std::ranges::find_if(boards, [&](const Detection& board) {
            return board.profile->game == Game::minesweeper &&
                   !board.geometry.bounds().overlap(snake.geometry.bounds()).empty() &&
                   !BoardReader(board).read(image).misses.empty();
        });
        boards.insert(misread, std::move(snake));
    }
    return boards;
}

Detection detect_in_image(const cv::Mat& image, std::string_view source, std::span<const Profile> profiles,
                          const SearchHints& hints) {
    if (hints.region && hints.region->overlap({0, 0, image.cols, image.rows}).empty()) {
        throw Error(ExitCode::bad_input,
                    fmt::format("The region lies outside {}, which is {} pixels; check --region.", source,
                                to_text(Size{image.cols, image.rows})));
    }
    const std::vector<Detection> boards = detect_boards(image, profiles, hints);
    const bool hidden = !boards.empty() && boards[0].hidden.any();
    if (boards.empty() || hidden || lacks_common_looks(*boards[0].profile)) {
        // Lines of cells that a profile has not learnt look to it like something that hides the board.
        const auto partly = detect_partly_learnt(image, profiles, hints);
        if (partly && (!hidden || partly->geometry.cells().area() > boards[0].geometry.cells().area()))
            return *partly;
    }
    if (boards.empty()) {
        throw Error(ExitCode::no_board,
                    fmt::format("No board was found in {}; give its place with --region and its size with "
                                "--board, or {}.",
                                source, advice_for_no_board(profiles)));
    }
    if (boards[0].hidden.any()) throw hidden_board_error(source);
    return boards[0];
}

std::string describe(const WindowInfo& window) {
    const std::string name = fmt::format("{:#x} \"{}\"", window.id, printable(window.title));
    return window.class_name.empty() ? name : fmt::format("{} ({})", name, printable(window.class_name));
}

std::vector<WindowInfo> windows_matching(Desktop& desktop, const std::optional<std::string>& text) {
    if (const auto id = text ? parse_window_id(*text) : std::nullopt) {
        if (const auto window = desktop.window(*id)) return {*window};
    }
    std::vector<WindowInfo> windows = desktop.windows();
    const std::string wanted = lower_case(text.value_or(""));
    const auto holds_text = [&](const std::string& name) {
        return lower_case(name).find(wanted) != name.npos;
    };
    std::erase_if(windows, [&](const WindowInfo& window) {
        return text ? !holds_text(window.title) && !holds_text(window.class_name) : window.minimised;
    });
    return windows;
}

WindowInfo choose_window(Desktop& desktop, const std::string& text) {
    std::vector<WindowInfo> windows = windows_matching(desktop, text);
    if (windows.empty()) throw no_such_window_error(desktop, text);
    // A terminal's title often holds the command line, and so the text too.
    const auto is_inexact = [&](const WindowInfo& window) {
        return !same_letters(window.title, text) && !same_letters(window.class_name, text);
    };
    if (!std::ranges::all_of(windows, is_inexact)) std::erase_if(windows, is_inexact);
    if (windows.size() == 1) return windows[0];
    std::vector<std::string> choices;
    for (const WindowInfo& window : windows) choices.push_back(describe(window));
    throw several_windows_error(choices);
}

cv::Mat snapshot_of(Desktop& desktop, WindowId window) {
    try {
        const auto source = capture_window(desktop, window);
        const std::optional<Frame> frame = source->grab();
        return frame ? frame->pixels.clone() : cv::Mat();
    } catch (const Error&) {
        if (desktop.window(window)) throw;
        return {};
    }
}

WindowDetection find_game_window(Desktop& desktop, std::span<const Profile> profiles,
                                 const SearchFlags& flags, Duration patience) {
    const InterruptWatch interrupts;
    Clock& clock = steady_clock();
    Time deadline = clock.now() + patience;
    bool raised = false;
    for (bool awaited = false;; awaited = true) {
        InterruptWatch::check();
        const Survey survey = survey_windows(desktop, profiles, flags);
        for (const WindowDetection& game : survey.games) {
            // Given time, the user can pick one of several by clicking it.
            const bool picked = patience > Duration::zero() && desktop.focused_window() == game.window.id;
            if (survey.games.size() == 1 || picked)
                return {game.window, game.pixels, game.detection, awaited};
        }
        if (const auto window = window_to_raise(desktop, survey, profiles, flags); window && !raised) {
            desktop.bring_forward(*window);
            deadline = std::max(deadline, clock.now() + time_to_come_forward);
            raised = true;
        }
        if (clock.now() >= deadline) throw explain_survey(desktop, survey, profiles, flags);
        clock.sleep_for(search_interval);
    }
}

}  // namespace gridpilot::cli
