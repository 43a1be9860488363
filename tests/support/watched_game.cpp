#include "tests/support/watched_game.hpp"

#include <stdexcept>

#include "board/text.hpp"

namespace gridpilot::testing {
namespace {

constexpr std::chrono::seconds longest_follow(20);

char symbol_at(const nlohmann::json& advice, Point cell) {
    return advice.contains("grid") ? advice["grid"].at(cell.y).get<std::string>().at(cell.x) : '~';
}

}  // namespace

WatchedGame::WatchedGame(const VirtualScreen& screen, std::uint64_t window)
    : screen_(&screen), window_(window) {
    const Finished read = screen.gridpilot({"read", "--json", "--window", std::to_string(window)});
    if (read.exit_code != 0) throw std::runtime_error(read.err);
    const nlohmann::json board = nlohmann::json::parse(read.out);
    cells_ = {static_cast<int>(board["grid"][0].get<std::string>().size()),
              static_cast<int>(board["grid"].size())};
    origin_ = {board["origin"][0], board["origin"][1]};
    pitch_ = {board["pitch"][0], board["pitch"][1]};
}

nlohmann::json WatchedGame::advice() const {
    const std::string out = watch->out();
    const std::vector<std::string_view> lines = split(out, '\n');
    return lines.size() < 2 ? nlohmann::json() : nlohmann::json::parse(lines[lines.size() - 2]);
}

std::set<Point> WatchedGame::cells_marked(std::uint32_t colour) const {
    const Grid<std::uint32_t> pixels = screen_->pixels_over(window_);
    std::set<Point> marked;
    const std::uint32_t* first = pixels.size().area() > 0 ? &*pixels.begin() : nullptr;
    const std::uint32_t* end = first + pixels.size().area();
    for (const std::uint32_t* pixel = first; pixel != end; ++pixel) {
        if (*pixel != colour) continue;
        const auto index = static_cast<int>(pixel - first);
        const int row = index / pixels.width();
        marked.insert({static_cast<int>(std::floor((index % pixels.width() + 0.5 - origin_.x) / pitch_.x)),
                       static_cast<int>(std::floor((row + 0.5 - origin_.y) / pitch_.y))});
    }
    return marked;
}

bool WatchedGame::shows_advice() const {
    const auto matches = [this] {
        const nlohmann::json last = advice();
        if (!last.contains("open")) return false;
        std::map<std::uint32_t, std::set<Point>> wanted{
            {safe_colour, {}}, {mine_colour, {}}, {best_colour, {}}};
        for (const Point cell : points_in(cells_)) {
            const nlohmann::json& odds = last["probabilities"][cell.y][cell.x];
            const double chance = odds.is_null() ? -1 : odds.get<double>();
            if (last["result"].is_null() && symbol_at(last, cell) != 'F' && (chance == 0 || chance == 1))
                wanted[chance == 0 ? safe_colour : mine_colour].insert(cell);
        }
        if (!last["best"].is_null()) wanted[best_colour] = {cell_from(last["best"])};
        return std::ranges::all_of(
            wanted, [this](const auto& mark) { return cells_marked(mark.first) == mark.second; });
    };
    return eventually(matches, longest_follow);
}

void WatchedGame::point_at(Point cell) const {
    const auto middle = [](double origin, double pitch, int index) {
        return std::to_string(static_cast<int>(origin + pitch * (index + 0.5)));
    };
    screen_->xdotool({"mousemove", "--window", std::to_string(window_), middle(origin_.x, pitch_.x, cell.x),
                      middle(origin_.y, pitch_.y, cell.y)});
}

bool WatchedGame::click(Point cell, int button) const {
    const char before = symbol_at(advice(), cell);
    point_at(cell);
    screen_->xdotool(
        {"mousedown", std::to_string(button), "sleep", "0.03", "mouseup", std::to_string(button)});
    return eventually([&] { return symbol_at(advice(), cell) != before || has_dialog(); }, longest_follow);
}

void WatchedGame::play_by_the_marks() const {
    constexpr int moves_per_flag = 4;
    const auto require = [this](bool holds, const std::string& failure) {
        if (!holds) throw std::runtime_error(failure + ":\n" + advice().dump() + '\n' + watch->err());
    };
    for (int move = 1; !has_dialog(); ++move) {
        require(shows_advice() || has_dialog(), "The marks are not the advice");
        const std::set<Point> best = cells_marked(best_colour);
        if (advice()["best"].is_null()) return;
        if (best.empty()) continue;  // Marks blink as a window comes to rest.
        const std::set<Point> mines =
            move % moves_per_flag == 0 ? cells_marked(mine_colour) : std::set<Point>{};
        const Point cell = *(mines.empty() ? best : mines).begin();
        require(click(cell, mines.empty() ? 1 : 3), "Nothing came of a click at " + to_text(cell));
    }
}

}  // namespace gridpilot::testing
