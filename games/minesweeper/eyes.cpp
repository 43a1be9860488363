#include "games/minesweeper/eyes.hpp"

#include <spdlog/spdlog.h>

#include "board/grid_text.hpp"
#include "board/text.hpp"
#include "games/minesweeper/new_looks.hpp"
#include "vision/ocr/counter_reader.hpp"

namespace gridpilot::minesweeper {
namespace {

Rect box_around(const Rect& a, const Rect& b) {
    const int left = std::min(a.x, b.x);
    const int top = std::min(a.y, b.y);
    return {left, top, std::max(a.right(), b.right()) - left, std::max(a.bottom(), b.bottom()) - top};
}

}  // namespace

Eyes::Eyes(const Stage& stage, const Detection& detection, const SearchHints& hints)
    : stage_(stage), hints_(hints), reader_(detection), board_(detection.geometry.cells(), Cell::unknown) {}

bool Eyes::glance() {
    if (!grab()) return false;
    read();
    return true;
}

bool Eyes::grab() {
    if (auto recorded = stage_.log.next_detection()) {
        recorded->profile = detection().profile;  // With any looks that were worked out since the start.
        reader_ = BoardReader(std::move(*recorded));
    }
    std::optional<Frame> frame = stage_.source.grab();
    if (!frame) return false;
    frame_ = std::move(*frame);
    if (stage_.recorded) searched_size_ = frame_.client.size();
    last_look_ = stage_.clock.now();
    return true;
}

void Eyes::read() {
    reading_ = &reader_.read(frame_.pixels);
    const std::optional<Board> masked = stage_.log.masked_reading();
    const Board& board = masked ? *masked : reading_->board;
    if (board == board_) return;
    board_ = board;
    last_change_ = last_look_;
    std::erase_if(unsolved_,
                  [&](Point cell) { return !board_.contains(cell) || board_[cell] != Cell::unknown; });
    if (spdlog::should_log(spdlog::level::trace)) spdlog::trace("Read:\n{}", to_text(board_));
}

void Eyes::work_out_unread(std::span<const Point> clicked) {
    if (resized() || count_cells(board_, Cell::unknown) == 0) return;
    std::vector<Point> opened = unsolved_;
    opened.insert(opened.end(), clicked.begin(), clicked.end());
    const std::optional<NewLooks> found = work_out_looks(frame_.pixels, detection(), board_, opened);
    if (!found) return;
    if (unsolved_.empty() && !found->unsolved.empty() && !stage_.recorded) {
        spdlog::warn("The number at {} is new, and play goes on without it; {}.", to_text(found->unsolved[0]),
                     save_unread_cell(frame_.pixels, detection(), found->unsolved[0]));
    }
    unsolved_ = found->unsolved;
    if (found->solved.empty()) return;

    Profile& grown = grown_profiles_.emplace_back(*detection().profile);
    for (const Look& look : found->solved) {
        spdlog::info("By the rules, a new look is the number {}.", name_of(look.cell));
        grown.looks.push_back(look);
    }
    Detection with_new_looks = detection();
    with_new_looks.profile = &grown;
    reader_ = BoardReader(with_new_looks);
    read();
}

bool Eyes::find_again(bool any_size) {
    stage_.source.watch_only(std::nullopt);
    if (!grab()) return false;
    const std::optional<Detection> found = search(any_size);
    if (found) {
        if (found->geometry != detection().geometry) {
            spdlog::debug("The board is now {} cells at {}", to_text(found->geometry.cells()),
                          to_text(found->geometry.bounds().origin()));
        }
        reader_ = BoardReader(*found);
    }
    searched_size_ = frame_.client.size();
    read();
    watch_board();
    return found.has_value();
}

std::optional<Detection> Eyes::search(bool any_size) const {
    // The user's region comes first, but the board may have moved out of it.
    std::vector<SearchHints> tries{hints_};
    if (hints_.region) tries.emplace_back();
    for (const SearchHints& hints : tries) {
        for (const Detection& found : find_boards(frame_.pixels, {detection().profile, 1}, hints)) {
            const bool may_resize = any_size && (hints.region || !hints_.region);
            if (!found.hidden.any() && (may_resize || found.geometry.cells() == board_.size())) return found;
        }
    }
    return std::nullopt;
}

void Eyes::watch_board() {
    const Geometry& geometry = detection().geometry;
    const Rect cells = geometry.bounds().grown(static_cast<int>(geometry.pitch().x));
    const Rect wanted = box_around(cells, counter_box(detection()).value_or(cells));
    stage_.source.watch_only(wanted.overlap({0, 0, frame_.pixels.cols, frame_.pixels.rows}));
}

}  // namespace gridpilot::minesweeper
