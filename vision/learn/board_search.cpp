#include "vision/learn/board_search.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "vision/fit/alignment.hpp"
#include "vision/fit/probes.hpp"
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

int looks_on(const cv::Mat& image, const Geometry& geometry) {
    LookBook looks;
    looks.enter(image, geometry);
    return looks.size();
}

double share_well_known(const cv::Mat& image, const Sighting& sighting, const Classifier& classifier) {
    constexpr float close = 0.6F;
    const Size size = sighting.geometry.cells();
    int known = 0;
    for (const Point cell : points_in(size)) {
        const Sample sample = sample_box(image, box_of(sighting.geometry, cell, sighting.profile->inset));
        const Match match = classifier.classify(appearance_of(sample));
        if (match.cell != Cell::unknown && match.distance <= close) ++known;
    }
    return static_cast<double>(known) / size.area();
}

}  // namespace

bool lacks_common_looks(const Profile& profile) {
    const auto is_missing = [&](Cell kind) {
        return std::ranges::count(profile.looks, kind, &Look::cell) == 0;
    };
    return profile.game == Game::minesweeper &&
           std::ranges::any_of(std::array{Cell::covered, Cell::zero, Cell::one, Cell::two}, is_missing);
}

std::optional<Sighting> sight_partly_learnt(const cv::Mat& image, std::span<const Profile> profiles,
                                            const SearchHints& hints) {
    constexpr double least_share = 0.02;
    const auto is_own = [](const Profile& profile) {
        return profile.game == Game::minesweeper && !profile.folder.empty();
    };
    if (std::ranges::none_of(profiles, is_own)) return std::nullopt;
    const std::vector<GridProposal> grids = propose_grids(image, hints);
    if (grids.empty()) return std::nullopt;
    const Geometry& grid = grids.front().geometry;
    const std::vector<Point> probes = with_other_looks(image, grid, evenly_spread_cells(grid.cells()));

    std::optional<Sighting> best;
    for (const Profile& profile : profiles) {
        if (!is_own(profile)) continue;
        const Classifier classifier(profile);
        for (const Geometry& placed : {grid, align(image, grid, probes, classifier, profile.inset)}) {
            Sighting sighting{.profile = &profile, .geometry = placed};
            sighting.score = share_well_known(image, sighting, classifier);
            if (sighting.score > (best ? best->score : least_share)) best = sighting;
        }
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
    const int by_sight = looks_on(image, seen);
    const bool labels_add_lines = labelled.cells().area() > seen.cells().area();
    const bool labels_stand = labels_add_lines ? by_labels <= by_sight + 1 : by_sight > by_labels + 2;
    return labels_stand ? std::nullopt : std::optional(seen.cells());
}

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
    const auto sighting = lacks_common_looks(known) ? std::nullopt : sight_with(known, image, hints);
    if (sighting) grids.push_back(sighting->geometry);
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
