#include "board/grid_text.hpp"

#include <gmock/gmock.h>

#include "board/error.hpp"
#include "board/text.hpp"

namespace gridpilot {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;
using namespace std::string_literals;

TEST(GridText, ReadsFilesAsPeopleSaveThem) {
    for (const std::string& text :
         {"mines 2\n#1.\nF2#\n"s, "\xEF\xBB\xBFMines: 2\r\n\r\n#10 \r\nf2#"s, "MINES\t2\r# 1 .\rF 2 #\r\r"s,
          "\xFF\xFEm\0i\0n\0e\0s\0 \0002\0\n\0#\0001\0.\0\n\0F\0002\0#\0"s}) {
        const Position position = parse_position(text, "p.txt");
        EXPECT_EQ(position.game, Game::minesweeper);
        EXPECT_EQ(position.mines, 2);
        EXPECT_EQ(to_text(position.board), "#1.\nF2#\n");
    }
}

TEST(GridText, ReadsASpreadsheetWithAnySeparator) {
    for (const char* separator : {",", ";", "\t", ", "}) {
        for (const char* text :
             {"mines,2,\n#,1,.\nF,2,#\n", ",,\nmines 2,,,\n#,1,.,,\n\nF,2,#,,\n,,,,\n",
              "\"mines 2\",\"\"\n\"#\",\"1\",\".\"\n\"F\",2,\"#\"\n", "mines 2\n,\n,#1.,\n,F 2 #,\n",
              "sep=,\nmines,2\n#,1,.\nF,2,#\n", "```csv\nmines 2\n#,1,.\nF,2,#\n```\n"}) {
            const Position position = parse_position(replaced(text, ",", separator), "p.csv");
            EXPECT_EQ(position.mines, 2) << text;
            EXPECT_EQ(to_text(position.board), "#1.\nF2#\n") << text;
        }
    }
}

TEST(GridText, RefusesAFieldThatWouldMoveOtherCells) {
    for (const char* separator : {",", ";", "\t", ", "}) {
        const auto refused = [&](const char* text, const std::string& message) {
            EXPECT_THAT([&] { parse_position(replaced(text, ",", separator), "p.csv"); },
                        ThrowsMessage<Error>(HasSubstr(message)))
                << text;
        };
        refused(",,1,#,1,#\n,,1,1,1,#\n", "p.csv:1: field 1 is empty");
        refused("#,1,,1,#\n#,1,,1,#\n", "p.csv:1: field 3 is empty");
        refused("#,1,\n,1,#\n", "p.csv:2: field 1 is empty");
        refused("#,1,\n#,2,1\n", "p.csv:1: field 3 is empty");
        refused("#,\"\",1\n#, ,1\n", "p.csv:1: field 2 is empty");
        refused(",#\n,1\n", "p.csv:1: field 1 is empty");
        refused("#,#\n1,1\n,\n1,1\n", "p.csv:3: every field of this row is empty");
        refused("mines 1\n,\n1,1\n#,#\n", "p.csv:2: every field of this row is empty");
        refused("#,1.0\n#,1.0\n", "p.csv:1: field 2 is not one cell");
    }
}

TEST(GridText, ReadsAndWritesMineFiles) {
    for (const char* text : {"3x2x2\nH10\nF2H\n",
                             "\xEF\xBB\xBF"
                             "3 X 2 X 2\r\nh10\r\nf2h\r\n\r\n",
                             "3×2×2\n#1.\nF2#", "mines 2\nH10\nF2H\n"}) {
        const Position position = parse_position(text, "p.mine");
        EXPECT_EQ(position.game, Game::minesweeper);
        EXPECT_EQ(to_mine_text(position.board, position.mines.value()), "3x2x2\nH10\nF2H\n") << text;
    }
    EXPECT_EQ(parse_position("H10\n110\n", "p.txt").game, Game::minesweeper);
    EXPECT_EQ(parse_position("2x1x1\nHH\n", "p.mine").game, Game::minesweeper);
    EXPECT_EQ(parse_position("1X2X1\n*####\n", "p.txt").board.height(), 2) << "a row with wrong flags";
    EXPECT_EQ(parse_position("1x256x1\n" + replaced(std::string(256, 'H'), "H", "H\n"), "p").board.height(),
              256);
    for (const char* wrong : {"5x4x3\n001HH\n001HH\n", "2x1x1\n", "mines 1\n2x1x1\nHH\n"})
        EXPECT_THROW(parse_position(wrong, "p.mine"), Error) << wrong;
}

TEST(GridText, TellsSnakeByItsBody) {
    const Position position = parse_position("#oH.*\n", "p.txt");
    EXPECT_EQ(position.game, Game::snake);
    EXPECT_EQ((position.board[{0, 0}]), Cell::wall);
    EXPECT_EQ((position.board[{4, 0}]), Cell::food);
}

TEST(GridText, NamesTheLineAtFault) {
    const auto refused = [](const std::string& text, const std::string& message) {
        EXPECT_THAT([&] { parse_position(text, "p.txt"); }, ThrowsMessage<Error>(HasSubstr(message)));
    };
    refused("###\n\n##\n", "p.txt:3: this row has 2 cells");
    refused("##\n###\n", "p.txt:2: this row has 3 cells");
    refused("##\n#9\n", "p.txt:2: `9` in column 2");
    refused("Board one\n#1\n", "p.txt:1: `B` in column 1 is not a minesweeper cell");
    refused("Board one\n#1\n", "delete the line if it is a title");
    refused("mines lots\n#\n", "p.txt:1: the mine count");
    refused("mines 1\nmines 2\n#\n", "p.txt:2: the mine count is given twice");
    refused(std::string(257, '#'), "larger than 256x256");
    refused("\n \n", "holds no grid");
}

}  // namespace
}  // namespace gridpilot
