#include "solver/minesweeper/endgame.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <numeric>

#include "solver/random.hpp"

namespace gridpilot::minesweeper {
namespace {

constexpr int work_per_position = 24;
constexpr unsigned transpositions_per_layout = 32;
constexpr unsigned most_transpositions = 1U << 17;

}  // namespace

Endgame::CellStats Endgame::stats_of(Layouts layouts, Cells cells) {
    constexpr int strip_cells = LayoutTable::strip_cells;
    CellStats found;
    for (int index = 0; index < table_->strips(); ++index) {
        if ((cells >> (index * strip_cells) & 0xFFFF) == 0) continue;
        LayoutTable::Strip shown{};
        std::array<std::uint16_t, strip_cells> mined{};
        for (const int layout : layouts) {
            const LayoutTable::Strip strip = table_->strip(index, layout);
            for (int i = 0; i < strip_cells; ++i) shown[i] |= strip[i];
            for (int i = 0; i < strip_cells; ++i) mined[i] += strip[i] == LayoutTable::mine ? 1 : 0;
        }
        std::ranges::copy(mined, found.mined.begin() + index * strip_cells);
        for (Cells rest = cells >> (index * strip_cells) & 0xFFFF; rest != 0; rest &= rest - 1) {
            const int i = std::countr_zero(rest);
            const Cells informative = Cells{LayoutTable::holds_two_numbers(shown[i])}
                                      << (index * strip_cells + i);
            found.informative |= informative;
            found.safe |= mined[i] == 0 ? informative : 0;
        }
        work_ += std::ssize(layouts);
    }
    work_ += work_per_position;
    return found;
}

// Each of the next three gives the number of wins if that is above `to_beat`. Otherwise it may stop early,
// with any bound from the true number up to `to_beat`.

int Endgame::wins_in(Layouts layouts, Cells informative, int to_beat) {
    const int count = static_cast<int>(layouts.size());
    if (count == 1 || count <= to_beat || work_ > most_work_) return count;

    std::uint64_t key = 0;
    for (const int layout : layouts) key += keys_[layout];
    Transposition& entry = transpositions_[key & transposition_mask_];
    if (entry.search == search_ && entry.key == key && (!entry.at_most || entry.wins <= to_beat))
        return entry.wins;

    const CellStats stats = stats_of(layouts, informative);
    const int wins = stats.safe != 0 ? wins_by_opening(layouts, stats.safe, stats.informative, to_beat)
                                     : best_guess(layouts, stats, width_, to_beat).wins;
    assert(wins >= 1 && wins <= count);
    entry = {key, search_, static_cast<std::uint16_t>(wins), wins <= to_beat};
    return wins;
}

int Endgame::wins_by_opening(Layouts layouts, Cells opened, Cells informative, int to_beat) {
    if (opened == 0 || layouts.size() == 1) return wins_in(layouts, informative, to_beat);
    const int cell = std::countr_zero(opened);
    const Cells others = ~(Cells{1} << cell);

    // Sorts the layouts by the number shown, with those that have a mine there last.
    constexpr int numbers = 9;
    std::array<int, numbers + 1> ends{};
    for (const int layout : layouts) ++ends[table_->shown(cell, layout)];
    std::exclusive_scan(ends.begin(), ends.end(), ends.begin(), 0);
    for (const std::uint16_t layout : layouts) sorted_[ends[table_->shown(cell, layout)]++] = layout;
    std::copy_n(sorted_.begin(), layouts.size(), layouts.begin());
    work_ += work_per_position / 2 + 2 * std::ssize(layouts);

    int wins = ends[numbers - 1];  // Until they are searched, all of the survivors may be.
    for (int number = 0, begin = 0; number < numbers && wins > to_beat; begin = ends[number++]) {
        const int count = ends[number] - begin;
        if (count < 2) continue;
        wins -= count;
        wins += wins_by_opening(layouts.subspan(begin, count), opened & others, informative & others,
                                to_beat - wins);
    }
    return wins;
}

/// The move's `cell` is an index into the table's cells.
EndgameMove Endgame::best_guess(Layouts layouts, const CellStats& stats, int width, int to_beat) {
    Cells choices = stats.informative;
    // Where no cell can tell the layouts apart, one of them is won whatever is clicked.
    EndgameMove best{.wins = 1};
    for (int tried = 0; choices != 0; ++tried) {
        int safest = std::countr_zero(choices);
        for (Cells rest = choices; rest != 0; rest &= rest - 1) {
            if (stats.mined[std::countr_zero(rest)] < stats.mined[safest]) safest = std::countr_zero(rest);
        }
        const int survivors = static_cast<int>(layouts.size()) - stats.mined[safest];
        const int bar = std::max(to_beat, best.wins);
        if (survivors <= bar) return {best.cell, std::max(best.wins, survivors)};
        if (tried == width) {
            narrowed_ = true;
            break;
        }
        choices &= ~(Cells{1} << safest);
        const int wins = wins_by_opening(layouts, Cells{1} << safest, stats.informative, bar);
        if (wins > best.wins) best = {safest, wins};
    }
    return best;
}

Endgame::CellStats Endgame::begin_search(const LayoutTable& table, EndgameWidth width,
                                         std::int64_t most_work) {
    assert(!table.cells().empty() && table.layouts() <= LayoutTable::most_layouts);
    table_ = &table;
    width_ = width.later;
    narrowed_ = false;
    work_ = 0;
    most_work_ = most_work;
    layouts_.resize(table.layouts());
    sorted_.resize(table.layouts());
    std::iota(layouts_.begin(), layouts_.end(), std::uint16_t{0});
    while (keys_.size() < layouts_.size()) keys_.push_back(Random(keys_.size()).next());
    transposition_mask_ =
        std::min(std::bit_ceil(table.layouts() * transpositions_per_layout), most_transpositions) - 1;
    if (transpositions_.size() <= transposition_mask_) transpositions_.resize(transposition_mask_ + 1);
    ++search_;
    return stats_of(layouts_, ~Cells{0} >> (LayoutTable::most_cells - table.cells().size()));
}

std::vector<EndgameMove> Endgame::compare(const LayoutTable& table, std::span<const CellIndex> guesses,
                                          EndgameWidth width, std::int64_t most_work) {
    const CellStats stats = begin_search(table, width, most_work);
    std::vector<EndgameMove> moves;
    for (const CellIndex guess : guesses) {
        const auto index = std::ranges::find(table.cells(), guess) - table.cells().begin();
        assert(index < std::ssize(table.cells()));
        const int wins = wins_by_opening(layouts_, Cells{1} << index, stats.informative, 0);
        if (work_ > most_work_) return {};
        moves.push_back({guess, wins, !narrowed_});
    }
    return moves;
}

std::optional<EndgameMove> Endgame::solve(const LayoutTable& table, EndgameWidth width,
                                          std::int64_t most_work) {
    const auto cells = table.cells();
    const CellStats stats = begin_search(table, width, most_work);
    assert(stats.safe == 0);
    EndgameMove move = best_guess(layouts_, stats, width.first, 0);
    if (work_ > most_work_) return std::nullopt;
    if (stats.informative == 0)
        move.cell =
            static_cast<int>(std::min_element(stats.mined.begin(), stats.mined.begin() + std::ssize(cells)) -
                             stats.mined.begin());
    return EndgameMove{cells[move.cell], move.wins, !narrowed_};
}

}  // namespace gridpilot::minesweeper
