// What the score in tests/signature/ does not ask of the real screenshots.
#include <gtest/gtest.h>

#include <set>

#include "platform/image.hpp"
#include "tests/scoring/corpus.hpp"
#include "tests/support/minesweeper_picture.hpp"
#include "tests/support/paths.hpp"
#include "tests/vision/built_in.hpp"
#include "vision/grid_locator.hpp"

namespace gridpilot::testing {
namespace {

std::vector<LabelledPicture> of_skins(std::vector<LabelledPicture> pictures,
                                      const std::set<std::string>& skins) {
    std::erase_if(pictures, [&](const LabelledPicture& picture) { return !skins.contains(picture.skin); });
    for (const std::string& skin : skins)
        EXPECT_GT(std::ranges::count(pictures, skin, &LabelledPicture::skin), 0) << skin;
    return pictures;
}

std::vector<LabelledPicture> free_minesweepers() {
    return of_skins(committed_pictures(), {"gnome-mines", "sgt-mines", "winemine", "xdemineur"});
}

void expect_found_on_desktop(const std::vector<LabelledPicture>& pictures) {
    for (const LabelledPicture& picture : pictures)
        EXPECT_EQ(read_minesweeper(on_desktop(load_image(picture.file))), to_text(*picture.label))
            << picture.name;
}

void expect_grid_proposed_first(const std::vector<LabelledPicture>& pictures) {
    for (const LabelledPicture& picture : pictures) {
        const std::vector<GridProposal> grids = propose_grids(load_image(picture.file));
        ASSERT_FALSE(grids.empty()) << picture.name;
        EXPECT_EQ(grids.front().geometry.cells(), picture.label->size()) << picture.name;
    }
}

TEST(Screenshots, OfFreeGamesAreFoundOnABusyDesktop) {
    expect_found_on_desktop(free_minesweepers());
}

TEST(Screenshots, OfOtherPeoplesArtAreFoundOnABusyDesktop) {
    if (!exists(shared_dir())) GTEST_SKIP() << no_shared_dir;
    expect_found_on_desktop(of_skins(shared_pictures(), {"google", "msx", "win7", "win7-clone", "xp"}));
}

TEST(Screenshots, OfFreeGamesShowTheirGridWithNoProfile) {
    expect_grid_proposed_first(free_minesweepers());
}

TEST(Screenshots, OfOtherPeoplesArtShowTheirGridWithNoProfile) {
    if (!exists(shared_dir())) GTEST_SKIP() << no_shared_dir;
    std::vector<LabelledPicture> pictures = shared_pictures();
    std::erase_if(pictures, [](const LabelledPicture& picture) {
        return !picture.label || picture.skin.find("snake") != std::string::npos;
    });
    ASSERT_FALSE(pictures.empty());
    expect_grid_proposed_first(pictures);
}

}  // namespace
}  // namespace gridpilot::testing
