#include "cli/commands.hpp"

#include "games/games.hpp"

namespace gridpilot::cli {

void add_commands(Command& root) {
    register_games();
    add_play(root);
    add_read(root);
    add_hint(root);
    add_replay(root);
    add_calibrate(root);
    Command simulate = root.subcommand("simulate", "Play many games without a screen",
                                       {"gridpilot simulate minesweeper --level expert --games 1000",
                                        "gridpilot simulate snake --board 10x10 --watch"});
    add_simulate_minesweeper(simulate);
    add_simulate_snake(simulate);
    add_engine(root);
    add_profiles(root);
    add_doctor(root);
}

}  // namespace gridpilot::cli
