#include "tests/scoring/report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "board/grid_text.hpp"
#include "board/text.hpp"

namespace gridpilot::testing {
namespace {

struct TableRow {
    std::string name;
    std::array<int, 5> verdicts{};
    std::array<int, 3> cells{};
    int failures = 0;
};

/// Cases with the same `row_name` add up; those with an empty one are left out.
std::string score_table(std::string_view title, std::span<const ScoredCase> cases, const auto& row_name) {
    std::vector<TableRow> rows;
    for (const ScoredCase& each : cases) {
        const std::string name = row_name(each);
        if (name.empty()) continue;
        auto row = std::ranges::find(rows, name, &TableRow::name);
        if (row == rows.end()) row = rows.insert(row, {name});
        ++row->verdicts.at(static_cast<std::size_t>(each.grade.verdict));
        row->cells[0] += each.grade.exact_cells;
        row->cells[1] += each.grade.unread_cells;
        row->cells[2] += each.grade.wrong_cells;
        row->failures += each.fails() ? 1 : 0;
    }
    std::string text = fmt::format(
        "{:34}    exact   unread    wrong no board bad size |    cells   unread    wrong | failing\n", title);
    for (const TableRow& row : rows) {
        text += fmt::format("{:34}{:9} |{:9} |{:8}\n", row.name, fmt::join(row.verdicts, ""),
                            fmt::join(row.cells, ""), row.failures);
    }
    return text + "\n";
}

std::string result_text(const ReadResult& result) {
    if (!result.refusal.empty()) return result.refusal;
    const Rect& box = result.bounds;
    const Sides& cut = result.cut_off;
    return fmt::format("{} {} at {},{},{},{} cut {:d}{:d}{:d}{:d} mines {} {}", result.profile,
                       to_text(result.board.size()), box.x, box.y, box.width, box.height, cut.left, cut.top,
                       cut.right, cut.bottom, result.mines ? std::to_string(*result.mines) : "?",
                       fmt::join(to_rows(result.board), "/"));
}

}  // namespace

std::string score_tables(std::span<const ScoredCase> cases) {
    std::string text;
    for (const bool in_range : {true, false}) {
        const std::string range = in_range ? "in range" : "past the range";
        text += score_table("Skin, " + range, cases, [&](const ScoredCase& each) {
            return each.in_range == in_range ? each.skin : "";
        });
        text += score_table("Distortion, " + range, cases, [&](const ScoredCase& each) {
            return each.in_range == in_range ? each.distortion : "";
        });
    }
    return text + score_table("All", cases, [](const ScoredCase& each) {
               return each.in_range ? "in range" : "past the range";
           });
}

std::string failure_lines(std::span<const ScoredCase> cases) {
    std::string text;
    for (const ScoredCase& each : cases) {
        if (each.fails())
            text += fmt::format("{} | {} | {}\n", each.picture, each.distortion, each.grade.fault);
    }
    return text;
}

std::string result_lines(std::span<const ScoredCase> cases) {
    std::string text;
    for (const ScoredCase& each : cases)
        text += fmt::format("{} | {} | {}\n", each.picture, each.distortion, result_text(each.result));
    return text;
}

std::string signature_of(std::span<const ScoredCase> cases) {
    std::uint64_t hash = 0xCBF29CE484222325;  // FNV-1a: std::hash differs between libraries.
    for (const unsigned char byte : result_lines(cases)) hash = (hash ^ byte) * 0x100000001B3;
    return fmt::format("{:016x}", hash);
}

}  // namespace gridpilot::testing
