#include "games/minesweeper/sight/blank_looks.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <functional>
#include <numeric>
#include <set>

#include "board/text.hpp"

namespace gridpilot::minesweeper {
namespace {

/// Neighbours of one kind differ by this much under shading, or a shadow.
constexpr float next_shade = 1.2F;
constexpr float far_away = 100;

/// Blank looks that must be of one kind, since a zero never borders a covered cell.
struct Family {
    std::vector<LookId> looks;
    int cells = 0;
    int contacts = 0;    ///< The marked cells beside it.
    int objections = 0;  ///< Those of them that could not lie beside zeros.
    bool may_be_zeros = true;
};

/// A picture counts where it is all that a blank cell has to show.
float blank_distance(const SeenLook& blank, const SeenLook& other) {
    return other.blank && !(blank.bare && other.bare) ? distance(blank.features, other.features)
                                                      : ground_distance(blank.features, other.features);
}

/// As the cell under the pointer is, or half of a checkerboard. A dialog's cells and a margin's are not.
bool is_scattered(const SeenLook& look, Size board) {
    const auto has_first_colour = [&](Point cell) {
        return (cell.x + cell.y + look.cells[0].x + look.cells[0].y) % 2 == 0;
    };
    return look.cells.size() == 1 ||
           (10 * std::ssize(look.cells) > board.area() && std::ranges::all_of(look.cells, has_first_colour));
}

/// And not in hue, as something that lies on a cell would.
bool differ_in_shade(const SeenLook& a, const SeenLook& b) {
    constexpr float most_tint = 50;  // Levels.
    const Bgr change = a.features.face - b.features.face;
    return length_of(change - Bgr::all(luma_of(change))) < most_tint;
}

/// For each look, the look that stands for its family.
std::vector<LookId> join_neighbours(const SeenLooks& seen) {
    std::set<std::pair<LookId, LookId>> pairs;
    for (const Point cell : seen.grid.points()) {
        seen.grid.for_each_neighbour(cell, [&](Point other) {
            if (seen.at(cell).blank && seen.at(other).blank && seen.grid[cell] < seen.grid[other])
                pairs.emplace(seen.grid[cell], seen.grid[other]);
        });
    }
    std::vector<LookId> heads(seen.looks.size());
    std::iota(heads.begin(), heads.end(), 0);
    const auto join = [&](LookId a, LookId b) {
        std::ranges::replace(heads, LookId{heads[a]}, LookId{heads[b]});
    };
    for (const auto& [a, b] : pairs) {
        if (blank_distance(seen.looks[a], seen.looks[b]) < next_shade) join(a, b);
    }
    // Each joins one family only, so that it cannot tie two together.
    for (const auto& [a, b] : pairs) {
        const auto is_loose = [&](LookId look) {
            return std::ranges::count(heads, heads[look]) == 1 &&
                   is_scattered(seen.looks[look], seen.grid.size());
        };
        if ((is_loose(a) || is_loose(b)) && differ_in_shade(seen.looks[a], seen.looks[b])) join(a, b);
    }
    return heads;
}

void count_contacts(Family& family, const SeenLooks& seen, const std::vector<LookId>& heads) {
    const auto is_member = [&](LookId look) { return heads[look] == heads[family.looks[0]]; };
    const auto may_hide_mine = [&](LookId look) {
        return !is_member(look) && !is_number(seen.looks[look].kind);
    };
    for (const Point cell : seen.grid.points()) {
        if (seen.at(cell).blank || seen.grid.count_neighbours(cell, is_member) == 0) continue;
        ++family.contacts;
        const Cell kind = seen.at(cell).kind;
        const bool lacks_room = is_number(kind) && !seen.is_on_open_edge(cell) &&
                                number_of(kind) > seen.grid.count_neighbours(cell, may_hide_mine);
        if (lacks_room || kind == Cell::flag || kind == Cell::mine || kind == Cell::question)
            ++family.objections;
    }
}

/// The largest first.
std::vector<Family> families_of(const SeenLooks& seen) {
    const std::vector<LookId> heads = join_neighbours(seen);
    std::vector<Family> families(heads.size());
    for (LookId look = 0; look < std::ssize(heads); ++look) {
        if (!seen.looks[look].blank) continue;
        families[heads[look]].looks.push_back(look);
        families[heads[look]].cells += static_cast<int>(seen.looks[look].cells.size());
    }
    std::erase_if(families, [](const Family& family) { return family.looks.empty(); });
    for (Family& family : families) count_contacts(family, seen, heads);
    std::ranges::stable_sort(families, std::greater{}, &Family::cells);
    return families;
}

/// From a family to the nearest look that passes a test.
template <typename Test>
float distance_to(const Family& family, const SeenLooks& seen, Test is_wanted) {
    float least = far_away;
    for (const SeenLook& other : seen.looks) {
        if (!is_wanted(other)) continue;
        for (const LookId look : family.looks)
            least = std::min(least, blank_distance(seen.looks[look], other));
    }
    return least;
}

float distance_to_open(const Family& family, const SeenLooks& seen) {
    return distance_to(family, seen, [](const SeenLook& look) { return is_number(look.kind); });
}

bool may_be_zeros(const Family& family, const SeenLooks& seen, Solver& solver) {
    // A player may leave a flag on a cell that an opening would have taken.
    if (family.contacts == 0 || 7 * family.objections > family.contacts) return false;
    Board trial = seen.board();
    for (const LookId look : family.looks) {
        for (const Point cell : seen.looks[look].cells) trial[cell] = Cell::zero;
    }
    return solver.fits(trial);
}

/// The rules never rule out covered cells, so a family that may be zeros goes by what it resembles.
Cell kind_of_family(const Family& family, const SeenLooks& seen, bool alone) {
    constexpr float clearly = 0.7F;
    constexpr float same_skin = 2.5F;  // Two corners of a shaded board.
    const float to_covered =
        distance_to(family, seen, [](const SeenLook& look) { return look.kind == Cell::covered; });
    const float to_open = distance_to_open(family, seen);
    spdlog::debug("{} blank cells from {}: {} be zeros; {:.2f} from covered cells, {:.2f} from open ones",
                  family.cells, to_text(seen.looks[family.looks[0]].cells[0]),
                  family.may_be_zeros ? "may" : "cannot", to_covered, to_open);
    if (!family.may_be_zeros) {
        if (!seen.has(Cell::covered)) return family.contacts > 0 ? Cell::covered : Cell::unknown;
        const bool alike = to_covered < next_shade || (to_covered < same_skin && to_covered < to_open);
        return alike || (family.cells == 1 && family.objections > 0) ? Cell::covered : Cell::unknown;
    }
    // Several covered cells together are seldom all safe.
    const float lean = family.cells > 2 ? 1 : clearly;
    if (to_open < lean * to_covered && to_open < next_shade) return Cell::zero;
    // Numbers may have a ground of their own, and then only an opening shows what a zero looks like.
    if (family.cells > 1 && !seen.has(Cell::zero) && (alone || seen.has(Cell::covered)))
        return to_covered > next_shade || family.contacts > 8 ? Cell::zero : Cell::unknown;
    return to_covered < clearly * to_open && to_covered < next_shade ? Cell::covered : Cell::unknown;
}

}  // namespace

void label_blank_looks(SeenLooks& seen) {
    std::vector<Family> open = families_of(seen);
    const bool alone = open.size() == 1;
    Solver solver = seen.solver();
    const auto settle = [&](const Family& family) {
        const Cell kind = kind_of_family(family, seen, alone);
        for (const LookId look : family.looks) seen.looks[look].kind = kind;
        return kind != Cell::unknown;
    };
    // Each family that is settled is a shade for others to resemble, and zeros leave them fewer choices.
    for (bool changed = true; changed;) {
        for (Family& family : open)
            family.may_be_zeros = family.may_be_zeros && may_be_zeros(family, seen, solver);
        const auto zeros =
            std::stable_partition(open.begin(), open.end(), std::not_fn(std::mem_fn(&Family::may_be_zeros)));
        if (!seen.has(Cell::covered)) {
            std::ranges::stable_sort(open.begin(), zeros, std::greater{}, &Family::objections);
            std::ranges::stable_sort(zeros, open.end(), {},
                                     [&](const Family& family) { return distance_to_open(family, seen); });
        }
        const bool tied = !seen.has(Cell::covered);
        changed = false;
        std::erase_if(open, [&](const Family& family) {
            const bool settled = !(tied && changed) && settle(family);
            changed = changed || settled;
            return settled;
        });
    }
}

}  // namespace gridpilot::minesweeper
