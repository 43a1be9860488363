// Reads real windows: at other sizes than the looks were taken from, and after a loss.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/support/real_minesweeper.hpp"

namespace gridpilot::testing {
namespace {

class ReadGame {
public:
    ReadGame(const std::string& game, const std::string& level)
        : game_(screen_, game, level, {{"SEED", "3"}}) {}

    /// Reads until the game has drawn something that passes.
    [[nodiscard]] bool shows(const std::function<bool()>& passes) {
        return eventually([&] {
            const Finished run = screen_.gridpilot({"read", "--json"});
            if (run.exit_code != 0) return false;
            reading_ = nlohmann::json::parse(run.out);
            return passes();
        });
    }

    [[nodiscard]] std::string cells() const {
        std::string all;
        for (const std::string row : reading_["grid"]) all += row;
        return all;
    }

    [[nodiscard]] double pitch() const { return reading_["pitch"][0]; }

    /// Then moves the pointer off the board.
    void click(std::size_t cell, const std::string& button) const {
        const std::size_t width = reading_["grid"][0].get<std::string>().size();
        const auto pixel = [&](int axis, std::size_t index) {
            return std::to_string(
                std::lround(reading_["origin"][axis].get<double>() +
                            (static_cast<double>(index) + 0.5) * reading_["pitch"][axis].get<double>()));
        };
        screen_.xdotool({"mousemove", "--sync", "--window", id(), pixel(0, cell % width),
                         pixel(1, cell / width), "click", button, "sleep", "0.05", "mousemove", "--window",
                         id(), "12", "62"});
    }

    void resize(int side) const {
        screen_.xdotool({"windowmove", id(), "0", "0", "windowsize", id(), std::to_string(side + 200),
                         std::to_string(side)});
    }

private:
    [[nodiscard]] std::string id() const { return std::to_string(game_.window()); }

    VirtualScreen screen_;
    RealMinesweeper game_;
    nlohmann::json reading_;
};

void expect_same_grid_at_each_size(const std::string& name, const std::vector<int>& sides) {
    ReadGame game(name, "beginner");
    ASSERT_TRUE(game.shows([] { return true; }));
    game.click(0, "3");
    ASSERT_TRUE(game.shows([&] { return game.cells()[0] == 'F'; }));
    game.click(36, "1");
    ASSERT_TRUE(
        game.shows([&] { return game.cells()[36] == '.' && game.cells().find('1') != std::string::npos; }));
    const std::string grid = game.cells();
    for (const int side : sides) {
        const double pitch = game.pitch();
        game.resize(side);
        EXPECT_TRUE(game.shows([&] { return std::abs(game.pitch() - pitch) > 1 && game.cells() == grid; }))
            << side;
    }
}

/// Opens cell after cell of a crowded board.
void expect_mines_shown_after_a_loss(const std::string& name, const std::string& level,
                                     std::ptrdiff_t mines_shown) {
    ReadGame game(name, level);
    ASSERT_TRUE(game.shows([] { return true; }));
    while (game.cells().find('*') == std::string::npos) {
        const std::size_t cell = game.cells().find('#');
        ASSERT_NE(cell, std::string::npos);
        game.click(cell, "1");
        ASSERT_TRUE(game.shows([&] { return game.cells()[cell] != '#'; }));
    }
    EXPECT_TRUE(game.shows([&] { return std::ranges::count(game.cells(), '*') == mines_shown; }))
        << game.cells();
}

TEST(LiveReading, SgtMinesAtAnyWindowSize) {
    expect_same_grid_at_each_size("sgt-mines", {250, 410, 900});
}

TEST(LongLiveReading, GnomeMinesAtAnyWindowSize) {
    expect_same_grid_at_each_size("gnome-mines", {560, 733, 950});
}

TEST(LongLiveReading, LostBoards) {
    expect_mines_shown_after_a_loss("winemine", "14x11x60", 60);
    expect_mines_shown_after_a_loss("xdemineur", "17x10x60", 60);
    expect_mines_shown_after_a_loss("gnome-mines", "11x9x45", 45);
    expect_mines_shown_after_a_loss("sgt-mines", "12x7x30", 1);
}

}  // namespace
}  // namespace gridpilot::testing
