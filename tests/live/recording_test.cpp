#include <gmock/gmock.h>

#include <csignal>

#include "board/text.hpp"
#include "tests/support/browser.hpp"
#include "tests/support/play_output.hpp"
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

    const std::string driven =
        folder.write("driven.html", contents_of(folder.path() / "page.html") + std::string(page_driver));
    const std::string browser(
        trimmed(Process({"node", source_dir() / "tests/browser/launch.js", "--check"}).wait().out));
    const Finished run =
        Process({browser, "--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking",
                 "--disable-component-update", "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND",
                 "--user-data-dir=" + (folder.path() / "browser").string(), "--virtual-time-budget=600000",
                 "--dump-dom", "file://" + driven})
            .wait();
    EXPECT_THAT(run.out.substr(0, 600), ::testing::HasSubstr("<title>Decided:,drawn,drawn,escaped</title>"))
        << run.err;
}

}  // namespace
}  // namespace gridpilot::testing
