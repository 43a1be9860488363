#include <fmt/ranges.h>
#include <spdlog/spdlog.h>

#include "board/text.hpp"
#include "cli/board_view.hpp"
#include "cli/commands.hpp"
#include "cli/common_flags.hpp"
#include "cli/frame_reviews.hpp"
#include "cli/replay_animation.hpp"
#include "cli/terminal.hpp"
#include "platform/file_kinds.hpp"
#include "platform/files.hpp"
#include "platform/interrupt.hpp"
#include "profiles/library.hpp"
#include "recording/frame_report.hpp"
#include "recording/page_writer.hpp"
#include "recording/recording_reader.hpp"
#include "recording/screenshot_sequence.hpp"

namespace gridpilot::cli {
namespace {

struct ReplayFlags {
    std::vector<std::string> inputs;
    SearchFlags search;
    std::optional<std::string> html;
    std::optional<std::string> animation;
    std::optional<std::string> strategy;
    Json game_flags = Json::object();
    bool check = false;
    bool review = false;
    bool json = false;
};

/// Prints each frame, and keeps what the end of the run has to say.
class ReplayReport {
public:
    ReplayReport(const ReplayFlags& flags, const Json& game_flags, bool compare_decisions)
        : flags_(&flags), compare_decisions_(compare_decisions) {
        if (flags.html || flags.animation) interrupts_.emplace();
        if (flags.html) page_.emplace(path_from(*flags.html));
        if (flags.animation) animation_.emplace(game_flags);
    }

    void add(const recording::ReplayedFrame& frame, const Review& review = {}) {
        InterruptWatch::check();
        const std::string name = printable(frame.source.name);
        const std::string difference = recording::difference_in(frame, compare_decisions_);
        if (!difference.empty() && first_difference_.empty())
            first_difference_ = fmt::format("Frame {} is the first to differ: {}.", name, difference);
        const bool is_judged =
            !review.json.is_null() && frame.error.empty() && has_few_unread(observe_frame(frame));
        if (first_fault_.empty() && !is_judged) first_fault_ = recording::fault_in(frame);
        if (page_) page_->add(frame, difference);
        if (animation_) animation_->add(frame);
        ++frames_;
        if (flags_->json) {
            print_line(json_line(recording::json_of_frame(frame, difference)));
        } else if (flags_->review) {
            for (const std::string& move : review.moves) print_line(fmt::format("{}: {}\n", name, move));
            if (!review.summary.empty()) print_line(fmt::format("\n{}\n\n", fmt::join(review.summary, "\n")));
        } else if (flags_->check || page_ || animation_) {
            progress_.show(frames_, 0, name);
        } else {
            print_result(fmt::format(
                "{}: {}\n{}\n", name,
                frame.error.empty() ? recording::describe_decision(frame, frame.result) : frame.error,
                grid_view(frame.result.board, stdout_takes_colour())));
        }
    }

    ExitCode finish() {
        progress_.clear();
        if (frames_ == 0)
            throw Error(ExitCode::bad_input, "The recording has no whole frame; record the game again.");
        if (page_) {
            page_->finish();
            spdlog::info("Wrote {} frames to {}.", frames_, printable(flags_->html.value_or("")));
        }
        if (animation_) animation_->save(path_from(flags_->animation.value()));
        if (output_failure_) throw Error(*output_failure_);
        if (!first_fault_.empty()) throw Error(ExitCode::no_board, first_fault_);
        if (!flags_->check) return ExitCode::done;
        const bool same = first_difference_.empty();
        const std::string summary = same ? fmt::format("All {} frames read {}as recorded.", frames_,
                                                       compare_decisions_ ? "and decide " : "")
                                         : first_difference_;
        if (flags_->json) {
            spdlog::log(same ? spdlog::level::info : spdlog::level::err, "{}", summary);
        } else {
            print_result(summary + '\n');
        }
        return same ? ExitCode::done : ExitCode::goal_missed;
    }

private:
    /// The page is worth finishing even if nothing takes the lines.
    void print_line(const std::string& line) {
        try {
            if (!output_failure_) print_result(line);
        } catch (const Error& failure) {
            if (!page_) throw;
            output_failure_ = failure;
        }
    }

