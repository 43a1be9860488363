#pragma once

#include <numeric>
#include <vector>

namespace gridpilot::snake {

/// Union-find over the numbers below `count`.
class DisjointSets {
public:
    explicit DisjointSets(int count) : parent_(count) { std::iota(parent_.begin(), parent_.end(), 0); }

    int find(int member) {
        while (parent_[member] != member) member = parent_[member] = parent_[parent_[member]];
        return member;
    }

    /// False if they were in one set already.
    bool unite(int a, int b) {
        const int root_a = find(a);
        const int root_b = find(b);
        parent_[root_a] = root_b;
        return root_a != root_b;
    }

private:
    std::vector<int> parent_;
};

}  // namespace gridpilot::snake
