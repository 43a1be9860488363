#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "board/cell.hpp"

namespace gridpilot::testing {

struct LabelledPicture {
    std::string skin;
    std::string name;  ///< "winemine/02".
    std::filesystem::path file;
    std::optional<Board> label;  ///< None for an occluded board, which must be refused.
};

/// Whether the picture is of a Minesweeper that has begun and is not lost.
bool shows_game_in_play(const LabelledPicture& picture);

/// Whether a built-in profile is meant to read the skin.
bool has_profile(const std::string& skin);

/// The free games' pictures, by name.
std::vector<LabelledPicture> committed_pictures();

/// Those of other people's art, by name; none where the folder beside the checkout is absent.
std::vector<LabelledPicture> shared_pictures();

}  // namespace gridpilot::testing
