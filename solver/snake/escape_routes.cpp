#include "solver/snake/escape_routes.hpp"

#include <cassert>

#include "solver/snake/max_flow.hpp"

namespace gridpilot::snake {
namespace {

/// Flow limits edges, and we must limit cells: so each becomes two nodes, with room for one route between.
class SplitGrid {
public:
    explicit SplitGrid(const SearchState& state)
        : state_(&state), network_(2 * state.terrain().cell_count()) {
        assert(state.length() > 1);
        for (const int cell : state.terrain().open_cells()) {
            if (state.holds_body(cell)) continue;
            network_.add_edge(way_in(cell), way_out(cell), 1);
            add_arcs_from(cell);
        }
        add_arcs_from(state.head());
    }

    int fill(int limit) { return network_.run(way_out(state_->head()), way_in(state_->tail()), limit); }

    [[nodiscard]] std::vector<CellPath> routes() const {
        std::vector<CellPath> routes;
        std::vector<int> next(state_->terrain().cell_count(), no_cell);
        for (const Arc& arc : arcs_) {
            if (network_.flow_on(arc.edge) == 0) continue;
            next[arc.from] = arc.to;
            if (arc.from == state_->head()) routes.push_back({arc.to});
        }
        for (CellPath& route : routes) {
            while (route.back() != state_->tail()) route.push_back(next[route.back()]);
        }
        return routes;
    }

    [[nodiscard]] bool is_cut(int cell) const {
        return network_.reachable(way_in(cell)) && !network_.reachable(way_out(cell));
    }

private:
    struct Arc {
        int from;
        int to;
        int edge;
    };

    static int way_in(int cell) { return 2 * cell; }
    static int way_out(int cell) { return 2 * cell + 1; }

    void add_arcs_from(int cell) {
        for (const int next : state_->terrain().neighbours(cell)) {
            if (state_->holds_body(next) && next != state_->tail()) continue;
            const bool direct = cell == state_->head() && next == state_->tail();
            if (direct && !state_->can_enter(next)) continue;
            // Moves are unlimited so that the cut falls on cells, but a direct step has no cell to limit it.
            const int edge = network_.add_edge(way_out(cell), way_in(next), direct ? 1 : MaxFlow::unlimited);
            arcs_.push_back({cell, next, edge});
        }
    }

    const SearchState* state_;
    MaxFlow network_;
    std::vector<Arc> arcs_;
};

}  // namespace

EscapeRoutes find_escape_routes(const SearchState& state) {
    SplitGrid grid(state);
    grid.fill(MaxFlow::unlimited);
    EscapeRoutes found{.routes = grid.routes()};
    for (const int cell : state.terrain().open_cells()) {
        if (grid.is_cut(cell)) found.choke_cells.push_back(cell);
    }
    // Menger's theorem; a direct step onto the tail is a route with no cell to cut.
    assert(found.choke_cells.size() == found.routes.size() ||
           found.choke_cells.size() + 1 == found.routes.size());
    return found;
}

int count_escape_routes(const SearchState& state, int enough) {
    return SplitGrid(state).fill(enough);
}

}  // namespace gridpilot::snake
