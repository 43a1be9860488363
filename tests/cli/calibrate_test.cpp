#include <gmock/gmock.h>

#include <algorithm>
#include <map>

#include "board/grid_text.hpp"
#include "platform/image.hpp"
#include "tests/support/drawn_mines.hpp"
#include "tests/support/process.hpp"

namespace gridpilot::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class CalibrateCommand : public ::testing::Test {
protected:
    static constexpr const char* opening = "..1###\n..1###\n112###\n######\n######\n######\n";
    /// The same with digits that break the rules, so that first sight has no labels to propose.
    static constexpr const char* cipher = "..7###\n..7###\n778###\n######\n######\n######\n";
    static constexpr const char* later = "..1F##\n..12##\n1121##\nF23F##\n##3###\n######\n";

    std::string shoot(const std::string& name, const std::string& grid) {
        const std::filesystem::path file = scratch_.path() / (name + ".png");
        save_png(file, DrawnMines::picture_of(parse_position(grid, name).board));
        return file;
    }
    std::string shoot_labelled(const std::string& name, const std::string& grid) {
        scratch_.write(name + ".txt", grid);
        return shoot(name, grid);
    }
    Finished run(const std::vector<std::string>& arguments, const std::string& input = {}) {
        return run_gridpilot(arguments, {{"XDG_CONFIG_HOME", scratch_.path()}}, input);
    }
    Finished calibrate(const std::string& image, const std::string& input = {}) {
        return run({"calibrate", "minesweeper", image, "--name", "drawn"}, input);
    }
    std::string yaml() { return contents_of(scratch_.path() / yaml_file); }

    static constexpr const char* yaml_file = "gridpilot/profiles/drawn/profile.yaml";
    ScratchDir scratch_;
};

TEST_F(CalibrateCommand, ASecondRunAddsWhatWasMissingAndKeepsTheUsersEdits) {
    EXPECT_THAT(calibrate(shoot_labelled("a", opening)).out,
                HasSubstr("Still missing: 3, 4, 5, 6, 7, 8, flag"));
    const std::string edit = "rules: {first_click: opening}  # my own\n";
    scratch_.write(yaml_file, yaml() + edit);

    const std::string second = shoot_labelled("b", later);
    EXPECT_THAT(calibrate(second).out, HasSubstr("Still missing: 4, 5, 6, 7, 8, question"));
    EXPECT_THAT(yaml(), HasSubstr(edit));
    EXPECT_EQ(run({"read", second, "--no-builtin"}).out, later);

    const std::string whole = yaml();
    EXPECT_THAT(calibrate(second).out, HasSubstr("Added 0"));
    EXPECT_EQ(yaml(), whole);
}

TEST_F(CalibrateCommand, NamesAContradictionAndLeavesTheProfileWhole) {
    ASSERT_EQ(calibrate(shoot_labelled("a", opening)).exit_code, 0);
    const std::string before = yaml();
    std::string slip = later;
    slip[slip.find('1')] = '4';
    scratch_.write("b.txt", slip);
    const Finished refused = calibrate(shoot("b", later));
    EXPECT_EQ(refused.exit_code, 2);
    EXPECT_THAT(refused.err,
                ::testing::ContainsRegex("cell \\[2, 0\\] of [^ ]*b.png(, which)? is labelled `4`"));
    EXPECT_EQ(yaml(), before);

    scratch_.write("b.txt", "..1F##\n..12##\n1121##\nF23F##\n##3###\n");
    EXPECT_THAT(calibrate(shoot("b", later)).err,
                HasSubstr("shows a board of 6x6 cells, but its labels are 6x5"));
    EXPECT_EQ(yaml(), before);
}

TEST_F(CalibrateCommand, AsksNothingOfAPictureThatReadsAtFirstSight) {
    const std::string image = shoot("a", opening);
    const Finished finished = calibrate(image);
    EXPECT_EQ(finished.exit_code, 0);
    EXPECT_THAT(finished.err, HasSubstr("112###"));
    EXPECT_EQ(run({"read", image, "--profile", "drawn"}).out, opening);
}

TEST_F(CalibrateCommand, AsksOnlyAboutTheLooksInDoubt) {
    // This skin's mine is a letter.
    const std::string labels = "...1###\n...1###\n...2###\n1112###\n#######\n#####*#\n#######\n";
    const std::string image = shoot("a", labels);
    const Finished finished = calibrate(image, "mine\n");
    EXPECT_EQ(finished.exit_code, 0);
    EXPECT_THAT(finished.err, HasSubstr("(cell [5, 5] of"));
    EXPECT_THAT(finished.err, Not(HasSubstr("look 1 ")));
    EXPECT_EQ(run({"read", image, "--profile", "drawn"}).out, labels);
}

// In reading order, `opening` shows: 0 light, 0 dark, 1 light, covered dark, covered light, 1 dark, 2.
TEST_F(CalibrateCommand, TakesTheLabelsOfAContactSheetAtAPrompt) {
    const std::string image = shoot("a", cipher);
    const Finished answered = calibrate(image, "0\n.\nnine\n1\n#\nCovered\r\n1\n2\n");
    EXPECT_EQ(answered.exit_code, 0);
    EXPECT_THAT(answered.err, HasSubstr("Use one of 0 to 8"));
    EXPECT_EQ(run({"read", image, "--profile", "drawn"}).out, opening);

    const Finished again = calibrate(shoot("b", later));
    EXPECT_THAT(again.err, Not(HasSubstr("look 1 "))) << "a known look is not asked for";
}

