#include <fmt/ranges.h>
#include <spdlog/spdlog.h>

#include <iostream>
#include <memory>

#include "board/text.hpp"
#include "calibration/calibrate.hpp"
#include "calibration/window_learning.hpp"
#include "cli/commands.hpp"
#include "cli/common_flags.hpp"
#include "cli/prompts.hpp"
#include "cli/terminal.hpp"
#include "input/user_stop.hpp"
#include "platform/console.hpp"
#include "platform/files.hpp"
#include "platform/watchdog.hpp"
#include "profiles/library.hpp"

namespace gridpilot::cli {
namespace {

constexpr double default_learning_seconds = 120;

struct CalibrateFlags {
    Game game;
    std::vector<std::string> images;
    std::optional<std::string> name;
    std::optional<std::string> out;
    std::optional<std::string> labels;
    SearchFlags search;
    BackendFlags backend;
    Json game_flags = Json::object();
    std::optional<std::string> restart;
    std::optional<double> timeout;
};

/// A key's name or a button's pixel.
std::optional<Action> parse_action(std::string_view text) {
    if (const std::optional<Key> key = parse_key(text)) return *key;
    const std::optional<Point> pixel = parse_point(text);
    return pixel && pixel->x >= 0 && pixel->y >= 0 ? std::optional<Action>(Click{*pixel}) : std::nullopt;
}

void check_calibrate_flags(const CalibrateFlags& flags) {
    const auto refuse_if = [](bool wrong, const std::string& sentence) {
        if (wrong) throw Error(ExitCode::bad_input, sentence);
    };
    refuse_if(flags.name ? flags.out || flags.search.profile : flags.out && flags.search.profile,
              "--name, --out and --profile each say which profile to write; give only one.");
    refuse_if(flags.name && !is_profile_name(*flags.name),
              fmt::format("`{}` cannot be a profile's name; use letters, digits and dashes, or give a folder "
                          "with --out.",
                          printable(flags.name.value_or(""))));
    refuse_if(!flags.images.empty() && flags.search.window,
              "--window learns by playing, and images are learnt as they are; give one or the other.");
    refuse_if(flags.images.empty() && flags.labels, "--labels belongs to screenshots; name the images too.");
    refuse_if(flags.restart && !parse_action(*flags.restart),
              fmt::format("--restart takes a key such as F2 or Ctrl+N, or a button's pixel X,Y, not `{}`.",
                          printable(flags.restart.value_or(""))));
}

Draft open_draft(const CalibrateFlags& flags, const std::string& default_name) {
    if (flags.search.profile) return Draft::adding_to(flags.game, find_profile(*flags.search.profile));
    if (flags.out)
        return {flags.game,
                std::filesystem::absolute(path_from(*flags.out) / "").lexically_normal().parent_path()};
    return {flags.game, user_profiles_dir() / path_from(flags.name.value_or(default_name))};
}

/// Up to the end of the input.
void prompt_for_labels(Questionnaire& questionnaire, const std::filesystem::path& sheet) {
    std::cerr << fmt::format("Open {} and say what each look is; Return leaves one out.\nLabels: {}\n",
                             printable(to_text(sheet)), questionnaire.choices());
    for (std::size_t index = 0; index < questionnaire.questions().size(); ++index) {
        const Questionnaire::Question& question = questionnaire.questions()[index];
        for (bool settled = !question.is_open(); !settled;) {
            std::cerr << fmt::format("{}, {} in all: ", printable(question.example.origin), question.cells);
            std::string line;
            if (!std::getline(std::cin, line)) {
                std::cerr << '\n';
                return;
            }
            settled = questionnaire.answer(index, clean_text(line));
            if (!settled) std::cerr << fmt::format("Use one of {}.\n", questionnaire.choices());
        }
    }
}

Draft learn_draft(const CalibrateFlags& flags) {
    const LearnOptions options{.hints = flags.search.hints,
                               .restart = flags.restart ? parse_action(*flags.restart) : std::nullopt,
                               .time_limit = as_duration(flags.timeout.value_or(default_learning_seconds)),
                               .flags = flags.game_flags};
    if (!flags.images.empty()) {
        Draft draft = open_draft(flags, fmt::format("my-{}", flags.game.name));
        std::vector<std::filesystem::path> files;
        std::ranges::transform(flags.images, std::back_inserter(files), path_from);
        learn_from_screenshots(draft, files, options, flags.labels, prompt_for_labels);
        draft.save();
        return draft;
    }
    const auto start_clock = [&] { set_time_limit(steady_clock().now() + options.time_limit); };
    if (flags.search.window) start_clock();
    const Backend backend = connect_backend(flags.backend.request_to_learn(flags.search.query({})));
    // Calibration clicks and types in the window, so it is never guessed.
    Desktop& desktop = *backend.desktop;
    const WindowInfo window = desktop.kind() == DesktopKind::portal ? desktop.windows().at(0)
                              : flags.search.window ? choose_window(desktop, *flags.search.window)
                                                    : ask_for_window(windows_matching(desktop, std::nullopt));
    std::optional<Draft> named;
    if (flags.name || flags.out || flags.search.profile) named = open_draft(flags, {});
    spdlog::info("Learning {} by playing it; {}.", describe(window), how_to_stop(desktop));
    desktop.bring_forward(window.id);
    LiveWindow live(backend, window.id);
    start_clock();  // Anew: the user's time to choose, and to consent to input, is not counted.
    const Lesson lesson = learn_window(live, window, flags.game, options, std::move(named));
    if (lesson.failure) spdlog::warn("{}", lesson.failure->what());
    return lesson.draft;
}

std::string report_on(const Draft& draft) {
    const std::string folder = printable(to_text(draft.folder()));
    std::string report =
        draft.is_new() ? fmt::format("Wrote a profile with {} looks to {}\n", draft.looks_added(), folder)
                       : fmt::format("Added {} to the {} looks of {}\n", draft.looks_added(),
                                     draft.profile().looks.size() - draft.looks_added(), folder);
    const auto needs_every_kind = learner_of(draft.profile().game).needs_every_kind;
    if (needs_every_kind && !needs_every_kind(draft.profile())) return report;
    const std::vector<std::string_view> missing = draft.profile().missing_kinds();
    if (missing.empty()) return report + "Every kind of cell has a look.\n";
    return report + fmt::format("Still missing: {}\n", fmt::join(missing, ", "));
}

ExitCode run_calibrate(const CalibrateFlags& flags) {
    check_calibrate_flags(flags);
    const Draft draft = learn_draft(flags);
    print_result(report_on(draft));
    if (flags.out)
        spdlog::info("To use it, run: gridpilot play --profile {}", shell_word(to_text(draft.folder())));
    return ExitCode::done;
}

void add_calibrate_game(Command& calibrate, Game game) {
    const std::string line = fmt::format("gridpilot calibrate {}", game.name);
    Command command =
        calibrate.subcommand(std::string(game.name), fmt::format("Learn a game of {}", game.name),
                             {line + " --window firefox", line + " start.png lost.png --name my-skin",
                              line + " start.png --labels answers.txt --out my-skin"});
    const auto flags = std::make_shared<CalibrateFlags>();
    flags->game = game;
    command.texts("IMAGE", flags->images,
                  "Screenshots, each labelled by a .txt grid beside it or at a prompt");
    command.text("--name", "NAME", flags->name, "The profile to write or add to, among your own");
    command.text("--out", "DIR", flags->out, "The profile's folder, if it is to be elsewhere");
    command.text("--profile", "NAME|PATH", flags->search.profile,
                 "Add to this profile; a built-in one is first copied among your own");
    command.text("--labels", "FILE", flags->labels,
                 "The labels of the contact sheet, a line `NUMBER: LABEL` each");
    command.text("--window", "TEXT|ID", flags->search.window,
                 "With no images: the window to learn by playing");
    command.region("--region", flags->search.hints.region, "Where the board is, in the picture or window");
    command.size("--board", flags->search.hints.board, "The board's columns and rows");
    flags->backend.add_to(command, true);
    add_game_flags(command, "calibrate", module_of(game), flags->game_flags);
    command.text("--restart", "KEY|X,Y", flags->restart,
                 "The key, or the pixel to click, that starts a new game");
    command.seconds("--timeout", flags->timeout, "Stop playing after this long; by default 120");
    command.flag("--no-builtin", flags->search.no_builtin,
                 "Has no effect: learning never uses built-in profiles");
    command.action([flags] { return run_calibrate(*flags); });
}

}  // namespace

void add_calibrate(Command& root) {
    Command calibrate = root.subcommand("calibrate", "Learn a new skin, from screenshots or by playing it",
                                        {"gridpilot calibrate minesweeper --window kmines",
                                         "gridpilot calibrate snake shot.png --name my-snake"});
    for (const GameModule* game : game_modules()) {
        if (game->learner != nullptr) add_calibrate_game(calibrate, game->game);
    }
}

}  // namespace gridpilot::cli
