#include "board/grid_text.hpp"
#include "board/limits.hpp"
#include "tests/fuzz/fuzz.hpp"

void gridpilot::fuzz::try_input(std::string_view input) {
    const Position position = parse_position(input, "input");
    const Board& board = position.board;
    require(std::max(board.width(), board.height()) <= limits::board_side, "a board is within the limit");
    require(parse_position(to_text(board), "output", position.game).board == board,
            "a printed grid reads back");
}
