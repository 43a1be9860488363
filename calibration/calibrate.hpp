#pragma once

#include "calibration/draft.hpp"
#include "calibration/label_form.hpp"
#include "calibration/learner.hpp"
#include "play/backend.hpp"

namespace gridpilot {

// The two ways to fill a draft. Neither saves it.

/// Looks that no labelled screenshot shows get their labels as in `ask_for_labels`.
void learn_from_screenshots(Draft& draft, std::span<const std::filesystem::path> files,
                            const LearnOptions& options, const std::optional<std::string>& labels_file,
                            const LabelPrompt& prompt);

/// Plays the game in the window.
void learn_from_window(Draft& draft, const Backend& backend, const WindowInfo& window, LearnOptions options);

}  // namespace gridpilot
