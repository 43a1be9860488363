#include <gmock/gmock.h>

#include <csignal>

#include "board/text.hpp"
#include "tests/support/browser.hpp"
#include "tests/support/play_output.hpp"
#include "tests/support/played_game.hpp"
#include "tests/support/real_minesweeper.hpp"
#include "tests/support/recordings.hpp"

namespace gridpilot::testing {
namespace {

void expect_check_to_notice_a_swap(const std::filesystem::path& recording) {
    const Finished same = run_gridpilot({"replay", recording, "--check"});
    EXPECT_EQ(same.exit_code, 0) << same.out << same.err;
    EXPECT_THAT(same.out, ::testing::HasSubstr("read and decide as recorded"));

    // Of a snake's frames, one that is masked is not read again, and neighbours may show the same.
    const int swapped = count_frames(recording) / 2;
    replace_frame(recording, swapped, count_frames(recording) - 3);
    const Finished changed = run_gridpilot({"replay", recording, "--check"});
    EXPECT_EQ(changed.exit_code, 1) << changed.out << changed.err;
    EXPECT_THAT(changed.out, ::testing::HasSubstr(frame_file(recording, swapped).filename().string()));
}

TEST(LiveRecording, MinesweeperIsReadHintedRecordedAndChecked) {
    const VirtualScreen screen;
    const RealMinesweeper game(screen, "sgt-mines", "14x11x31", {{"SEED", "7"}});
    EXPECT_EQ(nlohmann::json::parse(screen.gridpilot({"read", "--json"}).out)["mines"], 31);
    EXPECT_THAT(screen.gridpilot({"hint"}).out, ::testing::HasSubstr("31, by the game's counter"));

    const ScratchDir folder;
    const Finished played = screen.gridpilot({"play", "--games", "2", "--record", folder.path()});
    ASSERT_EQ(played.exit_code, 0) << played.err;
    EXPECT_TRUE(game.confirms_wins(2));
    EXPECT_EQ(screen.gridpilot({"play", "--record", folder.path()}).exit_code, 2);
    expect_check_to_notice_a_swap(folder.path());
}

TEST(LiveRecording, SnakeIsRecordedUntilAKillAndChecked) {
    if (const auto reason = browser_missing()) GTEST_SKIP() << *reason;
    const VirtualScreen screen;
    const BrowserPage page(screen.display(), {"react-game-snake", "cols=12&rows=12&tick=100&cell=20&seed=1"});
    const ScratchDir folder;
    const auto player = screen.start_gridpilot({"play", "--games", "9", "--record", folder.path()});
    ASSERT_TRUE(eventually([&] { return count_frames(folder.path()) > 50; })) << player->err();
    player->signal(SIGKILL);
    player->wait();
    expect_check_to_notice_a_swap(folder.path());
}

/// Opens a folder's page.html in Chromium with a script added, and gives the title that this leaves.
std::string title_after(const ScratchDir& folder, std::string_view driver) {
    const std::string driven =
        folder.write("driven.html", contents_of(folder.path() / "page.html") + std::string(driver));
    const std::string browser(
        trimmed(Process({"node", source_dir() / "tests/browser/launch.js", "--check"}).wait().out));
    const Finished run =
        Process({browser, "--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking",
                 "--disable-component-update", "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND",
                 "--user-data-dir=" + (folder.path() / "browser").string(), "--virtual-time-budget=600000",
                 "--window-size=500,800", "--dump-dom", "file://" + driven})
            .wait();
    const std::size_t start = run.out.find("<title>");
    if (start == std::string::npos) return run.err;
    return replaced(run.out.substr(start, run.out.find("</title>") - start), "<title>", "");
}

/// Works the page's controls as a user would, and writes what came of it into the page.
constexpr std::string_view page_driver = R"js(<script>
(async () => {
  const $ = id => document.getElementById(id);
  const shown = async name => { while ($('picture').dataset.frame !== name) await new Promise(go => setTimeout(go, 5)); };
  const pixels = () => $('picture').toDataURL();
  const steps = [];
  await shown('000001.png');
  $('next').click();
  await shown('000002.png');
  steps.push($('decision').textContent.slice(0, 8));
  for (const layer of ['deciding', 'reading']) {
    const before = pixels();
    delete $('picture').dataset.frame;
    $(layer).click();
    await shown('000002.png');
    steps.push(pixels() === before ? 'not drawn' : 'drawn');
  }
  $('scrubber').value = 3;
  $('scrubber').dispatchEvent(new Event('input'));
  await shown('000004.png');
  document.body.dispatchEvent(new KeyboardEvent('keydown', {key: 'ArrowLeft', bubbles: true}));
  await shown('000003.png');
  $('play').click();
  await shown('000004.png');
  steps.push($('about').textContent.includes('<b>') && !document.querySelector('b') ? 'escaped' : 'not escaped');
  document.title = steps.join();
})();
</script>)js";

TEST(LiveRecording, ThePageStepsScrubsAndKeepsTextAsText) {
    if (const auto reason = browser_missing()) GTEST_SKIP() << *reason;
    const ScratchDir folder;
    const std::filesystem::path copy = folder.path() / "copy";
    std::filesystem::copy(sample_recording("winemine"), copy, std::filesystem::copy_options::recursive);
    nlohmann::json manifest = nlohmann::json::parse(contents_of(copy / "manifest.json"));
    manifest["profile"] = "</script><b>name";
    folder.write("copy/manifest.json", manifest.dump());
    ASSERT_EQ(run_gridpilot({"replay", copy, "--html", folder.path() / "page.html"}).exit_code, 0);
    std::filesystem::remove_all(copy);

    EXPECT_EQ(title_after(folder, page_driver), "Decided:,drawn,drawn,escaped");
}

constexpr std::string_view review_driver = R"js(<script>
(async () => {
  const $ = id => document.getElementById(id);
  const shown = async name => { while ($('picture').dataset.frame !== name) await new Promise(go => setTimeout(go, 5)); };
  await shown('shot1.png');
  const steps = [...$('timeline').children].map(mark => mark.title.slice(3, 8));
  $('mistake').click();
  await shown('shot4.png');
  steps.push($('verdicts').textContent.slice(0, 18), $('summary').textContent.slice(0, 4));
  $('timeline').children[1].click();
  await shown('shot2.png');
  const pen = $('picture').getContext('2d');
  for (const strip of [[24, 0, $('picture').width, 22], [0, 24, 22, $('picture').height]])
    steps.push(pen.getImageData(...strip).data.some(Boolean) ? 'labelled' : 'bare');
  document.body.style.width = '300px';
  delete $('picture').dataset.frame;
  dispatchEvent(new Event('resize'));
  await shown('shot2.png');
  const juts = [...document.querySelectorAll('body *')].filter(part => part.getBoundingClientRect().right > 301);
  document.title = [...steps, juts.length ? juts[0].id : 'fits'].join('|');
})();
</script>)js";

TEST(LiveRecording, ThePageShowsAReviewOnItsTimelineInANarrowWindow) {
    if (const auto reason = browser_missing()) GTEST_SKIP() << *reason;
    const ScratchDir folder;
    save_screenshots(folder, game_with_blunders);
    ASSERT_EQ(
        run_gridpilot({"replay", folder.path(), "--review", "--html", folder.path() / "page.html"}).exit_code,
        0);
    EXPECT_EQ(title_after(folder, review_driver),
              "safe|safe|no mo|guess|guess|no mo|[8, 0] was a guess|Lost|labelled|labelled|fits");
}

}  // namespace
}  // namespace gridpilot::testing
