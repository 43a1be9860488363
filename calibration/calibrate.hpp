#pragma once

#include <functional>

#include "calibration/draft.hpp"
#include "calibration/learner.hpp"
#include "calibration/questionnaire.hpp"
#include "play/backend.hpp"

namespace gridpilot {

// The two ways to fill a draft. Neither saves it.

/// `ask` gets the labels of the looks that no labelled screenshot shows.
void learn_from_screenshots(Draft& draft, std::span<const std::filesystem::path> files,
                            const LearnOptions& options, const std::function<void(Questionnaire&)>& ask);

/// Plays the game in the window.
void learn_from_window(Draft& draft, const Backend& backend, const WindowInfo& window, LearnOptions options);

}  // namespace gridpilot
