#pragma once

#include "play/session.hpp"

namespace gridpilot {

/// Finds by trial what closes the dialogs of a game's end, and notes that and their titles in `controls`. Any
/// other dialog is left to the user. Returns once none is open; false if none was.
bool learn_dialog_steps(Session& session, const Geometry& geometry, Controls& controls);

}  // namespace gridpilot
