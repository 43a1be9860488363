#pragma once

#include "play/window_search.hpp"

namespace gridpilot {

// What `doctor` checks. Each check says what it found, or throws the `platform` error that `play` would.

/// The window that the query names, or else all of them, minimised ones too.
std::vector<ExaminedWindow> examine_windows(const Backend& backend, const WindowQuery& query);

/// Even one that is partly hidden.
bool shows_board(const ExaminedWindow& entry);

std::string check_display(Desktop& desktop, const std::vector<ExaminedWindow>& windows);
std::string check_capture(Desktop& desktop, const std::vector<ExaminedWindow>& windows);
std::string check_input(const Backend& backend, const std::vector<ExaminedWindow>& windows);

/// The only one, or the only one with a board. Throws a `bad_input` error if none stands out.
const ExaminedWindow& window_for_snapshot(const std::vector<ExaminedWindow>& windows);

}  // namespace gridpilot
