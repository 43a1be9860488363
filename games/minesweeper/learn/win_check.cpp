#include "games/minesweeper/learn/win_check.hpp"

namespace gridpilot::minesweeper {

// A flag goes only to a cell that is in plain view.
WinCheck check_win(const TrialContext& with, ChangeReader& reader, const std::vector<Point>& mines,
                   bool restarted) {
    constexpr std::chrono::milliseconds time_for_message{300};
    WinCheck check{.game_is_over = restarted};
    const auto has_message = [&] { return with.board.has_dialog() || with.messages.dims_page(); };
    for (std::size_t round = 0; round <= mines.size() && !check.game_is_over; ++round) {
        const bool announced =
            with.board.wait_until(with.moves.at_least_a_frame(time_for_message), has_message);
        const GridPicture& picture = with.board.picture();
        std::vector<Point> bare = mines;
        std::erase_if(bare, [&](Point cell) { return reader.change_of(picture, cell).is_plain(); });
        check.game_is_over =
            announced || reader.read(picture, {}, false).covered_again || (bare.empty() && round == 0);
        check.all_flagged = bare.empty() || !with.probe.can_flag();
        if (check.game_is_over || check.all_flagged) break;
        if (round == 0) bare.resize(1);
        check.game_is_over = !with.probe.flag(reader, bare, with.moves.patience());
        check.took_flags |= !check.game_is_over;
    }
    return check;
}

bool ignores_flags(const TrialContext& with, const std::vector<Point>& mines) {
    return with.probe.can_flag() && !mines.empty() && !with.probe.takes_mark(mines.front());
}

}  // namespace gridpilot::minesweeper
