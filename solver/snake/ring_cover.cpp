#include "solver/snake/ring_cover.hpp"

#include <cassert>

#include "solver/snake/disjoint_sets.hpp"
#include "solver/snake/max_flow.hpp"

namespace gridpilot::snake {

RingCover::RingCover(const Terrain& terrain, const std::vector<int>& links_wanted, Random& random)
    : terrain_(&terrain), links_(terrain.cell_count()) {
    struct Link {
        int dark;
        int light;
        int edge;
    };
    const int source = terrain.cell_count();
    const int sink = source + 1;
    MaxFlow network(sink + 1);
    std::vector<Link> possible;
    for (const int cell : terrain.open_cells()) {
        if (!terrain.is_dark(cell)) {
            network.add_edge(cell, sink, links_wanted[cell]);
            continue;
        }
        network.add_edge(source, cell, links_wanted[cell]);
        const Terrain::Neighbours& around = terrain.neighbours(cell);
        const int turn = random.below(4);
        for (int i = 0; i < around.count; ++i) {
            const int next = around.cells[(turn + i) % around.count];
            if (!terrain.is_dark(next)) possible.push_back({cell, next, network.add_edge(cell, next, 1)});
        }
    }
    network.run(source, sink);
    for (const Link& link : possible) {
        if (network.flow_on(link.edge) == 0) continue;
        links_[link.dark].push_back(link.light);
        links_[link.light].push_back(link.dark);
    }
}

void RingCover::join_pieces(Random& random) {
    constexpr int most_shakes = 16;
    constexpr int tries_per_stray = 6;
    std::vector<int> strays = join_side_by_side();
    for (int shake = 0; shake < most_shakes && !strays.empty(); ++shake) {
        // A small ring may be met only by corners of its neighbour. Rewiring nearby gives it a side to join.
        for (int cell : strays) {
            for (int step = 0; step < tries_per_stray; ++step) {
                const Terrain::Neighbours& around = terrain_->neighbours(cell);
                cell = around.cells[random.below(around.count)];
                flip_a_square_at(cell, [&](int /*across*/) { return random.below(2) == 0; });
            }
        }
        strays = join_side_by_side();
    }
}

std::vector<int> RingCover::join_side_by_side() {
    DisjointSets pieces(terrain_->cell_count());
    for (const int cell : terrain_->open_cells()) {
        for (const int next : links_[cell]) pieces.unite(cell, next);
    }
    for (bool joined = true; joined;) {
        joined = false;
        for (const int cell : terrain_->open_cells())
            joined = flip_a_square_at(cell, [&](int across) { return pieces.unite(cell, across); }) || joined;
    }
    std::vector<int> sizes(terrain_->cell_count());
    for (const int cell : terrain_->open_cells()) ++sizes[pieces.find(cell)];
    const auto largest = std::ranges::max_element(sizes) - sizes.begin();
    std::vector<int> strays;
    for (const int cell : terrain_->open_cells()) {
        if (links_of(cell) > 0 && pieces.find(cell) != largest) strays.push_back(cell);
    }
    return strays;
}

bool RingCover::flip_a_square_at(int a, const std::function<bool(int)>& agrees) {
    const auto linked = [this](int from, int to) { return std::ranges::count(links_[from], to) > 0; };
    for (const int b : links_[a]) {
        for (const int c : terrain_->neighbours(a)) {
            for (const int d : links_[c]) {
                if (linked(a, c) || !terrain_->adjacent(b, d) || linked(b, d) || !agrees(c)) continue;
                relink(a, b, c);
                relink(b, a, d);
                relink(d, c, b);
                relink(c, d, a);
                return true;
            }
        }
    }
    return false;
}

std::vector<int> RingCover::piece_from(int start) const {
    std::vector<int> piece{start};
    for (int previous = no_cell;;) {
        const std::vector<int>& links = links_[piece.back()];
        const auto next = std::ranges::find_if(links, [&](int cell) { return cell != previous; });
        if (next == links.end() || *next == start) return piece;
        previous = piece.back();
        piece.push_back(*next);
    }
}

void RingCover::relink(int cell, int from, int to) {
    assert(std::ranges::count(links_[cell], from) == 1 && std::ranges::count(links_[cell], to) == 0);
    std::ranges::replace(links_[cell], from, to);
}

}  // namespace gridpilot::snake
