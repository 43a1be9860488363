// Real screenshots, which are kept beside the checkout because some show other people's art.
#include <gmock/gmock.h>

#include <opencv2/core.hpp>

#include "board/grid_text.hpp"
#include "platform/image.hpp"
#include "tests/support/minesweeper_picture.hpp"
#include "tests/support/paths.hpp"
#include "tests/vision/mistreatment.hpp"
#include "vision/grid_locator.hpp"

namespace gridpilot::testing {
namespace {

struct Labelled {
    std::string name;
    cv::Mat picture;
    std::string grid;
};

class Screenshots : public ::testing::Test {
protected:
    void SetUp() override {
        if (!std::filesystem::exists(folder()))
            GTEST_SKIP() << "There are no sample screenshots beside the checkout.";
    }

    static std::filesystem::path folder() { return shared_dir() / "screenshots"; }

    static std::vector<Labelled> labelled(const std::vector<std::string>& skins) {
        std::vector<Labelled> all;
        for (const std::string& skin : skins) {
            for (const auto& entry : std::filesystem::directory_iterator(folder() / skin)) {
                std::filesystem::path file = entry.path();
                if (file.extension() != ".txt") continue;
                const std::string grid = contents_of(file);
                all.push_back(
                    {skin + "/" + file.stem().string(), load_image(file.replace_extension(".png")), grid});
            }
        }
        EXPECT_GE(all.size(), skins.size());
        return all;
    }

    static void expect_exact(const std::vector<std::string>& skins,
                             const std::vector<Mistreatment>& mistreatments) {
        for (const Labelled& sample : labelled(skins)) {
            for (const Mistreatment& mistreatment : mistreatments) {
                EXPECT_EQ(read_minesweeper(mistreatment.applied_to(sample.picture)), sample.grid)
                    << sample.name << " at " << mistreatment.name();
            }
        }
    }
};

using LongScreenshots = Screenshots;

TEST_F(Screenshots, ReadExactly) {
    expect_exact(
        {"winemine", "sgt-mines", "gnome-mines", "xdemineur", "xp", "msx", "win7", "win7-clone", "google"},
        {{}});
}

TEST_F(Screenshots, ReadExactlyWhenScaledCompressedOrTinted) {
    expect_exact({"xp", "msx", "win7-clone", "google"},
                 {{.scale = 0.8}, {.scale = 1.25}, {.jpeg_quality = 70}, {.warmth = 0.4}, {1.5, 80, 0.25}});
}

TEST_F(LongScreenshots, ReadExactlyAcrossTheSupportedRange) {
    std::vector<Mistreatment> range{{.jpeg_quality = 50}, {.jpeg_quality = 90}, {.warmth = 0.15}, {0.8, 85}};
    for (const double scale : {0.9, 1.1, 1.33, 1.75, 2.0, 2.25, 3.0, 4.0}) range.push_back({scale});
    expect_exact({"xp", "win7-clone", "google", "sgt-mines", "gnome-mines"}, range);
    expect_exact({"winemine", "xdemineur", "msx"}, {{1.25}, {2}, {3}, {1, 80}, {1, 0, 0.3}});
}

TEST_F(LongScreenshots, PastTheSupportedRangeCellsAreUnknownButNeverWrong) {
    for (const Labelled& sample : labelled({"xp", "msx", "win7-clone", "google", "sgt-mines"})) {
        for (const Mistreatment& mistreatment :
             std::vector<Mistreatment>{{0.4}, {0.5}, {0.6}, {0.7, 40}, {1, 8}, {1, 20}, {1, 0, 0.8}}) {
            std::string read = read_minesweeper(mistreatment.applied_to(sample.picture));
            if (read == "no board" || read == "hidden") continue;
            for (std::size_t at = 0; at < std::min(read.size(), sample.grid.size()); ++at) {
                if (read[at] == '~' || sample.grid[at] == '~') read[at] = sample.grid[at];
            }
            EXPECT_EQ(read, sample.grid) << sample.name << " at " << mistreatment.name();
        }
    }
}

TEST_F(Screenshots, AreFoundOnABusyDesktop) {
    for (const Labelled& sample : labelled({"xp", "win7-clone", "google"})) {
        EXPECT_EQ(read_minesweeper(on_desktop(sample.picture)), sample.grid) << sample.name;
    }
}

TEST_F(Screenshots, WithADialogOverTheBoardAreRefused) {
    for (const char* name :
         {"01", "gnome-mines-paused", "gnome-mines-score-dialog", "winemine-name-dialog"}) {
        EXPECT_THAT(read_minesweeper(load_image(folder() / "occluded" / (name + std::string(".png")))),
                    ::testing::AnyOf("no board", "hidden", ::testing::HasSubstr("~")))
            << name;
    }
}

TEST_F(Screenshots, ShowTheirGridWithNoProfile) {
    for (const Labelled& sample :
         labelled({"win10", "minesweeper-online", "winemine", "gnome-mines", "xp", "google", "win7"})) {
        const std::vector<GridProposal> grids = propose_grids(sample.picture);
        ASSERT_FALSE(grids.empty()) << sample.name;
        EXPECT_EQ(grids.front().geometry.cells(), parse_position(sample.grid, sample.name).board.size())
            << sample.name;
    }
}

}  // namespace
}  // namespace gridpilot::testing
