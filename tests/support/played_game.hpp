#pragma once

#include <fmt/format.h>

#include "board/grid_text.hpp"
#include "platform/image.hpp"
#include "profiles/library.hpp"
#include "tests/support/minesweeper_picture.hpp"
#include "tests/support/paths.hpp"

namespace gridpilot::testing {

/// Saves a screenshot of each board in the XP look, as shot1.png and so on. `*` is the mine that was hit,
/// and `m` any other that shows.
inline void save_screenshots(const ScratchDir& folder, const std::vector<std::string>& grids) {
    constexpr int pitch = 16;
    const Profile xp = find_profile("xp");
    Profile on_red = xp;
    on_red.looks.erase(std::ranges::find(on_red.looks, Cell::mine, &Look::cell));
    for (std::size_t i = 0; i < grids.size(); ++i) {
        const Board board = parse_position(replaced(grids[i], "m", "*"), "grid").board;
        cv::Mat picture = minesweeper_picture(xp, board, pitch);
        for (const Point hit :
             cells_showing(parse_position(replaced(grids[i], "m", "#"), "grid").board, Cell::mine)) {
            tile_of(on_red, Cell::mine)
                .copyTo(picture(
                    {minesweeper_margin + pitch * hit.x, minesweeper_margin + pitch * hit.y, pitch, pitch}));
        }
        save_png(folder.path() / fmt::format("shot{}.png", i + 1), picture);
    }
}

/// A game of 9x6 with 5 mines and a 3BV of 7: a first click, a safe move, a flag, a guess at [8, 0] while
/// [4, 0] is safe, and then a click on the mine at [7, 1].
inline const std::vector<std::string> game_with_blunders{
    "#########\n#########\n#########\n#########\n#########\n#########\n",
    "..1######\n..1######\n..112####\n....1####\n....1####\n....1####\n",
    "..11#####\n..1######\n..112####\n....1####\n....1####\n....1####\n",
    "..11#####\n..1F#####\n..112####\n....1####\n....1####\n....1####\n",
    "..11####1\n..1F#####\n..112####\n....1####\n....1####\n....1####\n",
    "..11####1\n..1F###*#\n..112m###\n....1####\n....1###m\n....1m###\n"};

}  // namespace gridpilot::testing
