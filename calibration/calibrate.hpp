#pragma once

#include "calibration/draft.hpp"
#include "calibration/label_form.hpp"
#include "calibration/learner.hpp"

namespace gridpilot {

/// Fills a draft, and does not save it. Looks that no labelled screenshot shows get their labels as in
/// `ask_for_labels`.
void learn_from_screenshots(Draft& draft, std::span<const std::filesystem::path> files,
                            const LearnOptions& options, const std::optional<std::string>& labels_file,
                            const LabelPrompt& prompt);

}  // namespace gridpilot
