#include "play/window_search.hpp"

#include <spdlog/spdlog.h>
#include <algorithm>

#include "board/text.hpp"
#include "platform/diagnosis.hpp"
#include "platform/interrupt.hpp"
#include "play/game_module.hpp"

namespace gridpilot {
namespace {

using namespace std::chrono_literals;

constexpr Duration search_interval = 100ms;
constexpr Duration time_to_come_forward = 2s;
/// A user who has just brought the game forward still has a hand on the mouse.
constexpr Duration time_to_let_go = 1s;

std::optional<WindowId> parse_window_id(std::string_view text) {
    return lower_case(text).starts_with("0x") ? parse_number<WindowId>(text.substr(2), 16)
                                              : parse_number<WindowId>(text);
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

/// One pass over every window that might be the game.
struct Survey {
    std::vector<WindowInfo> windows;
    std::vector<FoundGame> games;
    std::optional<WindowInfo> occluded;
    std::vector<FoundGame> near_fits;
};

Survey survey_windows(const Backend& backend, const WindowQuery& query) {
    Survey survey{windows_matching(*backend.desktop, query.window)};
    std::vector<FoundGame> weak;
    for (const WindowInfo& window : survey.windows) {
        const ExaminedWindow examined = examine_window(backend, window, query);
        const std::optional<Detection> best = examined.found.best();
        spdlog::debug("{} shows {}", describe(window), best ? best->profile->name : "no whole board");
        if (examined.found.occluded) survey.occluded = window;
        if (examined.found.near_fit)
            survey.near_fits.push_back({window, examined.pixels, *examined.found.near_fit});
        if (best) (examined.found.weak ? weak : survey.games).push_back({window, examined.pixels, *best});
    }
    if (survey.games.empty() && !survey.occluded) survey.games = std::move(weak);
    if (survey.games.empty() && !survey.occluded && query.takes_near_fit) survey.games = survey.near_fits;
    return survey;
}

bool is_program_of(const WindowInfo& window, const Profile& profile) {
    return same_letters(window.class_name, profile.name) ||
           same_letters(window.class_name, profile.name + ".exe") ||
           same_letters(window.class_name, profile.game.name);
}

/// `stack` is topmost first.
bool is_covered(const WindowInfo& window, const std::vector<WindowInfo>& stack) {
    return !window.minimised &&
           std::any_of(stack.begin(), std::ranges::find(stack, window.id, &WindowInfo::id),
                       [&](const WindowInfo& above) {
                           return !above.minimised && !above.client.overlap(window.client).empty();
                       });
}

/// The window that should be the game although it shows none, so that it is worth bringing forward: it may be
/// minimised, paused until it has the focus, or covered on a desktop that keeps no picture of it then.
std::optional<WindowId> window_to_raise(Desktop& desktop, const Survey& survey, const WindowQuery& query) {
    if (!survey.games.empty()) return std::nullopt;
    if (survey.occluded) return survey.occluded->id;
    if (desktop.kind() == DesktopKind::portal) return std::nullopt;
    if (query.window && survey.windows.size() == 1) return survey.windows[0].id;
    const std::vector<WindowInfo> stack = desktop.windows();
    const std::vector<WindowInfo>& candidates = query.window ? survey.windows : stack;
    for (const WindowInfo& window : candidates) {
        const auto is_its = [&](const Profile& profile) { return is_program_of(window, profile); };
        if (std::ranges::any_of(query.profiles, is_its)) return window.id;
    }
    for (const WindowInfo& window : candidates) {
        const auto is_named = [&](const Profile& profile) { return title_names_game(window, profile.game); };
        if (is_covered(window, stack) && std::ranges::any_of(query.profiles, is_named)) return window.id;
    }
    return std::nullopt;
}

Error explain_survey(const Backend& backend, const Survey& survey, const WindowQuery& query) {
    Desktop& desktop = *backend.desktop;
    if (!survey.games.empty()) {
        std::vector<std::string> choices;
        for (const FoundGame& game : survey.games) choices.push_back(describe(game.window));
        return several_windows_error(choices);
    }
    if (survey.occluded) return occluded_board_error("the window " + describe(*survey.occluded));
    if (!survey.near_fits.empty())
        return near_fit_error(survey.near_fits[0].detection,
                              "the window " + describe(survey.near_fits[0].window));
    if (query.window && survey.windows.empty()) return no_such_window_error(desktop, *query.window);
    if ((query.window || desktop.kind() == DesktopKind::portal) && survey.windows.size() == 1) {
        const WindowInfo& window = survey.windows[0];
        const cv::Mat pixels = backend.snapshot(window.id);
        if (pixels.empty()) return out_of_reach_error(desktop, window.id);
        if (is_blank(pixels)) return blank_capture_error(desktop, window.id);
        return {ExitCode::no_board,
                fmt::format("No board was found in the window {}; start a game there, or {}.",
                            describe(window), advice_for_no_board(query.profiles))};
    }
    return unseen_windows_error(desktop).value_or(Error(
        ExitCode::no_board, fmt::format("No game was found on the screen; open one with its whole board "
                                        "showing, name a covered one with --window, give `play` time with "
                                        "--wait 5, or {}.",
                                        advice_for_no_board(query.profiles))));
}

}  // namespace

std::string describe(const WindowInfo& window) {
    const std::string name = fmt::format("{:#x} \"{}\"", window.id, printable(window.title));
    return window.class_name.empty() ? name : fmt::format("{} ({})", name, printable(window.class_name));
}

bool title_names_game(const WindowInfo& window, Game game) {
    std::string title = lower_case(window.title);
    if (title.find("gridpilot") != std::string::npos) return false;
    std::ranges::replace_if(
        title, [](char c) { return std::string_view("!(),:|").find(c) != std::string_view::npos; }, ' ');
    return std::ranges::count(split(title, ' '), game.name) > 0;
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

ExaminedWindow examine_window(const Backend& backend, const WindowInfo& window, const WindowQuery& query) {
    ExaminedWindow examined{window, backend.snapshot(window.id)};
    if (!examined.pixels.empty())
        examined.found =
            detect(examined.pixels, query.profiles, {query.hints, true, window.title, query.first_sight});
    return examined;
}

bool may_show_game(const Backend& backend, const WindowQuery& query, Duration patience) {
    const InterruptWatch interrupts;
    Clock& clock = *backend.clock;
    for (const Time deadline = clock.now() + patience;; clock.sleep_for(search_interval)) {
        InterruptWatch::check();
        if (query.window) {
            if (!windows_matching(*backend.desktop, query.window).empty()) return true;
        } else if (const Survey survey = survey_windows(backend, query);
                   !survey.games.empty() || !survey.near_fits.empty() ||
                   window_to_raise(*backend.desktop, survey, query)) {
            return true;
        }
        if (clock.now() >= deadline) return false;
    }
}

FoundGame find_game_window(const Backend& backend, const WindowQuery& query, Duration patience) {
    const InterruptWatch interrupts;
    Desktop& desktop = *backend.desktop;
    Clock& clock = *backend.clock;
    Time deadline = clock.now() + patience;
    bool raised = false;
    std::optional<WindowId> focus_before;
    for (bool awaited = false;; awaited = true) {
        InterruptWatch::check();
        const Survey survey = survey_windows(backend, query);
        for (const FoundGame& game : survey.games) {
            // Given time, the user can pick one of several by clicking it.
            const bool picked = patience > Duration::zero() && desktop.focused_window() == game.window.id;
            if (survey.games.size() > 1 && !picked) continue;
            if (awaited && patience > Duration::zero() && !module_of(game.detection.profile->game).real_time)
                clock.sleep_for(time_to_let_go);
            backend.remember_window();
            return game;
        }
        if (const auto window = window_to_raise(desktop, survey, query); window && !raised) {
            if (!query.window) focus_before = desktop.focused_window();
            desktop.bring_forward(*window);
            deadline = std::max(deadline, clock.now() + time_to_come_forward);
            raised = true;
        }
        if (clock.now() >= deadline) {
            // A window that was raised on a guess must not get what the user types next.
            if (focus_before) desktop.bring_forward(*focus_before);
            throw explain_survey(backend, survey, query);
        }
        clock.sleep_for(search_interval);
    }
}

}  // namespace gridpilot
