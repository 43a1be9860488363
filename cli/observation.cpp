#include "cli/observation.hpp"

#include <fmt/format.h>

#include "board/grid_text.hpp"
#include "board/limits.hpp"
#include "board/text.hpp"
#include "platform/file_kinds.hpp"
#include "platform/files.hpp"
#include "platform/image.hpp"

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

Observation observe_board(const cv::Mat& image, const Detection& detection, const std::string& source) {
    Observation seen = observe_pixels(image, detection, source);
    warn_of_doubtful_choice(seen);
    return seen;
}

Error unknown_format_error(const std::string& source) {
    return {ExitCode::bad_input,
            fmt::format("{} is in no format that gridpilot reads; give a PNG, JPEG, WebP, GIF or BMP "
                        "picture, or a position as grid text, CSV or .mine.",
                        source)};
}

}  // namespace

WindowQuery query_to_observe(const SearchFlags& search, std::span<const Profile> profiles) {
    WindowQuery query = search.query(profiles);
    query.takes_near_fit = true;
    query.first_sight = !search.profile;
    return query;
}

void ObservationFlags::add_to(Command& command, const std::string& input_name,
                              const std::string& input_help) {
    command.text(input_name, "", input, input_help + ", or - for standard input; by default the live window");
    search.add_to(command);
    backend.add_to(command, false);
    command.text("--annotate", "OUT.png", annotate, "Also draw the answer on a copy of the picture");
    command.flag("--json", json, "Print one line of JSON");
}

Observation observe(const ObservationFlags& flags, bool positions) {
    check_observation_flags(flags);
    const SearchFlags& search = flags.search;
    if (!flags.input) {
        const std::vector<Profile> profiles = search.profiles();
        const WindowQuery query = query_to_observe(search, profiles);
        const FoundGame found = find_game_window(connect_backend(flags.backend.request_for(query)), query);
        return observe_board(found.pixels, found.detection, "the window " + describe(found.window));
    }
    const std::filesystem::path path = path_from(*flags.input);
    const std::string source = name_of_input(path);
    bool picture = has_image_extension(path) || !(positions || has_extension(path, {".mine"}));
    std::string bytes = read_file(path, [&](std::string_view start) {
        picture = picture || looks_like_image(start);
        if (!picture && clean_text(start).find('\0') != std::string::npos) throw unknown_format_error(source);
        return picture ? image_file_limit(start, source) : limits::text_file_bytes;
    });
    if (!picture && !looks_like_position(bytes)) throw unknown_format_error(source);
    if (!picture)
        return observe_position(bytes, source,
                                search.profile ? std::make_shared<Profile>(search.profiles()[0]) : nullptr);
    const cv::Mat image = decode_image(std::exchange(bytes, {}), source);
    return observe_board(
        image, detect_in_image(image, source, search.profiles(), search.hints, !search.profile), source);
}

void save_annotation(const ObservationFlags& flags, const Observation& seen, const Marks& marks) {
    if (flags.annotate) save_png(path_from(*flags.annotate), annotate(seen, marks));
}

}  // namespace gridpilot::cli
