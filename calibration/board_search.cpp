#include "calibration/board_search.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "games/snake/vision/detector.hpp"
#include "games/snake/vision/plain_boards.hpp"
#include "vision/fit/probes.hpp"
#include "vision/learn/cell_clusters.hpp"

namespace gridpilot {
namespace {

constexpr double least_gain = 0.01;

/// Low for a grid that explains the labels with few looks.
int disorder_of(const cv::Mat& image, const Geometry& geometry, const Board& labels) {
    constexpr int cost_of_a_mixed_look = 8;
    CellClusters looks;
    const ClusterGrid clusters = looks.enter(image, geometry);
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
    looks.enter(image, geometry);
    return looks.size();
}

/// From 0 to 1. Unlike `fit_of`, it gives nothing for cells that are only somewhat like a look.
double close_fit_of(const Classifier& classifier, const std::vector<CellFeatures>& cells) {
    constexpr float close = 0.7F;
    double sum = 0;
    for (const CellFeatures& cell : cells)
        sum += std::max(0.0F, 1 - classifier.classify(cell).distance / close);
    return sum / static_cast<double>(cells.size());
}

/// Moves a grid by a pixel or two, to where the looks that the profile does know fit best.
Detection placed_for(const Profile& profile, const cv::Mat& image, const Geometry& grid) {
    constexpr std::array shifts{0.0, -0.5, 0.5, -1.0, 1.0, -2.0, 2.0};
    const std::vector<Point> probes = with_other_looks(image, grid, evenly_spread_cells(grid.cells()));
    const Classifier classifier(profile);
    Detection best{.profile = &profile, .geometry = grid};
    for (const double y : shifts) {
        for (const double x : shifts) {
            const Geometry moved = grid.shifted({x, y});
            const double fit = close_fit_of(classifier, features_at(image, moved, probes, profile.inset));
            if (fit > best.score + least_gain) best = {.profile = &profile, .geometry = moved, .score = fit};
        }
    }
    return best;
}

}  // namespace

bool lacks_common_looks(const Profile& profile) {
    const auto is_missing = [&](Cell kind) {
        return std::ranges::count(profile.looks, kind, &Look::cell) == 0;
    };
    return profile.game == Game::minesweeper &&
           std::ranges::any_of(std::array{Cell::covered, Cell::zero, Cell::one, Cell::two}, is_missing);
}

std::optional<Detection> detect_partly_learnt(const cv::Mat& image, std::span<const Profile> profiles,
                                              const SearchHints& hints) {
    const auto is_own = [](const Profile& profile) {
        return profile.game == Game::minesweeper && !profile.folder.empty();
    };
    if (std::ranges::none_of(profiles, is_own)) return std::nullopt;
    const std::vector<GridProposal> grids = propose_grids(image, hints);
    if (grids.empty()) return std::nullopt;

    std::optional<Detection> best;
    for (const Profile& profile : profiles) {
        if (!is_own(profile)) continue;
        const Detection detection = placed_for(profile, image, grids.front().geometry);
        // A profile from a new board shares no look with a won one, and may still be the one that was asked
        // for.
        const bool stands_alone = profiles.size() == 1 && lacks_common_looks(profile);
        if (stands_alone || detection.score > (best ? best->score : 0)) best = detection;
    }
    return best;
}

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

std::optional<Detection> detect_with(const Profile& profile, const cv::Mat& image, const SearchHints& hints) {
    if (profile.looks.empty()) return std::nullopt;
    const std::vector<Detection> found = profile.game == Game::snake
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
    const auto detection = lacks_common_looks(known) ? std::nullopt : detect_with(known, image, hints);
    if (detection) grids.push_back(detection->geometry);
    if (known.game == Game::snake) {
        for (Geometry& grid : propose_plain_boards(image, hints)) grids.push_back(std::move(grid));
    }
    for (const GridProposal& proposal : propose_grids(image, hints)) {
        const bool likeliest = grids.empty() && !known.looks.empty();
        grids.push_back(likeliest ? placed_for(known, image, proposal.geometry).geometry : proposal.geometry);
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
