#include "hints/watch/board_follower.hpp"

#include <spdlog/spdlog.h>

#include "play/game_module.hpp"
#include "vision/pixels.hpp"

namespace gridpilot {
namespace {

/// A profile that was made at first sight has only the looks of one picture. This one has those of both, if
/// that reads the picture as well.
Detection with_earlier_looks(const Detection& found, const Profile& earlier, const cv::Mat& image) {
    const auto profile = std::make_shared<Profile>(earlier);
    profile->looks.insert(profile->looks.end(), found.profile->looks.begin(), found.profile->looks.end());
    Detection both = found;
    both.profile = profile;
    return reader_for(both)->read(image).board == reader_for(found)->read(image).board ? both : found;
}

}  // namespace

BoardFollower::BoardFollower(Detection detection, Size window, std::span<const Profile> profiles,
                             Search search)
    : profiles_(profiles),
      search_(std::move(search)),
      seen_{.source = "the window", .game = detection.profile->game},
      window_(window) {
    adopt(std::move(detection));
}

void BoardFollower::adopt(Detection detection) {
    reader_ = reader_for(detection);
    seen_.profile = detection.profile;
    seen_.detection = std::move(detection);
    reading_ = {};
}

bool BoardFollower::read(const Frame& frame, std::optional<Point> pointer) {
    const bool is_resized = frame.pixels.size() != seen_.image.size();
    seen_.image = frame.pixels;
    Reading reading = reader_->read(frame.pixels);
    const std::optional<Point> cell = pointer ? detection().geometry.cell_at(*pointer) : std::nullopt;
    const bool changed = std::exchange(reading_, reading.board) != reading.board;
    if (changed) pointed_cell_ = cell;
    const Board& last = seen_.reading.board;
    std::erase_if(reading.misses, [&](const Miss& miss) {
        const bool is_near =
            cell && std::abs(miss.cell.x - cell->x) <= 1 && std::abs(miss.cell.y - cell->y) <= 1;
        if (!is_near || last.size() != reading_.size()) return false;
        reading.board[miss.cell] = last[miss.cell];
        return last[miss.cell] != Cell::unknown;
    });
    const bool is_new = changed || is_resized || reading.board != last;
    seen_.reading = std::move(reading);
    return is_new;
}

Board BoardFollower::clear_part() const {
    Board board = reading_;
    for (const Point cell : cells_showing(reading_, Cell::unknown))
        board.for_each_neighbour(cell, [&](Point near) { board[near] = Cell::unknown; });
    return board;
}

bool BoardFollower::is_lost() const {
    return bounds_of(seen_.image).size() != window_ || !has_few_unread(seen_);
}

/// A larger level may begin where the last one did, and then its corner reads as a whole board.
bool BoardFollower::seems_to_go_on() const {
    const auto check_occlusion = module_of(seen_.game).check_occlusion;
    if (check_occlusion == nullptr || search_.hints.board) return false;
    Detection now = detection();
    check_occlusion(seen_.image, now);
    return now.occluded_sides.any();
}

bool BoardFollower::wants_search() const {
    if (is_lost()) return true;
    return reading_ != searched_reading_ && (count_cells(reading_, Cell::unknown) > 0 || seems_to_go_on());
}

bool BoardFollower::search(const Frame& frame) {
    searched_reading_ = reading_;
    const Detections all = detect(frame.pixels, profiles_, search_);
    std::optional<Detection> found = all.best() ? all.best() : all.near_fit;
    const bool is_first_sight = std::ranges::count(profiles_, seen_.profile->name, &Profile::name) == 0;
    // A new game shows no number to go by, but the looks of the last one may fit it.
    if (!found && is_first_sight) found = detect_with(*seen_.profile, frame.pixels, search_.hints);
    if (!found || found->idle || found->profile->game != seen_.game) return false;

    const Board board = reader_for(*found)->read(frame.pixels).board;
    const bool is_resized = frame.client.size() != window_;
    const bool reads_more = count_cells(board, Cell::unknown) < count_cells(reading_, Cell::unknown);
    const bool is_larger =
        board.size().area() > reading_.size().area() && count_cells(board, Cell::unknown) == 0;
    // What shows beside a dialog is no new board.
    const bool is_part =
        board.size().area() < reading_.size().area() && found->cut_off != detection().cut_off;
    if (is_part || (!is_resized && !reads_more && !is_larger)) return false;
    if (is_first_sight && found->profile->name == seen_.profile->name &&
        count_cells(reading_, Cell::unknown) > 0)
        found = with_earlier_looks(*found, *seen_.profile, frame.pixels);
    spdlog::debug("The board is now {} cells at {}", to_text(board.size()),
                  to_text(found->geometry.bounds().origin()));
    window_ = frame.client.size();
    adopt(*std::move(found));
    return true;
}

}  // namespace gridpilot
