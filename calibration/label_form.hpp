#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "calibration/questionnaire.hpp"

namespace gridpilot {

/// Asks the user, who can see the looks on the sheet.
using LabelPrompt = std::function<void(Questionnaire&, const std::filesystem::path& sheet)>;

/// Gets the labels of the looks that the profile does not read yet: from `labels_file`, or from the form that
/// an earlier run left beside the profile's folder, or at a prompt. If none come, it leaves that form to be
/// filled in and throws a `bad_input` error that says so.
void ask_for_labels(Questionnaire& questionnaire, const std::filesystem::path& folder,
                    const std::optional<std::string>& labels_file, const LabelPrompt& prompt);

}  // namespace gridpilot
