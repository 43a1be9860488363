#pragma once

#include "cli/command.hpp"

// One file per command: flags in, text out.
namespace gridpilot::cli {

/// Registers the games, and adds all of those below.
void add_commands(Command& root);

void add_play(Command& root);
void add_read(Command& root);
void add_hint(Command& root);
void add_replay(Command& root);
void add_calibrate(Command& root);
void add_simulate_minesweeper(Command& simulate);
void add_simulate_snake(Command& simulate);
void add_engine(Command& root);
void add_profiles(Command& root);
void add_doctor(Command& root);

}  // namespace gridpilot::cli
