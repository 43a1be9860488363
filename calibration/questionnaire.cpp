#include "calibration/questionnaire.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "board/error.hpp"
#include "board/text.hpp"
#include "solver/random.hpp"
#include "vision/classifier.hpp"

namespace gridpilot {
namespace {

constexpr int most_questions = 200;
constexpr std::string_view fingerprint_heading = "# sheet ";

}  // namespace

Questionnaire::Questionnaire(std::span<const Screenshot> screenshots, const Profile& known)
    : game_(known.game) {
    CellClusters looks;
    const Classifier classifier(known);
    std::uint64_t hash = 0;
    for (const Screenshot& shot : screenshots) {
        if (shot.labels) continue;
        for (const Point cell : points_in(shot.geometry.cells())) {
            const LookId look = looks.assign(shot.image, shot.geometry, cell);
            if (look == most_questions) {
                throw Error(
                    ExitCode::no_board,
                    fmt::format("The cells of {} have too many looks for a game's; point to its board "
                                "with --region and --board.",
                                shot.name));
            }
            const Cell proposed = shot.proposed ? (*shot.proposed)[cell] : Cell::unknown;
            if (look == std::ssize(questions_)) {
                const CellPatch sample = sample_box(shot.image, box_of(shot.geometry, cell, known.inset));
                const auto origin = fmt::format("look {} ({})", look + 1, name_cell(shot, cell));
                questions_.push_back({{Cell::unknown, looks.tile(look), origin},
                                      0,
                                      classifier.classify(features_of(sample)).cell,
                                      proposed});
            }
            Question& question = questions_[look];
            const bool disputed = shot.proposed && question.proposed != proposed;
            if (disputed || question.known_as != Cell::unknown) question.proposed = Cell::unknown;
            ++question.cells;
            hash = Random(hash + static_cast<std::uint64_t>(look)).next();
        }
    }
    fingerprint_ = fmt::format("{}{:016x}", fingerprint_heading, hash);
}

cv::Mat Questionnaire::sheet() const {
    constexpr int most_columns = 8;
    constexpr int tile_side = 64;
    constexpr int margin = 12;
    constexpr int caption_height = 24;
    constexpr double caption_scale = 0.52;
    const cv::Scalar paper(255, 255, 255, 255);
    const cv::Scalar ink(0, 0, 0, 255);
    const cv::Size slot(tile_side + margin, tile_side + caption_height + margin);

    const int count = static_cast<int>(questions_.size());
    const int columns = std::clamp(count, 1, most_columns);
    const int rows = (count + columns - 1) / columns;
    cv::Mat sheet(margin + rows * slot.height, margin + columns * slot.width, CV_8UC4, paper);
    for (int index = 0; index < count; ++index) {
        const cv::Rect box(margin + index % columns * slot.width, margin + index / columns * slot.height,
                           tile_side, tile_side);
        cv::resize(questions_[index].example.tile, sheet(box), box.size(), 0, 0, cv::INTER_AREA);
        cv::rectangle(sheet, box.tl() - cv::Point(2, 2), box.br() + cv::Point(1, 1), ink);
        cv::putText(sheet, "no. " + std::to_string(index + 1), {box.x, box.br().y + caption_height - 4},
                    cv::FONT_HERSHEY_SIMPLEX, caption_scale, ink, 1, cv::LINE_AA);
    }
    return sheet;
}

bool Questionnaire::answer(std::size_t index, std::string_view label) {
    label = trimmed(label);
    const bool left_out = label.empty() || label == "~";
    const std::optional<Cell> kind = left_out ? Cell::unknown : cell_named(game_, label);
    if (kind) questions_[index].example.kind = *kind;
    if (left_out) questions_[index].proposed = Cell::unknown;
    return kind.has_value();
}

std::string Questionnaire::choices() const {
    std::vector<std::string> choices;
    if (std::ranges::any_of(game_.cells, is_number)) choices.emplace_back("0 to 8");
    for (const Cell kind : game_.cells) {
        if (!is_number(kind)) choices.push_back(fmt::format("{} ({})", name_of(kind), symbol_of(kind)));
    }
    return fmt::format("{}", fmt::join(choices, ", "));
}

std::string Questionnaire::form() const {
    std::string text = fmt::format(
        "{}\n# After each number, write what that look on the sheet is. A look with no label is left out.\n"
        "# Labels: {}\n",
        fingerprint_, choices());
    for (std::size_t index = 0; index < questions_.size(); ++index) {
        const Question& question = questions_[index];
        const Cell answer = question.example.kind;
        text += fmt::format("\n# {}, {} in all", printable(question.example.origin), question.cells);
        if (question.known_as != Cell::unknown)
            text += fmt::format("; known as {}", name_of(question.known_as));
        if (question.proposed != Cell::unknown)
            text += fmt::format("; taken for {} unless you say otherwise", name_of(question.proposed));
        text += fmt::format("\n{}: {}\n", index + 1, answer == Cell::unknown ? "" : name_of(answer));
    }
    return text;
}

bool Questionnaire::matches(std::string_view form) const {
    const std::string text = lower_case(clean_text(form));
    return text.find(fingerprint_heading) == std::string::npos ||
           text.find(fingerprint_) != std::string::npos;
}

void Questionnaire::fill_in(std::string_view form, std::string_view source) {
    const std::string text = clean_text(form);
    std::vector<bool> seen(questions_.size());
    int line_number = 0;
    for (const std::string_view raw : split(text, '\n')) {
        ++line_number;
        const std::string_view line = trimmed(raw);
        if (line.empty() || line.front() == '#') continue;
        const auto refuse = [&](const std::string& why) {
            return Error(ExitCode::bad_input, fmt::format("{}:{}: {}.", source, line_number, why));
        };
        const std::size_t end = std::min(line.find_first_of(":=,; \t"), line.size());
        const std::optional<int> number = parse_int(line.substr(0, end));
        if (!number || *number < 1 || *number > std::ssize(questions_)) {
            throw refuse(fmt::format("a line must start with a look's number, from 1 to {}, as in `1: {}`",
                                     questions_.size(), name_of(game_.cells.back())));
        }
        const auto index = static_cast<std::size_t>(*number - 1);
        const std::string_view label =
            line.substr(std::min(line.find_first_not_of(":=,; \t", end), line.size()));
        if (label.empty()) continue;
        if (seen[index])
            throw refuse(fmt::format("look {} is labelled twice; keep one of the lines", *number));
        seen[index] = true;
        if (!answer(index, label)) {
            throw refuse(fmt::format("`{}` is not a label; use one of {}", printable(label), choices()));
        }
    }
}

bool Questionnaire::has_answers() const {
    return std::ranges::any_of(
        questions_, [](const Question& question) { return question.example.kind != Cell::unknown; });
}

std::vector<Example> Questionnaire::labelled() const {
    std::vector<Example> examples;
    for (const Question& question : questions_) {
        Example example = question.example;
        if (example.kind == Cell::unknown) example.kind = question.proposed;
        if (example.kind != Cell::unknown) examples.push_back(std::move(example));
    }
    return examples;
}

}  // namespace gridpilot
