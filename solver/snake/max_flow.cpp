#include "solver/snake/max_flow.hpp"

#include <algorithm>
#include <cassert>

namespace gridpilot::snake {

int MaxFlow::add_edge(int from, int to, int capacity) {
    const int number = static_cast<int>(edges_.size());
    edges_.push_back({to, capacity, first_edge_[from]});
    edges_.push_back({from, 0, first_edge_[to]});
    first_edge_[from] = number;
    first_edge_[to] = number + 1;
    return number;
}

int MaxFlow::run(int source, int sink, int limit) {
    int total = 0;
    while (total < limit && label_levels(source, sink)) {
        untried_edge_ = first_edge_;
        for (int sent = 1; sent > 0 && total < limit; total += sent)
            sent = augment(source, sink, limit - total);
    }
    return total;
}

bool MaxFlow::label_levels(int source, int sink) {
    level_.assign(first_edge_.size(), unreached);
    level_[source] = 0;
    std::vector<int> queue{source};
    for (std::size_t i = 0; i < queue.size() && !reachable(sink); ++i) {
        for (int edge = first_edge_[queue[i]]; edge != no_edge; edge = edges_[edge].next) {
            if (edges_[edge].room == 0 || reachable(edges_[edge].to)) continue;
            level_[edges_[edge].to] = level_[queue[i]] + 1;
            queue.push_back(edges_[edge].to);
        }
    }
    return reachable(sink);
}

// Not recursive: a path can hold every cell of the largest board.
int MaxFlow::augment(int source, int sink, int limit) {
    std::vector<int> path;
    for (int node = source; node != sink; node = path.empty() ? source : edges_[path.back()].to) {
        int& edge = untried_edge_[node];
        while (edge != no_edge && (edges_[edge].room == 0 || level_[edges_[edge].to] != level_[node] + 1))
            edge = edges_[edge].next;
        if (edge != no_edge) {
            path.push_back(edge);
            continue;
        }
        if (path.empty()) return 0;
        level_[node] = unreached;  // A dead end for the rest of this phase.
        path.pop_back();
    }
    for (const int edge : path) limit = std::min(limit, edges_[edge].room);
    assert(limit > 0);
    for (const int edge : path) {
        edges_[edge].room -= limit;
        edges_[edge ^ 1].room += limit;
    }
    return limit;
}

}  // namespace gridpilot::snake
