#include "vision/learn/board_search.hpp"

#include <algorithm>
#include <map>

#include "vision/learn/look_book.hpp"
#include "vision/learn/plain_boards.hpp"
#include "vision/snake/snake_finder.hpp"

namespace gridpilot {
namespace {

/// Low for a grid that explains the labels with few looks.
int disorder_of(const cv::Mat& image, const Geometry& geometry, const Board& labels) {
    constexpr int cost_of_a_mixed_look = 8;
    LookBook looks;
    const Scene scene = looks.enter(image, geometry);
    std::map<LookId, std::map<Cell, int>> labels_by_look;
    for (const Point cell : scene.points()) {
        if (labels[cell] != Cell::unknown) ++labels_by_look[scene[cell]][labels[cell]];
    }
    int disorder = looks.size();
    for (const auto& [look, counts] : labels_by_look) {
        int all = 0;
        int most = 0;
        for (const auto& [kind, count] : counts) {
            all += count;
            most = std::max(most, count);
        }
        disorder += cost_of_a_mixed_look * (all - most);
    }
    return disorder;
}

}  // namespace

std::optional<Sighting> sight_with(const Profile& profile, const cv::Mat& image, const SearchHints& hints) {
    if (profile.looks.empty()) return std::nullopt;
    const std::vector<Sighting> found = profile.game == Game::snake
                                            ? find_snake_boards(image, {&profile, 1}, hints)
                                            : find_boards(image, {&profile, 1}, hints);
    if (found.empty() || found.front().hidden.any()) return std::nullopt;
    return found.front();
}

std::optional<Geometry> locate_new_board(const cv::Mat& image, const Profile& known,
                                         const std::optional<Board>& labels, SearchHints hints) {
    if (labels) hints.board = labels->size();
    std::vector<Geometry> grids;
    // The profile's own placing comes first, since that is how the new tiles will be compared.
    if (const auto sighting = sight_with(known, image, hints)) grids.push_back(sighting->geometry);
    if (known.game == Game::snake) {
        for (Geometry& grid : propose_plain_boards(image, hints)) grids.push_back(std::move(grid));
    }
    for (GridProposal& proposal : propose_grids(image, hints)) grids.push_back(std::move(proposal.geometry));
    if (hints.board) std::erase_if(grids, [&](const Geometry& grid) { return grid.cells() != *hints.board; });
    if (grids.empty()) return std::nullopt;
    if (!labels) return grids.front();

    // A later grid must be clearly better: on a board of one kind of cell, any blank area is as orderly.
    std::size_t best = 0;
    int least = disorder_of(image, grids.front(), *labels);
    const bool one_kind = count_cells(*labels, (*labels)[{0, 0}]) == labels->size().area();
    for (std::size_t grid = 1; grid < grids.size() && !one_kind; ++grid) {
        const int disorder = disorder_of(image, grids[grid], *labels);
        if (4 * disorder >= 3 * least) continue;
        best = grid;
        least = disorder;
    }
    return grids[best];
}

}  // namespace gridpilot
