#include <spdlog/spdlog.h>

#include "board/grid_text.hpp"
#include "board/limits.hpp"
#include "cli/board_view.hpp"
#include "cli/commands.hpp"
#include "cli/observation.hpp"
#include "cli/terminal.hpp"
#include "platform/file_kinds.hpp"
#include "play/json.hpp"

namespace gridpilot::cli {
namespace {

struct ReadFlags {
    ObservationFlags observation;
    std::optional<std::string> save;
    std::optional<int> mines;
};

Json json_of_reading(const Observation& seen) {
    const Board& board = seen.reading.board;
    if (!seen.detection)
        return {{"game", seen.game.name}, {"grid", to_rows(board)}, {"mines", or_null(seen.stated_mines)}};
    const Detection& detection = *seen.detection;
    Json json{{"game", seen.game.name}, {"profile", detection.profile->name}, {"grid", to_rows(board)}};
    if (const auto details = module_of(seen.game).read_details)
        json.update(details(seen.image, detection, board));
    const RealPoint origin = detection.geometry.origin();
    const RealPoint pitch = detection.geometry.pitch();
    json["origin"] = {rounded(origin.x), rounded(origin.y)};
    json["pitch"] = {rounded(pitch.x), rounded(pitch.y)};
    json["cut_off"] = side_names(detection.cut_off);
    json["unread"] = seen.reading.misses;
    return json;
}

void check_read_flags(const ReadFlags& flags) {
    if (flags.save && !has_extension(path_from(*flags.save), {".mine"})) {
        throw Error(ExitCode::bad_input,
                    fmt::format("--save writes a .mine file, so `{}` will not do; end the name in .mine.",
                                printable(*flags.save)));
    }
}

void save_position(const std::string& file, const Observation& seen, const Json& reading) {
    if (seen.game != Game::minesweeper) {
        throw Error(ExitCode::bad_input,
                    fmt::format("A .mine file holds a Minesweeper, but {} shows {}; leave out --save.",
                                seen.source, seen.game.name));
    }
    if (reading["mines"].is_null()) {
        throw Error(
            ExitCode::bad_input,
            fmt::format("A .mine file needs the mine count, which {} does not show; give it with --mines.",
                        seen.source));
    }
    if (count_cells(seen.reading.board, Cell::mine) > 0)
        spdlog::warn(
            "This game is over, and a .mine file cannot say so: its mines are saved as covered cells.");
    write_file(path_from(file), to_mine_text(seen.reading.board, reading["mines"].get<int>()));
}

ExitCode run_read(const ReadFlags& flags) {
    check_read_flags(flags);
    const ObservationFlags& shared = flags.observation;
    const Observation seen = observe(shared, false);
    save_annotation(shared, seen, {.show_reading = true, .unread = seen.reading.misses});
    Json reading = shared.json || flags.save ? json_of_reading(seen) : Json::object();
    if (flags.mines && reading.contains("mines")) reading["mines"] = *flags.mines;
    print_result(shared.json ? json_line(reading) : grid_view(seen.reading.board, stdout_takes_colour()));
    warn_if_cut_off(seen);
    require_all_read(seen, shared.annotate.has_value());
    if (flags.save) save_position(*flags.save, seen, reading);
    return ExitCode::done;
}

}  // namespace

void add_read(Command& root) {
    Command command = root.subcommand(
        "read", "Print the grid of a screenshot or of the live window",
        {"gridpilot read shot.png", "gridpilot read --json --window Mines",
         "gridpilot read shot.png --annotate seen.png", "gridpilot read shot.png --save position.mine"});
    const auto flags = std::make_shared<ReadFlags>();
    flags->observation.add_to(command, "IMAGE", "A PNG, JPEG, WebP, GIF or BMP screenshot, or a .mine file");
    command.text("--save", "OUT.mine", flags->save, "Also write the Minesweeper position as a .mine file");
    command.number("--mines", flags->mines, 0, limits::board_cells,
                   "The whole board's mines, for --save and --json; by default the game's counter");
    command.action([flags] { return run_read(*flags); });
}

}  // namespace gridpilot::cli