TEST_F(CalibrateCommand, TakesTheLabelsOfAContactSheetFromItsForm) {
    const std::string image = shoot("a", cipher);
    const Finished unanswered = calibrate(image);
    EXPECT_EQ(unanswered.exit_code, 2);
    EXPECT_THAT(unanswered.err, HasSubstr("drawn.labels.txt"));
    EXPECT_FALSE(load_image(scratch_.path() / "gridpilot/profiles/drawn.sheet.png").empty());
    EXPECT_EQ(yaml(), "");

    const std::string form = "gridpilot/profiles/drawn.labels.txt";
    const std::string blank = contents_of(scratch_.path() / form);
    scratch_.write(form, "1: 0\n\n2: nought\n");
    EXPECT_THAT(calibrate(image).err, HasSubstr("drawn.labels.txt:3: `nought` is not a label"));
    scratch_.write(form, "\xEF\xBB\xBF" + blank + "1: 0\r\n2 .\r\n3=1\r\n4: #\r\n5: COVERED\r\n6: 1\r\n7: 2");
    EXPECT_EQ(calibrate(image).exit_code, 0);
    EXPECT_EQ(run({"read", image, "--profile", "drawn"}).out, opening);

    const Finished stale =
        run({"calibrate", "minesweeper", shoot("b", later), "--labels", scratch_.path() / form});
    EXPECT_THAT(stale.err, HasSubstr("the sheet of other images"));
}

TEST_F(CalibrateCommand, RefusesWhatItCannotUse) {
    const std::string image = shoot_labelled("a", opening);
    save_png(scratch_.path() / "blank.png", cv::Mat(200, 200, CV_8UC4, cv::Scalar::all(200)));
    EXPECT_EQ(calibrate(scratch_.path() / "blank.png").exit_code, 3);
    EXPECT_EQ(calibrate(scratch_.path() / "absent.png").exit_code, 2);
    for (const auto& [flag, value] : std::map<std::string, std::string>{
             {"--name", "../up"}, {"--out", scratch_.path()}, {"--restart", "Ctrl+"}, {"--mines", "36"}}) {
        EXPECT_EQ(run({"calibrate", "minesweeper", image, flag, value}).exit_code, 2) << flag;
    }
    EXPECT_FALSE(std::filesystem::exists(scratch_.path() / "gridpilot"));
}

std::string labels_of(std::filesystem::path image) {
    return contents_of(image.replace_extension(".txt"));
}

/// Calibrates on all of a skin's labelled screenshots but one, for each in turn, and reads that one. Only a
/// kind of cell that the others do not show may be unread; any other difference is a fault, counted by its
/// name, as is a refusal.
void leave_each_out(const std::string& game, const std::filesystem::path& skin,
                    std::map<std::string, int>& faults) {
    std::vector<std::filesystem::path> images;
    for (const auto& file : std::filesystem::directory_iterator(skin)) {
        if (file.path().extension() == ".png") images.push_back(file.path());
    }
    ASSERT_GT(images.size(), 1U) << skin;
    std::ranges::sort(images);
    for (const std::filesystem::path& held_out : images) {
        SCOPED_TRACE(held_out);
        const ScratchDir profile;
        std::vector<std::string> arguments{"calibrate", game, "--out", profile.path()};
        std::string seen;
        for (const std::filesystem::path& image : images) {
            if (image == held_out) continue;
            arguments.push_back(image);
            seen += labels_of(image);
        }
        const Finished calibrated = run_gridpilot(arguments);
        ASSERT_EQ(calibrated.exit_code, 0) << calibrated.err;
        const Finished read = run_gridpilot({"read", held_out, "--profile", profile.path()});
        const std::string labels = labels_of(held_out);
        const std::string name = skin.filename() / held_out.stem();
        if (read.exit_code == 3 && read.out.empty()) {
            ++faults[name + ": no board"];
            continue;
        }
        ASSERT_EQ(read.out.size(), labels.size()) << read.out << read.err;
        for (std::size_t at = 0; at < labels.size(); ++at) {
            const bool unseen = read.out[at] == '~' && seen.find(labels[at]) == std::string::npos;
            if (read.out[at] != labels[at] && !unseen)
                ++faults[name + ": " + labels[at] + " as " + read.out[at]];
        }
    }
}

TEST(LongCalibrateCommand, AProfileFromSomeScreenshotsOfAFreeGameReadsTheOthers) {
    std::map<std::string, int> faults;
    for (const char* skin : {"gnome-mines", "sgt-mines", "winemine", "xdemineur"})
        leave_each_out("minesweeper", corpus_dir() / skin, faults);
    for (const char* skin : {"nsnake", "react-game-snake", "react-snake-lib"})
        leave_each_out("snake", corpus_dir() / skin, faults);
    // That game's question mark is a flag with a small sign, on a shade that varies, and only one of its
    // pictures has the dark style.
    const std::map<std::string, int> known_failures{
        {"gnome-mines/02: ? as F", 2}, {"gnome-mines/04: ? as ~", 2}, {"gnome-mines/06: no board", 1}};
    EXPECT_EQ(faults, known_failures);
}

TEST(LongCalibrateCommand, AProfileFromSomeScreenshotsOfOtherPeoplesArtReadsTheOthers) {
    if (!exists(shared_dir())) GTEST_SKIP() << no_shared_dir;
    std::map<std::string, int> faults;
    for (const char* skin : {"google", "xp"})
        leave_each_out("minesweeper", shared_dir() / "screenshots" / skin, faults);
    EXPECT_THAT(faults, ::testing::IsEmpty());
}

}  // namespace
}  // namespace gridpilot::testing
