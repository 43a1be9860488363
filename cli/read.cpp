
#include "board/grid_text.hpp"
#include "cli/board_view.hpp"
#include "cli/commands.hpp"
#include "cli/observation.hpp"
#include "cli/terminal.hpp"
#include "play/json.hpp"

namespace gridpilot::cli {
namespace {

Json json_of_reading(const Observation& seen, const Detection& detection) {
    const Board& board = seen.reading.board;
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

ExitCode run_read(const ObservationFlags& flags) {
    const Observation seen = observe(flags, false);
    const Detection& detection = seen.detection.value();
    save_annotation(flags, seen, {.show_reading = true, .unread = seen.reading.misses});
    print_result(flags.json ? json_line(json_of_reading(seen, detection))
                            : grid_view(seen.reading.board, stdout_takes_colour()));
    warn_if_cut_off(seen);
    require_all_read(seen, flags.annotate.has_value());
    return ExitCode::done;
}

}  // namespace

void add_read(Command& root) {
    Command command = root.subcommand("read", "Print the grid of a screenshot or of the live window",
                                      {"gridpilot read shot.png", "gridpilot read --json --window Mines",
                                       "gridpilot read shot.png --annotate seen.png"});
    const auto flags = std::make_shared<ObservationFlags>();
    flags->add_to(command, "IMAGE", "A PNG, JPEG, WebP, GIF or BMP screenshot");
    command.action([flags] { return run_read(*flags); });
}

}  // namespace gridpilot::cli
