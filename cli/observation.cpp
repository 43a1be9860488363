#include "cli/observation.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

#include "board/grid_text.hpp"
#include "board/limits.hpp"
#include "board/text.hpp"
#include "hints/annotate.hpp"
#include "platform/file_kinds.hpp"
#include "platform/files.hpp"
#include "platform/image.hpp"
#include "play/json.hpp"

namespace gridpilot::cli {
namespace {

/// Before any work, so that a slip on the command line costs no file.
void check_observation_flags(const ObservationFlags& flags) {
    if (flags.input && flags.search.window)
        throw Error(ExitCode::bad_input, "A file and --window both say where the board is; give only one.");
    if (!flags.annotate) return;
    const std::filesystem::path output = path_from(*flags.annotate);
    std::error_code absent;
    const std::filesystem::path input =
        path_from(flags.input == "-" ? "/dev/stdin" : flags.input.value_or(""));
    if (std::filesystem::equivalent(input, output, absent)) {
        throw Error(ExitCode::bad_input,
                    fmt::format("--annotate would write over the input {}; name another file.",
                                printable(*flags.annotate)));
    }
    if (!has_extension(output, {".png"})) {
        throw Error(ExitCode::bad_input,
                    fmt::format("--annotate writes a PNG file, so `{}` will not do; end the name in .png.",
                                printable(*flags.annotate)));
    }
}

void read_detected_board(Observation& seen, const Detection& detection) {
    seen.detection = detection;
    seen.profile = detection.profile;
    seen.game = detection.profile->game;
    seen.reading = BoardReader(detection).read(seen.image);
}

Observation observe_image(cv::Mat image, const ObservationFlags& flags, const std::string& source) {
    Observation seen;
    seen.source = source;
    seen.image = std::move(image);
    seen.profiles = flags.search.profiles();
    read_detected_board(seen, detect_in_image(seen.image, source, seen.profiles, flags.search.hints));
    return seen;
}

Observation observe_window(const ObservationFlags& flags) {
    Observation seen;
    seen.profiles = flags.search.profiles();
    const WindowDetection found = find_game_window(*connect_desktop(), seen.profiles, flags.search);
    seen.source = "the window " + describe(found.window);
    seen.image = found.pixels;
    read_detected_board(seen, found.detection);
    return seen;
}

Observation observe_position(std::string_view text, const ObservationFlags& flags,
                             const std::string& source) {
    if (text.size() > limits::text_file_bytes) {
        throw Error(
            ExitCode::bad_input,
            fmt::format(
                "{} is no picture, and is over the limit of 1 MB for a position; give a smaller file.",
                source));
    }
    Observation seen;
    seen.source = source;
    std::optional<Game> game;
    if (flags.search.profile) {
        seen.profiles = flags.search.profiles();
        seen.profile = &seen.profiles.front();
        game = seen.profile->game;
    }
    Position position = parse_position(text, source, game);
    seen.game = position.game;
    seen.stated_mines = position.mines;
    seen.reading.board = std::move(position.board);
    for (const Point cell : seen.reading.board.points()) {
        if (seen.reading.board[cell] == Cell::unknown) seen.reading.misses.push_back({cell});
    }
    return seen;
}

}  // namespace

void ObservationFlags::add_to(Command& command, const std::string& input_name,
                              const std::string& input_help) {
    command.text(input_name, "", input, input_help + ", or - for standard input; by default the live window");
    search.add_to(command);
    command.text("--annotate", "OUT.png", annotate, "Also draw the answer on a copy of the picture");
    command.flag("--json", json, "Print one line of JSON");
}

Observation observe_pixels(const ObservationFlags& flags) {
    check_observation_flags(flags);
    if (!flags.input) return observe_window(flags);
    const std::filesystem::path path = path_from(*flags.input);
    return observe_image(load_image(path), flags, name_of_input(path));
}

Observation observe_any(const ObservationFlags& flags) {
    if (!flags.input) return observe_pixels(flags);
    check_observation_flags(flags);
    const std::filesystem::path path = path_from(*flags.input);
    const std::string source = name_of_input(path);
    bool picture = has_image_extension(path);
    std::string bytes = read_file(path, [&](std::string_view start) {
        picture = picture || looks_like_image(start);
        return picture ? image_file_limit(start, source) : limits::text_file_bytes;
    });
    if (!picture) return observe_position(bytes, flags, source);
    cv::Mat image = decode_image(std::exchange(bytes, {}), source);
    return observe_image(std::move(image), flags, source);
}

void save_annotation(const ObservationFlags& flags, const Observation& seen, const Marks& marks) {
    if (!flags.annotate) return;
    const Board& board = seen.reading.board;
    const BoardPicture picture =
        seen.detection ? BoardPicture{seen.image, seen.detection->geometry} : draw_board(board);
    save_png(path_from(*flags.annotate), annotate(picture, board, marks));
}

void require_all_read(const Observation& seen, bool annotated) {
    constexpr std::size_t most_named = 8;
    const std::vector<Miss>& misses = seen.reading.misses;
    if (misses.empty()) return;
    std::vector<std::string> names;
    for (const Miss& miss : std::span(misses).first(std::min(misses.size(), most_named))) {
        names.push_back(to_text(miss.cell));
        if (miss.nearest != Cell::unknown)
            names.back() += fmt::format(" (nearest: {})", name_of(miss.nearest));
    }
    if (misses.size() > most_named) names.push_back(fmt::format("and {} more", misses.size() - most_named));
    std::string advice = "put in what each `~` stands for";
    if (seen.detection) {
        advice = annotated ? "" : "see where with --annotate, then ";
        advice += "uncover the board, take a sharper picture, or teach the look with `gridpilot calibrate`";
    }
    throw Error(ExitCode::no_board,
                fmt::format("{} cell{} in {} could not be read: {}; {}.", misses.size(),
                            misses.size() == 1 ? "" : "s", seen.source, fmt::join(names, ", "), advice));
}

std::string name_edges(const Sides& sides) {
    const std::vector<std::string> names = side_names(sides);
    if (names.size() == 1) return fmt::format("the picture's {} edge", names[0]);
    return fmt::format("the picture's {} and {} edges", fmt::join(names.begin(), names.end() - 1, ", "),
                       names.back());
}

}  // namespace gridpilot::cli
