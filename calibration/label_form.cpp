#include "calibration/label_form.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "board/error.hpp"
#include "board/limits.hpp"
#include "board/text.hpp"
#include "platform/files.hpp"
#include "platform/image.hpp"

namespace gridpilot {
namespace {

std::filesystem::path beside_folder(const std::filesystem::path& folder, std::string_view ending) {
    return path_from(to_text(folder) + std::string(ending));
}

void read_given_labels(Questionnaire& questionnaire, const std::filesystem::path& file) {
    const std::string form = read_file(file, limits::text_file_bytes);
    if (!questionnaire.matches(form)) {
        throw Error(
            ExitCode::bad_input,
            fmt::format("{} belongs to the sheet of other images; leave out --labels to get a new one.",
                        name_of_input(file)));
    }
    questionnaire.fill_in(form, name_of_input(file));
}

}  // namespace

void ask_for_labels(Questionnaire& questionnaire, const std::filesystem::path& folder,
                    const std::optional<std::string>& labels_file, const LabelPrompt& prompt) {
    const std::filesystem::path form = beside_folder(folder, ".labels.txt");
    const std::filesystem::path sheet = beside_folder(folder, ".sheet.png");
    if (questionnaire.questions().empty()) return;
    std::error_code ignored;
    if (labels_file) {
        read_given_labels(questionnaire, path_from(*labels_file));
    } else if (std::filesystem::exists(form, ignored)) {
        const std::string earlier = read_file(form, limits::text_file_bytes);
        if (questionnaire.matches(earlier)) questionnaire.fill_in(earlier, to_text(form));
    }
    const auto is_open = [](const Questionnaire::Question& question) { return question.is_open(); };
    if (questionnaire.has_answers() || std::ranges::none_of(questionnaire.questions(), is_open)) return;

    std::filesystem::create_directories(sheet.parent_path(), ignored);
    save_png(sheet, questionnaire.sheet());
    write_file(form, questionnaire.form());

    prompt(questionnaire, sheet);
    write_file(form, questionnaire.form());
    if (questionnaire.has_answers()) return;
    throw Error(ExitCode::bad_input,
                fmt::format("The looks on {} need labels; write them into {} and run this command again.",
                            to_text(sheet), to_text(form)));
}

}  // namespace gridpilot
