#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "board/game.hpp"

namespace gridpilot {

/// A board in grid text: one row a line, one character a cell, after an optional line `mines N` or, as
/// in a `.mine` file, `WxHxMINES`.
struct Position {
    Game game = Game::minesweeper;
    Board board;
    std::optional<int> mines;  ///< On the whole board, flagged ones included.
};

/// Whether some line is mostly cells, so that the text is worth parsing, if only to name its fault.
bool looks_like_position(std::string_view text);

/// With no game given, text that holds a snake's body or head is snake, and any other is Minesweeper.
/// Throws a `bad_input` error that names `source` and the line.
Position parse_position(std::string_view text, std::string_view source, std::optional<Game> game = {});

std::vector<std::string> to_rows(const Board& board);

/// Each row ends with a line feed.
std::string to_text(const Board& board);

/// A `.mine` file. It knows only numbers, flags and covered cells, so a shown mine is covered again.
std::string to_mine_text(const Board& board, int mines);

}  // namespace gridpilot
