#pragma once

#include <string_view>

#include "calibration/screenshot.hpp"
#include "vision/learn/cell_clusters.hpp"

namespace gridpilot {

/// The looks in screenshots that have no labels, and what the user says that they are. They are numbered from
/// 1 in the order in which they first show, so the same pictures always give the same numbers.
class Questionnaire {
public:
    struct Question {
        Example example;  ///< Its kind is the answer, and unknown until there is one.
        int cells = 0;
        Cell known_as = Cell::unknown;  ///< What the profile reads already.
        Cell proposed = Cell::unknown;  ///< What all its cells are at first sight. An answer overrules it.

        [[nodiscard]] bool is_open() const {
            return example.kind == Cell::unknown && known_as == Cell::unknown && proposed == Cell::unknown;
        }
    };

    /// Throws a `no_board` error if the cells have too many looks to be those of a game.
    Questionnaire(std::span<const Screenshot> screenshots, const Profile& known);

    [[nodiscard]] const std::vector<Question>& questions() const { return questions_; }
    /// The tiles enlarged, side by side, each over its number.
    [[nodiscard]] cv::Mat sheet() const;

    /// Takes a kind's name or symbol; nothing, or `~`, leaves the look out. False for any other text.
    bool answer(std::size_t index, std::string_view label);

    /// "0 to 8, covered (#), flag (F)", and so on.
    [[nodiscard]] std::string choices() const;

    /// A text with a line for each look, holding the answers so far.
    [[nodiscard]] std::string form() const;

    /// False for a form that was made from other pictures.
    [[nodiscard]] bool matches(std::string_view form) const;

    /// Throws a `bad_input` error that names `source` and the line.
    void fill_in(std::string_view form, std::string_view source);

    [[nodiscard]] bool has_answers() const;
    /// The looks that have an answer or a proposal.
    [[nodiscard]] std::vector<Example> labelled() const;

private:
    Game game_;
    std::vector<Question> questions_;
    std::string fingerprint_;
};

}  // namespace gridpilot
