#include "solver/snake/escape_routes.hpp"

#include "solver/snake/max_flow.hpp"

namespace gridpilot::snake {
namespace {

/// Flow limits edges, and we must limit cells: so each becomes two nodes, with room for one route between.
class SplitGrid {
public:
    explicit SplitGrid(const Scene& scene) : scene_(&scene), network_(2 * scene.terrain().cell_count()) {
        for (const int cell : scene.terrain().open_cells()) {
            if (scene.holds_body(cell)) continue;
            network_.add_edge(way_in(cell), way_out(cell), 1);
            add_moves_from(cell);
        }
        add_moves_from(scene.head());
    }

    int fill(int limit) { return network_.run(way_out(scene_->head()), way_in(scene_->tail()), limit); }

    [[nodiscard]] std::vector<Path> routes() const {
        std::vector<Path> routes;
        std::vector<int> next(scene_->terrain().cell_count(), no_cell);
        for (const Move& move : moves_) {
            if (network_.flow_on(move.edge) == 0) continue;
            next[move.from] = move.to;
            if (move.from == scene_->head()) routes.push_back({move.to});
        }
        for (Path& route : routes) {
            while (route.back() != scene_->tail()) route.push_back(next[route.back()]);
        }
        return routes;
    }

    [[nodiscard]] bool is_cut(int cell) const {
        return network_.reachable(way_in(cell)) && !network_.reachable(way_out(cell));
    }

private:
    struct Move {
        int from;
        int to;
        int edge;
    };

    static int way_in(int cell) { return 2 * cell; }
    static int way_out(int cell) { return 2 * cell + 1; }

    void add_moves_from(int cell) {
        for (const int next : scene_->terrain().neighbours(cell)) {
            if (scene_->holds_body(next) && next != scene_->tail()) continue;
            const bool direct = cell == scene_->head() && next == scene_->tail();
            if (direct && !scene_->can_enter(next)) continue;
            // Moves are unlimited so that the cut falls on cells, but a direct step has no cell to limit it.
            const int edge = network_.add_edge(way_out(cell), way_in(next), direct ? 1 : MaxFlow::unlimited);
            moves_.push_back({cell, next, edge});
        }
    }

    const Scene* scene_;
    MaxFlow network_;
    std::vector<Move> moves_;
};

}  // namespace

EscapeRoutes find_escape_routes(const Scene& scene) {
    SplitGrid grid(scene);
    grid.fill(MaxFlow::unlimited);
    EscapeRoutes found{.routes = grid.routes()};
    for (const int cell : scene.terrain().open_cells()) {
        if (grid.is_cut(cell)) found.choke_cells.push_back(cell);
    }
    return found;
}

int count_escape_routes(const Scene& scene, int enough) {
    return SplitGrid(scene).fill(enough);
}

}  // namespace gridpilot::snake
