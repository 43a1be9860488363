#include "solver/snake/detours.hpp"

#include <optional>
#include <utility>

namespace gridpilot::snake {
namespace {

std::optional<std::pair<int, int>> detour_between(const Terrain& terrain, int from, int to,
                                                  const std::vector<std::uint8_t>& spare) {
    for (const int first : terrain.neighbours(from)) {
        if (spare[first] == 0) continue;
        for (const int second : terrain.neighbours(to)) {
            if (spare[second] != 0 && terrain.adjacent(first, second)) return std::pair{first, second};
        }
    }
    return std::nullopt;
}

}  // namespace

CellPath with_detours(const Terrain& terrain, int from, const CellPath& path, std::vector<std::uint8_t> spare,
                      int wanted) {
    for (const int cell : path) spare[cell] = 0;
    CellPath done;
    CellPath ahead(path.rbegin(), path.rend());
    while (!ahead.empty()) {
        const bool too_short = std::ssize(done) + std::ssize(ahead) < wanted;
        if (const auto detour =
                too_short ? detour_between(terrain, from, ahead.back(), spare) : std::nullopt) {
            spare[detour->first] = spare[detour->second] = 0;
            ahead.insert(ahead.end(), {detour->second, detour->first});
        } else {
            from = done.emplace_back(ahead.back());
            ahead.pop_back();
        }
    }
    return done;
}

}  // namespace gridpilot::snake
