#include "calibration/board_search.hpp"

#include <algorithm>
#include <map>

#include "calibration/learner.hpp"
#include "play/detect.hpp"
#include "vision/fit/alignment.hpp"
#include "vision/learn/cell_clusters.hpp"

namespace gridpilot {
namespace {

/// Low for a grid that explains the labels with few looks.
int disorder_of(const cv::Mat& image, const Geometry& geometry, const Board& labels) {
    constexpr int cost_of_a_mixed_look = 8;
    CellClusters looks;
    const ClusterGrid clusters = looks.assign(image, geometry);
    std::map<LookId, std::map<Cell, int>> labels_by_look;
    for (const Point cell : clusters.points()) {
        if (labels[cell] != Cell::unknown) ++labels_by_look[clusters[cell]][labels[cell]];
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

int looks_on(const cv::Mat& image, const Geometry& geometry) {
    CellClusters looks;
    looks.assign(image, geometry);
    return looks.size();
}

}  // namespace

std::optional<Size> likelier_size(const cv::Mat& image, const Geometry& labelled, const SearchHints& hints) {
    const std::vector<GridProposal> grids = propose_grids(image, hints);
    if (grids.empty()) return std::nullopt;
    const Geometry& seen = grids.front().geometry;
    if (seen.cells() == labelled.cells() || seen.bounds().overlap(labelled.bounds()).empty())
        return std::nullopt;
    // Lines that belong to a board add few looks to it, and any others add many.
    const int by_labels = looks_on(image, labelled);
    const int by_locator = looks_on(image, seen);
    const bool labels_add_lines = labelled.cells().area() > seen.cells().area();
    const bool labels_stand = labels_add_lines ? by_labels <= by_locator + 1 : by_locator > by_labels + 2;
    return labels_stand ? std::nullopt : std::optional(seen.cells());
}

std::optional<Geometry> locate_new_board(const cv::Mat& image, const Profile& known,
                                         const std::optional<Board>& labels, SearchHints hints) {
    if (labels) hints.board = labels->size();
    std::vector<Geometry> grids;
    // The profile's own placing comes first, since that is how the new tiles will be compared.
    const auto detection = known.lacks_common_looks() ? std::nullopt : detect_with(known, image, hints);
    if (detection) grids.push_back(detection->geometry);
    if (const auto propose = learner_of(known.game).propose_boards) {
        for (Geometry& grid : propose(image, hints)) grids.push_back(std::move(grid));
    }
    for (const GridProposal& proposal : propose_grids(image, hints)) {
        const bool likeliest = grids.empty() && !known.looks.empty();
        grids.push_back(likeliest ? align_known_looks(image, proposal.geometry, known).geometry
                                  : proposal.geometry);
    }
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