    std::optional<InterruptWatch> interrupts_;  ///< So that Ctrl+C leaves no half-written page.
    const ReplayFlags* flags_;
    bool compare_decisions_;
    std::optional<recording::PageWriter> page_;
    std::optional<ReplayAnimation> animation_;
    Progress progress_;
    long long frames_ = 0;
    std::string first_difference_;
    std::string first_fault_;
    std::optional<Error> output_failure_;
};

ExitCode replay_frames(recording::FrameSequence& frames, PlayOptions options, const ReplayFlags& flags,
                       bool compare_decisions) {
    options.strategy = lower_case(flags.strategy.value_or(options.strategy));
    options.flags.update(flags.game_flags);
    options.watched = options.watched || flags.review;
    ReplayReport report(flags, options.flags, compare_decisions);
    FrameReviews reviews(options.flags, [&](recording::ReplayedFrame frame, const Review& review) {
        if (!review.json.is_null()) frame.notes["review"] = review.json;
        report.add(frame, review);
    });
    recording::replay(frames, options, [&](const recording::ReplayedFrame& frame) {
        flags.review ? reviews.add(frame) : report.add(frame);
    });
    reviews.finish();
    return report.finish();
}

ExitCode replay_recording(const std::filesystem::path& folder, const ReplayFlags& flags) {
    if (flags.search.hints.region || flags.search.hints.board)
        throw Error(ExitCode::bad_input,
                    "A recording says where its board is; leave out --region and --board.");
    std::optional<Profile> profile;
    if (flags.search.profile) profile = find_profile(*flags.search.profile);
    recording::RecordingReader frames(folder, std::move(profile));
    const recording::Manifest& manifest = frames.manifest();
    const int version = module_of(manifest.game).solver_version;
    if (manifest.solver_version != version && flags.check && !manifest.options.watched) {
        spdlog::warn(
            "The recording's solver was version {} and this one is {}, so only the readings are compared.",
            manifest.solver_version, version);
    }
    return replay_frames(frames, manifest.options, flags,
                         manifest.solver_version == version && !manifest.options.watched);
}

void check_animation_name(const std::string& name, const std::vector<std::string>& inputs) {
    if (!has_extension(path_from(name), {".webp"})) {
        throw Error(ExitCode::bad_input,
                    fmt::format("--animate writes a WebP file, so `{}` will not do; end the name in .webp.",
                                printable(name)));
    }
    // `--animate *.webp` would otherwise write over the first screenshot.
    std::error_code absent;
    const auto is_webp = [](const std::string& input) { return has_extension(path_from(input), {".webp"}); };
    if (std::filesystem::exists(path_from(name), absent) && std::ranges::any_of(inputs, is_webp)) {
        throw Error(
            ExitCode::bad_input,
            fmt::format(
                "--animate would write over {}, which may be one of the screenshots; name a new file.",
                printable(name)));
    }
}

void check_replay_flags(const ReplayFlags& flags) {
    if (flags.inputs.empty())
        throw Error(ExitCode::bad_input,
                    "Name a recording's folder or some screenshots; see `gridpilot replay --help`.");
    if (flags.search.window)
        throw Error(ExitCode::bad_input,
                    "`replay` looks at no window; leave out --window, or use `gridpilot play --dry-run`.");
    // `--html *.png` would otherwise take the first screenshot for the page.
    if (flags.html && !has_extension(path_from(*flags.html), {".html", ".htm"})) {
        throw Error(ExitCode::bad_input,
                    fmt::format("--html writes a web page, so `{}` will not do; end the name in .html.",
                                printable(*flags.html)));
    }
    if (flags.animation) check_animation_name(*flags.animation, flags.inputs);
}

ExitCode run_replay(const ReplayFlags& flags) {
    check_replay_flags(flags);
    std::vector<std::filesystem::path> paths;
    std::ranges::transform(flags.inputs, std::back_inserter(paths), path_from);
    if (std::ranges::any_of(paths, recording::is_recording)) {
        if (paths.size() > 1)
            throw Error(ExitCode::bad_input, "A recording is replayed by itself; name only its folder.");
        return replay_recording(paths[0], flags);
    }
    if (flags.check) {
        throw Error(ExitCode::bad_input, fmt::format("--check needs a recording to compare with, and {} is "
                                                     "none; make one with `gridpilot play --record DIR`.",
                                                     name_of_input(paths[0])));
    }
    const std::vector<Profile> profiles = flags.search.profiles();
    recording::ScreenshotSequence frames(paths, [&](const cv::Mat& image, std::string_view source) {
        return detect_in_image(image, source, profiles, flags.search.hints, !flags.search.profile);
    });
    return replay_frames(frames, {}, flags, false);
}

}  // namespace

void add_replay(Command& root) {
    Command command = root.subcommand(
        "replay", "Run vision and solver over a recording or screenshots, with no display",
        {"gridpilot replay last-game --html last-game.html", "gridpilot replay my-game --review",
         "gridpilot replay last-game --check", "gridpilot replay shots/*.png --json"});
    const auto flags = std::make_shared<ReplayFlags>();
    command.texts("PATH", flags->inputs, "A recording's folder, or screenshots or a folder of them");
    command.flag("--check", flags->check,
                 "Name the first frame that now reads or decides differently, and exit 1");
    command.flag("--review", flags->review, "Judge each Minesweeper move, and sum up each game");
    command.text("--animate", "OUT.webp", flags->animation,
                 "Write the frames, with their hints, as an animation");
    command.text("--html", "OUT.html", flags->html, "Write one page that steps through the frames");
    command.flag("--json", flags->json, "Print a JSON line for each frame");
    command.text("--strategy", "NAME", flags->strategy, "By default the recording's, or best");
    add_game_flags(command, "replay", flags->game_flags);
    flags->search.add_to(command);
    command.action([flags] { return run_replay(*flags); });
}

}  // namespace gridpilot::cli
