#pragma once

#include <limits>
#include <vector>

namespace gridpilot::snake {

/// Dinic's algorithm: label the nodes by distance from the source, fill every shortest path, and repeat.
class MaxFlow {
public:
    static constexpr int unlimited = std::numeric_limits<int>::max();

    explicit MaxFlow(int nodes) : first_edge_(nodes, no_edge) {}

    /// Returns the edge's number.
    int add_edge(int from, int to, int capacity);

    /// Sends as much as it can, up to `limit`, and returns how much.
    int run(int source, int sink, int limit = unlimited);

    [[nodiscard]] int flow_on(int edge) const { return edges_[edge ^ 1].room; }

    /// After a run that was not stopped by its limit, these nodes are the source's side of a minimum cut.
    [[nodiscard]] bool reachable(int node) const { return level_[node] != unreached; }

private:
    static constexpr int no_edge = -1;
    static constexpr int unreached = -1;

    /// Edges come in pairs: `number ^ 1` runs the other way, and has room for undoing what this one carries.
    struct Edge {
        int to;
        int room;
        int next;  ///< The next edge out of the same node.
    };

    bool label_levels(int source, int sink);
    int augment(int source, int sink, int limit);

    std::vector<Edge> edges_;
    std::vector<int> first_edge_;
    std::vector<int> level_;
    std::vector<int> untried_edge_;
};

}  // namespace gridpilot::snake
