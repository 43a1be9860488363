// Scores vision on the labelled pictures. One run serves all checks: nothing may be read wrongly, the known
// failures say what is left unread, and the signature shows any other change. `scripts/score-vision` prints
// both.

#include <gtest/gtest.h>

#include <algorithm>

#include "tests/scoring/report.hpp"
#include "tests/support/paths.hpp"

namespace gridpilot::testing {
namespace {

void expect_nothing_wrong(std::span<const ScoredCase> cases) {
    for (const ScoredCase& each : cases) {
        EXPECT_TRUE(each.grade.verdict != Verdict::wrong && each.grade.verdict != Verdict::wrong_size)
            << each.picture << " | " << each.distortion << " | " << each.grade.fault;
    }
}

/// Within the range exactly the listed cases may go unread, so that a fix forces the list to shrink.
void expect_known_failures(std::span<const ScoredCase> cases, const std::string& list) {
    EXPECT_EQ(contents_of(source_dir() / "tests/signature/known-failures" / list), failure_lines(cases));
}

/// Past the range a refusal is no failure, so this keeps a finder that gives up from passing.
auto boards_found_past_the_range(std::span<const ScoredCase> cases) {
    return std::ranges::count_if(
        cases, [](const ScoredCase& each) { return !each.in_range && each.grade.exact_cells > 0; });
}

TEST(VisionSignature, OfFreeGamesIsAsPinned) {
    const std::vector<ScoredCase> cases = score_pictures(committed_pictures());
    expect_nothing_wrong(cases);
    expect_known_failures(cases, "committed.txt");
    EXPECT_EQ(boards_found_past_the_range(cases), 189);
    EXPECT_EQ(signature_of(cases), "55b650bf938912cb");
}

TEST(VisionSignature, OfOtherPeoplesArtIsAsPinned) {
    if (!exists(shared_dir())) GTEST_SKIP() << no_shared_dir;
    const std::vector<ScoredCase> cases = score_pictures(shared_pictures());
    expect_nothing_wrong(cases);
    expect_known_failures(cases, "shared.txt");
    EXPECT_EQ(boards_found_past_the_range(cases), 153);
    EXPECT_EQ(signature_of(cases), "edf0364d169c37c1");
}

TEST(LongVisionSignature, DistortedSkinsWithNoProfileAreNeverReadWrongly) {
    if (!exists(shared_dir())) GTEST_SKIP() << no_shared_dir;
    std::vector<LabelledPicture> pictures = shared_pictures();
    std::erase_if(pictures, [](const LabelledPicture& picture) { return has_profile(picture.skin); });
    expect_nothing_wrong(score_pictures(pictures, true));
}

}  // namespace
}  // namespace gridpilot::testing
