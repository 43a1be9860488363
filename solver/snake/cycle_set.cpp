#include "solver/snake/cycle_set.hpp"

#include <cassert>
#include <cstdlib>

#include "board/text.hpp"
#include "solver/snake/backtracking.hpp"
#include "solver/snake/disjoint_sets.hpp"
#include "solver/snake/ring_cover.hpp"

namespace gridpilot::snake {
namespace {

constexpr int most_cover_attempts = 12;

/// A cover takes about one pass over the board for each cell of its side, so the largest boards get none.
int affordable_covers(const Terrain& terrain) {
    constexpr int budget = 20'000'000;
    return budget / terrain.cell_count() / (terrain.size().width + terrain.size().height);
}

std::vector<int> grown_ring(const Terrain& terrain, const std::vector<int>& ring) {
    if (ring.empty()) return {};
    return with_detours(terrain, ring.back(), ring, std::vector<std::uint8_t>(terrain.cell_count(), 1),
                        terrain.open_count());
}

std::vector<int> first_open_square(const Terrain& terrain) {
    for (const int cell : terrain.open_cells()) {
        std::vector<int> ring{cell};
        for (const Point corner : {Point{0, 1}, Point{1, 1}, Point{1, 0}})
            ring.push_back(terrain.cell_at(terrain.point_of(cell) + corner));
        if (std::ranges::count(ring, no_cell) == 0) return ring;
    }
    return {};
}

std::optional<std::string> plain_obstacle(const Terrain& terrain) {
    DisjointSets regions(terrain.cell_count());
    int region_count = terrain.open_count();
    for (const int cell : terrain.open_cells()) {
        if (terrain.neighbours(cell).count < 2)
            return "the cell " + to_text(terrain.point_of(cell)) + " is a dead end";
        for (const int next : terrain.neighbours(cell)) region_count -= regions.unite(cell, next) ? 1 : 0;
    }
    if (region_count > 1) return "walls split it into " + std::to_string(region_count) + " parts";
    const int surplus = std::abs(terrain.dark_surplus());
    if (surplus == 0 || !terrain.colours_alternate()) return std::nullopt;
    return "a cycle takes the two colours of a chessboard in turn, and here one has " +
           std::to_string(surplus) + " more than the other";
}

/// Gives up one end of each open path. False if there was none.
bool drop_loose_ends(const Terrain& terrain, const RingCover& cover, std::vector<int>& links_wanted) {
    bool dropped = false;
    std::vector<std::uint8_t> other_end(terrain.cell_count());
    for (const int cell : terrain.open_cells()) {
        if (cover.links_of(cell) == links_wanted[cell] || other_end[cell] != 0) continue;
        other_end[cover.piece_from(cell).back()] = 1;
        links_wanted[cell] = 0;
        dropped = true;
    }
    return dropped;
}

std::vector<int> longest_ring(const Terrain& terrain, const RingCover& cover) {
    std::vector<int> longest;
    std::vector<std::uint8_t> seen(terrain.cell_count());
    for (const int start : terrain.open_cells()) {
        if (seen[start] != 0) continue;
        std::vector<int> piece = cover.piece_from(start);
        for (const int cell : piece) seen[cell] = 1;
        const bool is_ring = piece.size() > 2 && cover.links_of(piece.back()) == 2;
        if (is_ring && piece.size() > longest.size()) longest = std::move(piece);
    }
    return longest;
}

/// Leaves out cells until rings cover the rest, joins the rings, and takes back what cells it can.
std::vector<int> cycle_from_rings(const Terrain& terrain, Random& random, int& covers_left) {
    std::vector<int> links_wanted(terrain.cell_count(), 2);
    RingCover cover(terrain, links_wanted, random);
    while (--covers_left > 0 && drop_loose_ends(terrain, cover, links_wanted))
        cover = RingCover(terrain, links_wanted, random);
    if (covers_left > 0) cover.join_pieces(random);
    return grown_ring(terrain, longest_ring(terrain, cover));
}

struct FoundCycle {
    std::vector<int> cells;  ///< In order. Empty if there is no ring at all.
    /// If it misses an open cell: why, as the first half of a sentence.
    std::optional<std::string> shortfall;
};

/// A cycle through every open cell of any terrain, or else the longest that a fixed budget of work finds.
FoundCycle search_cycle(const Terrain& terrain) {
    FoundCycle best;
    Random random(0);
    int covers_left = affordable_covers(terrain);
    for (int attempt = 0; attempt < most_cover_attempts && covers_left > 0; ++attempt) {
        std::vector<int> cells = cycle_from_rings(terrain, random, covers_left);
        if (cells.size() > best.cells.size()) best.cells = std::move(cells);
        if (std::ssize(best.cells) == terrain.open_count()) return best;
    }
    if (std::vector<int> grown = grown_ring(terrain, first_open_square(terrain));
        grown.size() > best.cells.size())
        best.cells = std::move(grown);
    if (std::ssize(best.cells) == terrain.open_count()) return best;
    if (const auto obstacle = plain_obstacle(terrain)) {
        best.shortfall = "No cycle can cover this board, because " + *obstacle;
        return best;
    }
    const Tours tours = search_tours(terrain, terrain.open_cells().front(), TourKind::closed, 1);
    if (!tours.found.empty()) return {.cells = tours.found.front()};
    best.shortfall = tours.searched_all
                         ? "No cycle can cover this board, as a full search shows"
                         : "No cycle that covers this board was found within the search's budget";
    return best;
}

}  // namespace

Cycle::Cycle(std::vector<int> cells, int cell_count) : cells_(std::move(cells)), place_(cell_count, no_cell) {
    for (int place = 0; place < length(); ++place) place_[cells_[place]] = place;
}

CycleSet build_cycle_set(const Terrain& terrain) {
    CycleSet cycle_set;
    std::vector<int> cells;
    if (auto blocks = lay_block_lanes(terrain)) {
        cells = comb_cycle(blocks->lanes);
        cycle_set.lanes.push_back(std::move(blocks->lanes));
        cycle_set.alternates = blocks->alternates;
    } else {
        FoundCycle found = search_cycle(terrain);
        cycle_set.shortfall = std::move(found.shortfall);
        if (found.cells.empty()) return cycle_set;
        cells = std::move(found.cells);
        cycle_set.lanes.push_back(lay_lanes_along(terrain, cells));
    }
    assert(cycle_set.shortfall ||
           std::ssize(cells) + (cycle_set.alternates.exist() ? 1 : 0) == terrain.open_count());
    cycle_set.lanes.push_back(cycle_set.lanes.front().reversed());
    cycle_set.cycles.emplace_back(cells, terrain.cell_count());
    cycle_set.cycles.emplace_back(std::vector<int>(cells.rbegin(), cells.rend()), terrain.cell_count());
    return cycle_set;
}

int full_length(const Terrain& terrain, const SnakeRules& rules) {
    const auto blocks = lay_block_lanes(terrain);
    const bool can_wait_for_last_food = rules.tail_entry && rules.growth == 1;
    return terrain.open_count() - (blocks && blocks->alternates.exist() && !can_wait_for_last_food ? 1 : 0);
}

}  // namespace gridpilot::snake
