#include "play/detect.hpp"

#include <spdlog/spdlog.h>
#include <algorithm>
#include <utility>

#include "board/text.hpp"
#include "play/game_module.hpp"
#include "vision/pixels.hpp"
#include "vision/template_reader.hpp"

namespace gridpilot {
namespace {

bool has_unread_cells(const Detection& detection, const cv::Mat& image) {
    return !reader_for(detection)->read(image).misses.empty();
}

/// Games rank in the order of their list, unless a later one's board is what an earlier one could not read.
void insert_by_rank(Detection found, const cv::Mat& image, std::vector<Detection>& ranked) {
    const auto misread = std::ranges::find_if(ranked, [&](const Detection& earlier) {
        return earlier.profile->game != found.profile->game &&
               !earlier.geometry.bounds().overlap(found.geometry.bounds()).empty() &&
               has_unread_cells(earlier, image);
    });
    ranked.insert(misread, std::move(found));
}

void add_weak_detection(const cv::Mat& image, std::span<const Profile> profiles, const Search& search,
                        Detections& found) {
    std::optional<Detection> best;
    for (const GameModule* game : game_modules()) {
        if (!game->detect_weakly) continue;
        const auto weak =
            game->detect_weakly(image, profiles, search, found.boards.empty() ? nullptr : &found.boards[0]);
        if (!weak) continue;
        const Detection& board = weak->detection;
        if (!weak->plausible) {
            found.nearest_miss = board;
            found.rejected.push_back(
                {board.profile->name, board.geometry.bounds(), "too few of its cells are known"});
        } else if (!best || board.score > best->score) {
            best = board;
        }
    }
    if (!best) return;
    found.weak = found.boards.empty();
    found.boards.insert(found.boards.begin(), *best);
}

/// The user has said how far the board goes, so signs that it goes further are only worth a warning.
void accept_given_size(Detection& board) {
    const auto add_to = [hidden = std::exchange(board.occluded_sides, {})](Sides& sides) {
        sides = {sides.left || hidden.left, sides.top || hidden.top, sides.right || hidden.right,
                 sides.bottom || hidden.bottom};
    };
    add_to(board.cut_off);
    add_to(board.stops_short);
}

/// Whether two detections are readings of one thing, rather than boards in windows that overlap.
bool is_same_board(const Detection& a, const Detection& b) {
    const Rect first = a.geometry.bounds();
    const Rect second = b.geometry.bounds();
    const int shared = first.overlap(second).size().area();
    // What shows of a board round the corner of a window is two rectangles.
    const bool both_hidden = a.occluded_sides.any() && b.occluded_sides.any();
    if (both_hidden || a.profile->game != b.profile->game) return shared > 0;
    return 2 * shared > std::min(first.size().area(), second.size().area());
}

/// Gives the board the regions that would choose the others.
void note_other_boards(const cv::Mat& image, std::span<const Detection> all, Detection& board) {
    std::vector<const Detection*> known{&board};
    for (const Detection& other : all) {
        const auto is_other = [&](const Detection* seen) { return is_same_board(*seen, other); };
        if (other.idle || std::ranges::any_of(known, is_other)) continue;
        known.push_back(&other);
        board.other_boards.push_back(
            part_within(image, other.geometry.bounds().grown(cvRound(other.geometry.pitch().x / 2))));
    }
}

/// If the best board is partly hidden by the window of a whole one, that one is meant.
void bring_front_board_first(const cv::Mat& image, std::vector<Detection>& boards) {
    if (boards.size() < 2) return;
    const Detection& rear = boards.front();
    const auto is_in_front = [&](const Detection& board) {
        constexpr double window_reach = 5;  // In cells: a frame, a header and a menu.
        const Rect window = board.geometry.bounds().grown(cvRound(window_reach * board.geometry.pitch().y));
        // What shows of the rear board on the far side of a cover has its look, and an odd size.
        const bool is_its_own = board.profile->name != rear.profile->name ||
                                std::ranges::count(board.profile->minesweeper.sizes, board.geometry.cells(),
                                                   &StandardSize::board) > 0;
        return is_its_own && !board.occluded_sides.any() && !board.cut_off.any() &&
               !is_same_board(board, rear) && !window.overlap(rear.geometry.bounds()).empty() &&
               !has_unread_cells(board, image);
    };
    const auto front = std::find_if(boards.begin() + 1, boards.end(), is_in_front);
    if (front == boards.end()) return;
    const bool overlaps = !front->geometry.bounds().overlap(rear.geometry.bounds()).empty();
    if (rear.occluded_sides.any() || (overlaps && has_unread_cells(rear, image)))
        std::rotate(boards.begin(), front, front + 1);
}

/// Whether a board that was read at first sight says more than a profile's reading of it, and nothing else.
bool completes(const Detection& sighted, const Detection& known, const cv::Mat& image) {
    const Board own = reader_for(sighted)->read(image).board;
    if (known.profile->game != sighted.profile->game) return count_cells(own, Cell::unknown) == 0;
    const Board other = reader_for(known)->read(image).board;
    if (own.size() != other.size()) return false;
    const auto differs = [&](Point cell) { return other[cell] != Cell::unknown && other[cell] != own[cell]; };
    return own != other && own.points_where(differs).empty();
}

/// It takes the place of a near fit, but of a profile that is proved only to fill in unread cells.
void try_first_sight(const cv::Mat& image, const Search& search, Detections& found,
                     std::span<const Detection> near_fits) {
    const Detection* known = found.boards.empty() || found.boards[0].idle ? nullptr : found.boards.data();
    if (known != nullptr && known->near_fit) known = nullptr;
    if (known != nullptr && (known->occluded_sides.any() || !has_unread_cells(*known, image))) return;
    for (const GameModule* game : game_modules()) {
        if (!game->detect_unknown) continue;
        std::vector<Detection> boards = game->detect_unknown(image, search.hints);
        if (boards.empty() || (known != nullptr && !completes(boards[0], *known, image))) continue;
        if (known == nullptr && !near_fits.empty() && has_unread_cells(boards[0], image) &&
            completes(near_fits[0], boards[0], image))
            continue;
        for (Detection& board : boards) {
            if (search.hints.board) accept_given_size(board);
        }
        if (known == nullptr) found.weak = true;
        found.boards.insert(found.boards.begin(), boards.begin(), boards.end());
        return;
    }
}

Detections search_picture(const cv::Mat& image, std::span<const Profile> profiles, const Search& search) {
    assert(image.type() == CV_8UC4);
    Detections found;
    std::vector<Detection> near_fits;
    for (const GameModule* game : game_modules()) {
        if (std::ranges::count(profiles, game->game, &Profile::game) == 0) continue;
        Candidates candidates = game->detect(image, profiles, search.hints);
        std::ranges::move(candidates.rejected, std::back_inserter(found.rejected));
        for (Detection& board : candidates.boards) {
            if (game->check_occlusion) game->check_occlusion(image, board);
            if (search.hints.board) accept_given_size(board);
            // A board that is partly hidden may fit poorly for that reason alone.
            if (board.near_fit && !board.occluded_sides.any()) {
                found.rejected.push_back(
                    {board.profile->name, board.geometry.bounds(), "the profile only nearly fits it"});
                near_fits.push_back(std::move(board));
            } else {
                insert_by_rank(std::move(board), image, found.boards);
            }
        }
    }
    bring_front_board_first(image, found.boards);
    if (search.lenient) add_weak_detection(image, profiles, search, found);
    if (search.first_sight) try_first_sight(image, search, found, near_fits);

    std::vector<Detection> all = found.boards;
    all.insert(all.end(), near_fits.begin(), near_fits.end());
    for (Detection& board : found.boards) note_other_boards(image, all, board);
    if (!near_fits.empty()) note_other_boards(image, all, found.near_fit.emplace(near_fits.front()));

    if (!found.boards.empty() && found.boards[0].occluded_sides.any()) found.occluded = found.boards[0];
    std::erase_if(found.boards, [&](const Detection& board) {
        if (board.occluded_sides.any())
            found.rejected.push_back(
                {board.profile->name, board.geometry.bounds(), "something hides an edge of it"});
        return board.occluded_sides.any();
    });
    for (const Rejection& rejection : found.rejected) {
        spdlog::debug("No board of {} at {}, {} pixels: {}", printable(rejection.profile),
                      to_text(rejection.place.origin()), to_text(rejection.place.size()), rejection.reason);
    }
    return found;
}

SearchHints hints_of(const Region& region) {
    return {Rect{cvRound(region.at.x), cvRound(region.at.y), cvRound(region.size.x), cvRound(region.size.y)},
            region.board};
}

}  // namespace

// A profile's region may be that of another level, or of a window that has since been resized.
Detections detect(const cv::Mat& image, std::span<const Profile> profiles, const Search& search) {
    Detections found = search_picture(image, profiles, search);
    if (search.hints.region || search.hints.board) return found;
    for (const Profile& profile : profiles) {
        const SearchHints hints = profile.region ? hints_of(*profile.region) : SearchHints{};
        if (!hints.region || part_within(image, hints.region).empty()) continue;
        Detections there = search_picture(image, {&profile, 1}, {hints});
        const std::optional<Detection> own = there.best();
        if (!own || own->stops_short.any()) continue;
        const std::optional<Detection> other = found.best();
        const bool is_its_level = other && is_same_board(*own, *other) && !has_unread_cells(*other, image) &&
                                  other->geometry.cells().area() > own->geometry.cells().area();
        if (!is_its_level && (!other || !has_unread_cells(*own, image))) return there;
    }
    return found;
}

std::optional<Detection> detect_with(const Profile& profile, const cv::Mat& image, const SearchHints& hints) {
    return profile.looks.empty() ? std::nullopt : detect(image, {&profile, 1}, {hints}).best();
}

void require_region_within(const cv::Mat& image, std::string_view source, const SearchHints& hints) {
    if (part_within(image, hints.region).empty()) {
        throw Error(ExitCode::bad_input,
                    fmt::format("The region lies outside {}, which is {} pixels; check --region.", source,
                                to_text(bounds_of(image).size())));
    }
}

Detection detect_in_image(const cv::Mat& image, std::string_view source, std::span<const Profile> profiles,
                          const SearchHints& hints, bool first_sight) {
    require_region_within(image, source, hints);
    const Detections found =
        detect(image, profiles, {.hints = hints, .lenient = true, .first_sight = first_sight});
    const std::optional<Detection> best = found.best();
    if (best && !best->idle) return *best;
    if (found.near_fit && !found.occluded) return *found.near_fit;
    if (best) require_cells(*best, source);
    if (found.nearest_miss && has_unread_cells(*found.nearest_miss, image)) return *found.nearest_miss;
    if (found.occluded) throw occluded_board_error(source);
    throw Error(
        ExitCode::no_board,
        fmt::format(
            "No board was found in {}; give its place with --region and its size with --board, or {}.",
            source, advice_for_no_board(profiles)));
}

void require_cells(const Detection& detection, std::string_view source) {
    if (!detection.idle) return;
    throw Error(
        ExitCode::no_board,
        fmt::format("No board was found in {}, only what may be a start or end screen of {}; start a game.",
                    source, printable(detection.profile->name)));
}

std::unique_ptr<BoardReader> reader_for(const Detection& detection) {
    const auto make_reader = module_of(detection.profile->game).make_reader;
    return make_reader ? make_reader(detection) : std::make_unique<TemplateReader>(detection);
}

Error occluded_board_error(std::string_view source) {
    return {
        ExitCode::no_board,
        fmt::format("Part of the board in {} is hidden; uncover all of it, or give its place with --region "
                    "and its size with --board.",
                    source)};
}

Error near_fit_error(const Detection& near_fit, std::string_view source) {
    return {ExitCode::no_board, fmt::format("No board was found in {}, only something a little like `{}`; "
                                            "run `gridpilot play --learn` or `gridpilot calibrate` "
                                            "to teach its look, or give --profile {} if it is that game.",
                                            source, near_fit.profile->name, near_fit.profile->name)};
}

std::string advice_for_no_board(std::span<const Profile> profiles) {
    if (profiles.size() == 1) {
        return fmt::format("check that it has the look of the profile `{}`", printable(profiles[0].name));
    }
    return "for a look that gridpilot does not know, run `gridpilot play --learn` or `gridpilot calibrate`";
}

}  // namespace gridpilot
