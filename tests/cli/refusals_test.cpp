#include <gmock/gmock.h>

#include <algorithm>

#include "tests/support/bad_input.hpp"

namespace gridpilot::testing {
namespace {

TEST(Refusals, EachBadFileGetsOneSentenceUnderTheMemoryCap) {
    const ScratchDir folder;
    for (const BadInput& input : write_bad_inputs(folder)) {
        const Finished run = run_with_capped_memory(input.arguments);
        EXPECT_EQ(run.exit_code, 2) << input.name;
        EXPECT_EQ(run.out, "") << input.name;
        EXPECT_THAT(run.err, ::testing::HasSubstr(input.words));
        EXPECT_THAT(run.err, ::testing::HasSubstr(input.arguments.back()));
        EXPECT_EQ(std::ranges::count(run.err, '\n'), 1) << run.err;
    }
}

}  // namespace
}  // namespace gridpilot::testing
