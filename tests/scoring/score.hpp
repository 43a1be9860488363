#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "tests/scoring/corpus.hpp"
#include "tests/scoring/read_picture.hpp"

namespace gridpilot::testing {

/// An occluded board counts as `exact` when it is refused, and else as `wrong`.
enum class Verdict : std::uint8_t { exact, unread, wrong, no_board, wrong_size };

struct Grade {
    Verdict verdict = Verdict::exact;
    int exact_cells = 0;
    int unread_cells = 0;
    int wrong_cells = 0;
    std::string fault;  ///< "2 unread", "1 wrong (5 as 0)"; empty if exact.
};

/// To name a cell that the label leaves undecided is a guess, and so wrong.
Grade grade_against(const std::optional<Board>& label, const ReadResult& result);

/// One picture under one distortion.
struct ScoredCase {
    std::string skin;
    std::string picture;
    std::string distortion;
    bool in_range = false;  ///< The distortion is one that docs/vision.md says is supported.
    ReadResult result;
    Grade grade;
    bool has_profile = false;

    /// A skin with a built-in profile must be read exactly within the range. Nothing may ever be read
    /// wrongly.
    [[nodiscard]] bool fails() const;
};

/// Reads each picture as it is and under each distortion. Skins with no profile take most of the time, so
/// they are distorted only with `all`. Without `built_in` that is every skin, and snakes are left out.
std::vector<ScoredCase> score_pictures(std::span<const LabelledPicture> pictures, bool all = false,
                                       bool built_in = true);

}  // namespace gridpilot::testing
