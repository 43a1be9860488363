#include "solver/snake/lanes.hpp"

#include <cassert>
#include <cstdlib>

#include "solver/snake/disjoint_sets.hpp"

namespace gridpilot::snake {
namespace {

std::vector<int> inverse_of(const std::vector<int>& next) {
    std::vector<int> previous(next.size(), no_cell);
    for (int cell = 0; cell < std::ssize(next); ++cell) {
        if (next[cell] != no_cell) previous[next[cell]] = cell;
    }
    return previous;
}

void link_ring(const std::vector<int>& ring, std::vector<int>& next) {
    for (std::size_t i = 0; i < ring.size(); ++i) next[ring[i]] = ring[(i + 1) % ring.size()];
}

/// The cells round a block's edge, anticlockwise.
std::vector<int> ring_round(const Terrain& terrain, const Rect& block) {
    std::vector<int> ring;
    Point at = block.origin();
    for (const Direction side : {Direction::down, Direction::right, Direction::up, Direction::left}) {
        for (; block.contains(at + step_of(side)); at = at + step_of(side))
            ring.push_back(terrain.cell_at(at));
    }
    return ring;
}

std::vector<Rect> blocks_of(const Rect& area) {
    std::vector<Rect> blocks;
    for (int y = area.y; y + 1 < area.bottom(); y += 2) {
        for (int x = area.x; x + 1 < area.right(); x += 2)
            blocks.push_back({x, y, x + 3 == area.right() ? 3 : 2, y + 3 == area.bottom() ? 3 : 2});
    }
    return blocks;
}

enum class Hand : bool { right, left };

/// The cell diagonally ahead on that hand, if its lane runs against this cell's: the two can swap exits.
int oncoming(const Terrain& terrain, const std::vector<int>& next, int cell, Hand hand) {
    if (next[cell] == no_cell) return no_cell;
    const Point from = terrain.point_of(cell);
    const Point step = terrain.point_of(next[cell]) - from;
    if (std::abs(step.x) + std::abs(step.y) != 1) return no_cell;  // It wraps.
    const Point aside = hand == Hand::right ? Point{-step.y, step.x} : Point{step.y, -step.x};
    const int beside = terrain.cell_at(from + aside);
    const int partner = terrain.cell_at(from + aside + step);
    return beside != no_cell && partner != no_cell && next[partner] == beside ? partner : no_cell;
}

}  // namespace

Lanes::Lanes(const std::vector<int>& first_exits, const std::vector<int>& second_exits)
    : lanes_(first_exits.size()), site_count_(cell_count()) {
    const auto number_rings = [this](const std::vector<int>& next, int Lane::*ring) {
        for (int start = 0; start < cell_count(); ++start) {
            if (next[start] == no_cell || lanes_[start].*ring != no_cell) continue;
            for (int cell = start; lanes_[cell].*ring == no_cell; cell = next[cell])
                lanes_[cell].*ring = site_count_;
            ++site_count_;
        }
    };
    number_rings(first_exits, &Lane::block);
    number_rings(second_exits, &Lane::junction);

    const std::vector<int> first_entries = inverse_of(first_exits);
    const std::vector<int> second_entries = inverse_of(second_exits);
    for (int cell = 0; cell < cell_count(); ++cell) {
        const int first = first_exits[cell];
        const int second = second_exits[cell];
        if (first == no_cell) continue;
        lanes_[cell].exits = {{{first, lanes_[first].junction}, {second, lanes_[second].block}}};
        lanes_[cell].entries = {first_entries[cell], second_entries[cell]};
        if (first != second) lanes_[cell].partner = second_entries[first];
        assert(second_entries[first] == first_entries[second]);  // Partners share both exits.
    }
}

Lanes Lanes::reversed() const {
    std::vector<int> first_entries;
    std::vector<int> second_entries;
    for (const Lane& lane : lanes_) {
        first_entries.push_back(lane.entries[0]);
        second_entries.push_back(lane.entries[1]);
    }
    return {first_entries, second_entries};
}

bool Lanes::is_plane_and_connected() const {
    const auto partners =
        std::ranges::count_if(lanes_, [](const Lane& lane) { return lane.partner != no_cell; });
    return site_count_ - cell_count() == partners / 2 + 2;
}

std::optional<BlockLanes> lay_block_lanes(const Terrain& terrain) {
    Rect area = terrain.open_bounds();
    if (area.width < 2 || area.height < 2) return std::nullopt;
    std::vector<std::vector<int>> rings;
    const bool odd_by_odd = area.width % 2 == 1 && area.height % 2 == 1;
    if (odd_by_odd && terrain.wraps() && area.width == terrain.size().width) {
        // The last row is a ring by itself, through the edge. That leaves an even height, and no cell over.
        --area.height;
        std::vector<int>& row = rings.emplace_back();
        for (int x = area.width - 1; x >= 0; --x) row.push_back(terrain.cell_at({x, area.bottom()}));
    }
    AlternateCells alternates;
    for (const Rect& block : blocks_of(area)) {
        rings.push_back(ring_round(terrain, block));
        if (block.width == 2 || block.height == 2) continue;
        alternates = {terrain.cell_at(block.origin() + Point{2, 2}),
                      terrain.cell_at(block.origin() + Point{1, 1})};
        if (alternates.spare == no_cell) alternates = {};
        if (alternates.spare != no_cell && (!alternates.exist() || !terrain.colours_alternate()))
            return std::nullopt;
    }

    std::vector<int> next(terrain.cell_count(), no_cell);
    for (const std::vector<int>& ring : rings) {
        const auto walls = std::ranges::count(ring, no_cell);
        if (walls == std::ssize(ring)) continue;
        if (walls > 0) return std::nullopt;
        link_ring(ring, next);
    }
    std::vector<int> crossings = next;
    for (const int cell : terrain.open_cells()) {
        const int partner = oncoming(terrain, next, cell, Hand::right);
        if (partner != no_cell) crossings[cell] = next[partner];
    }
    Lanes lanes(next, crossings);
    if (!lanes.is_plane_and_connected()) return std::nullopt;
    return BlockLanes{std::move(lanes), alternates};
}

Lanes lay_lanes_along(const Terrain& terrain, const std::vector<int>& cycle) {
    std::vector<int> next(terrain.cell_count(), no_cell);
    link_ring(cycle, next);
    std::vector<int> first_exits = next;
    std::vector<int> second_exits = next;
    // The first exit is the one further left. A cell that has a partner on one hand gets none on the other.
    const auto has_partner = [&](int cell) { return first_exits[cell] != second_exits[cell]; };
    for (const int cell : cycle) {
        for (const Hand hand : {Hand::right, Hand::left}) {
            const int partner = oncoming(terrain, next, cell, hand);
            if (partner == no_cell || has_partner(cell) || has_partner(partner)) continue;
            std::vector<int>& exits = hand == Hand::right ? second_exits : first_exits;
            std::swap(exits[cell], exits[partner]);
        }
    }
    Lanes lanes(first_exits, second_exits);
    // A cycle through the edges of a board that wraps may have no inside and outside.
    return lanes.is_plane_and_connected() ? lanes : Lanes(next, next);
}

std::vector<int> comb_cycle(const Lanes& lanes) {
    assert(lanes.is_plane_and_connected());
    std::vector<int> next(lanes.cell_count());
    for (int cell = 0; cell < lanes.cell_count(); ++cell) next[cell] = lanes[cell].exits[0].to;
    // Kruskal's spanning tree over the blocks, with the joins within rows first.
    DisjointSets joined(lanes.site_count());
    for (const bool within_rows : {true, false}) {
        for (int cell = 0; cell < lanes.cell_count(); ++cell) {
            const Lanes::Lane& lane = lanes[cell];
            if (lane.partner == no_cell || (std::abs(lane.exits[1].to - cell) == 1) != within_rows) continue;
            if (joined.unite(lane.block, lane.exits[1].joins)) std::swap(next[cell], next[lane.partner]);
        }
    }
    std::vector<int> cycle{*std::ranges::find_if(next, [](int cell) { return cell != no_cell; })};
    while (next[cycle.back()] != cycle.front()) cycle.push_back(next[cycle.back()]);
    return cycle;
}

}  // namespace gridpilot::snake
