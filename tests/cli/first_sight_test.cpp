#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "board/grid_text.hpp"
#include "platform/image.hpp"
#include "tests/support/process.hpp"
#include "tests/support/random_skin.hpp"

namespace gridpilot::testing {
namespace {

class UnknownSkin : public ::testing::Test {
protected:
    static constexpr const char* first = "...1####\n...1####\n...1####\n1112####\n########\n########\n";
    static constexpr const char* second = "...1####\n...1####\n...1####\n1112####\n##23####\n########\n";

    std::string shoot(const std::string& name, const std::string& grid) {
        const Board board = parse_position(grid, name).board;
        return scratch_.write(name, encode_png(RandomSkin(1, 28).picture_of(board))).string();
    }

    ScratchDir scratch_;
};

TEST_F(UnknownSkin, IsReadWithNoProfile) {
    const Finished read = run_gridpilot({"read", shoot("a.png", first), "--json"});
    ASSERT_EQ(read.exit_code, 0) << read.err;
    const auto fields = nlohmann::json::parse(read.out);
    EXPECT_EQ(fields["profile"], "unknown");
    EXPECT_EQ(fields["grid"], to_rows(parse_position(first, "a").board));
    EXPECT_TRUE(fields["mines"].is_null());
}

TEST_F(UnknownSkin, GetsTheHintOfItsPosition) {
    const Finished seen = run_gridpilot({"hint", shoot("a.png", first), "--json"});
    EXPECT_EQ(seen.exit_code, 0) << seen.err;
    EXPECT_EQ(seen.out, run_gridpilot({"hint", scratch_.write("a.txt", first).string(), "--json"}).out);
}

TEST_F(UnknownSkin, IsNotReadWhenAProfileIsNamed) {
    EXPECT_EQ(run_gridpilot({"read", shoot("a.png", first), "--profile", "winemine"}).exit_code, 3);
}

TEST_F(UnknownSkin, IsReplayedWithTheLooksOfEachPicture) {
    const Finished replayed =
        run_gridpilot({"replay", shoot("a.png", first), shoot("b.png", second), "--json"});
    EXPECT_EQ(replayed.exit_code, 0) << replayed.err;
    EXPECT_THAT(replayed.out, ::testing::HasSubstr("##23####"));
}

}  // namespace
}  // namespace gridpilot::testing
