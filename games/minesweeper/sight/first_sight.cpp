#include "games/minesweeper/sight/first_sight.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "board/text.hpp"
#include "games/minesweeper/boards.hpp"
#include "games/minesweeper/sight/blank_looks.hpp"
#include "games/minesweeper/sight/marked_looks.hpp"
#include "vision/pointer.hpp"

namespace gridpilot::minesweeper {
namespace {

bool is_digit(Cell kind) {
    return is_number(kind) && kind != Cell::zero;
}

/// Where a message or a picture lies on the board, the cells at its edge are partly hidden. Each then looks
/// like no other.
void doubt_beside_covers(SeenLooks& seen) {
    const auto is_unknown = [&](LookId look) { return seen.looks[look].kind == Cell::unknown; };
    const auto is_under_cover = [&](LookId look) {
        const std::vector<Point>& cells = seen.looks[look].cells;
        return is_unknown(look) && cells.size() == 1 && seen.grid.count_neighbours(cells[0], is_unknown) > 0;
    };
    std::vector<SeenLook*> doubted;
    const auto is_beside_cover = [&](Point cell) {
        return seen.grid.count_neighbours(cell, is_under_cover) > 0;
    };
    for (SeenLook& look : seen.looks) {
        if (std::ranges::all_of(look.cells, is_beside_cover)) doubted.push_back(&look);
    }
    for (SeenLook* look : doubted) look->kind = Cell::unknown;
}

/// To the network a solid patch that nearly fills a cell is its face, but it may hide a number.
void doubt_patched_zeros(SeenLooks& seen) {
    constexpr float solid = 50;  // Levels more than the usual zero's ink.
    const auto zeros_of = [](const SeenLook& look) {
        return look.kind == Cell::zero ? look.cells.size() : 0;
    };
    const float usual = std::ranges::max_element(seen.looks, {}, zeros_of)->features.strength;
    for (SeenLook& look : seen.looks) {
        if (zeros_of(look) == 1 && look.features.strength > usual + solid) look.kind = Cell::unknown;
    }
}

/// A mouse pointer gives a cell a look of its own, with black beside white, that may pass for any mark. Some
/// skins have such marks, and many such mines; on a black or white face any mark may be one.
void doubt_under_pointer(SeenLooks& seen, const cv::Mat& image, const Geometry& geometry) {
    SeenLook* outlined = nullptr;
    for (SeenLook& look : seen.looks) {
        const float face = luma_of(look.features.face);
        if (look.blank || look.kind == Cell::covered || look.kind == Cell::mine || face < 40 || face > 215 ||
            !shows_pointer(image, box_of(geometry, look.cells[0])))
            continue;
        if (outlined != nullptr || look.cells.size() > 1) return;
        outlined = &look;
    }
    if (outlined != nullptr) outlined->kind = Cell::unknown;
}

/// Each game has its own way to show, after a loss, which flags were wrong and which cells were safe. So a
/// closed cell must then look like most of its kind.
void doubt_marks_of_loss(SeenLooks& seen) {
    constexpr float restyled = 1;
    if (!seen.has(Cell::mine)) {
        for (SeenLook& look : seen.looks) {
            if (look.kind == Cell::wrong_flag) look.kind = Cell::unknown;
        }
        return;
    }
    for (const Cell kind : {Cell::covered, Cell::flag, Cell::question}) {
        const SeenLook usual = *std::ranges::max_element(
            seen.looks, {}, [&](const SeenLook& look) { return look.kind == kind ? look.cells.size() : 0; });
        std::vector<const SeenLook*> doubted;
        for (SeenLook& look : seen.looks) {
            if (look.kind != kind) continue;
            if (kind == Cell::question || distance(look.features, usual.features) > restyled) {
                look.kind = Cell::unknown;
                doubted.push_back(&look);
            }
        }
        // JPEG can fade such a sign.
        for (SeenLook& look : seen.looks) {
            const auto is_nearer = [&](const SeenLook* other) {
                return distance(look.features, other->features) < distance(look.features, usual.features);
            };
            if (look.kind == kind && std::ranges::any_of(doubted, is_nearer)) look.kind = Cell::unknown;
        }
    }
}

/// In a table or a puzzle, the cells with a digit are like those without.
bool open_cells_stand_out(const SeenLooks& seen) {
    constexpr float same_ground = 0.6F;
    int on_own_ground = 0;
    for (const SeenLook& look : seen.looks) {
        // A zero with a picture needs no ground of its own.
        if (!is_number(look.kind) || (look.blank && !look.bare)) continue;
        const bool shares_ground = std::ranges::any_of(seen.looks, [&](const SeenLook& other) {
            return other.kind == Cell::covered &&
                   ground_distance(look.features, other.features) < same_ground;
        });
        on_own_ground += (shares_ground ? -1 : 1) * static_cast<int>(look.cells.size());
    }
    return on_own_ground > 0;
}

/// Why the cells are no game, if they are not.
std::optional<std::string_view> objection_to(const SeenLooks& seen, const Board& board, int broken) {
    const auto digits = std::ranges::count_if(board, is_digit);
    const int unknown = count_cells(board, Cell::unknown);
    if (digits == 0) return "it has no numbers";
    if (count_open(board) + unknown == board.size().area()) return "it has no room for mines";
    // Only a game that is over has no covered cells. Else they have been taken for something else.
    if (!seen.has(Cell::covered) && 10 * unknown > board.size().area()) return "it has no covered cells";
    if (10 * broken > digits) return "its numbers break the rules";
    // A few digits fit by chance, but hardly all round an opening.
    const bool has_opening = count_cells(board, Cell::zero) > 0 && digits >= 8;
    if (has_opening ? 2 * unknown > board.size().area() : 2 * unknown > digits)
        return "too much of it is unknown";
    if (!open_cells_stand_out(seen)) return "its numbers lie on covered cells";
    return std::nullopt;
}

}  // namespace

std::optional<FirstSight> read_at_first_sight(const cv::Mat& image, const Geometry& geometry,
                                              Sides open_edges) {
    std::optional<SeenLooks> seen = see_looks(image, geometry);
    if (!seen) return std::nullopt;
    seen->open_edges = open_edges;
    label_plain_marks(*seen);
    label_blank_looks(*seen);
    const int broken = label_other_marks(*seen);
    doubt_beside_covers(*seen);
    doubt_patched_zeros(*seen);
    doubt_under_pointer(*seen, image, geometry);
    doubt_marks_of_loss(*seen);
    FirstSight sight{seen->board(), {.name = "unknown", .description = "Read at first sight"}};
    if (const auto objection = objection_to(*seen, sight.board, broken)) {
        spdlog::debug("No Minesweeper at {}, {} cells: {}", to_text(geometry.bounds().origin()),
                      to_text(geometry.cells()), *objection);
        return std::nullopt;
    }
    for (const SeenLook& look : seen->looks)
        sight.profile.looks.push_back({.cell = look.kind, .tile = look.tile});
    return sight;
}

}  // namespace gridpilot::minesweeper
