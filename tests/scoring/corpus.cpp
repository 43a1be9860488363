#include "tests/scoring/corpus.hpp"

#include <algorithm>
#include <set>

#include "board/grid_text.hpp"
#include "games/minesweeper/boards.hpp"
#include "tests/support/paths.hpp"

namespace gridpilot::testing {
namespace {

/// `wild/public` mixes such skins with boards under a pointer.
const std::set<std::string> skins_without_profile{
    "minesweeper-online", "win10",     "wild/jsminesweeper", "wild/julian", "wild/kaboom",
    "wild/kmines-green",  "wild/muan", "wild/nickarocho",    "wild/public", "wild/xbomb",
    "wild/zirkman"};

void add_pictures(std::vector<LabelledPicture>& pictures, const std::filesystem::path& folder,
                  const std::string& prefix = "") {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        const std::filesystem::path& file = entry.path();
        if (file.extension() != ".png") continue;
        const std::string skin = prefix + file.parent_path().filename().string();
        const std::string name = skin + "/" + file.stem().string();
        const std::filesystem::path label = std::filesystem::path(file).replace_extension(".txt");
        if (skin == "occluded") {
            pictures.push_back({skin, name, file});
        } else if (exists(label)) {
            pictures.push_back({skin, name, file, parse_position(contents_of(label), name).board});
        }
    }
    std::ranges::sort(pictures, {}, &LabelledPicture::name);
}

}  // namespace

bool shows_game_in_play(const LabelledPicture& picture) {
    return picture.label && minesweeper::count_open(*picture.label) > 0 &&
           !minesweeper::shows_mines(*picture.label);
}

bool has_profile(const std::string& skin) {
    return !skins_without_profile.contains(skin);
}

std::vector<LabelledPicture> committed_pictures() {
    std::vector<LabelledPicture> pictures;
    add_pictures(pictures, corpus_dir());
    return pictures;
}

std::vector<LabelledPicture> shared_pictures() {
    std::vector<LabelledPicture> pictures;
    if (!exists(shared_dir())) return pictures;
    add_pictures(pictures, shared_dir() / "screenshots");
    add_pictures(pictures, shared_dir() / "wild/shots", "wild/");
    // That folder may hold copies of the committed pictures.
    std::erase_if(pictures, [](const LabelledPicture& picture) {
        return exists(corpus_dir() / (picture.name + ".png"));
    });
    return pictures;
}

}  // namespace gridpilot::testing
