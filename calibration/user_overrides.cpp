#include "calibration/user_overrides.hpp"

#include <fmt/format.h>

#include "board/error.hpp"
#include "board/text.hpp"
#include "vision/learn/buttons.hpp"

namespace gridpilot {

std::optional<Point> parse_pixel(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, ',');
    if (parts.size() != 2) return std::nullopt;
    const std::optional<int> x = parse_int(trimmed(parts[0]));
    const std::optional<int> y = parse_int(trimmed(parts[1]));
    if (!x || !y || *x < 0 || *y < 0) return std::nullopt;
    return Point{*x, *y};
}

std::optional<Action> restart_action(const std::optional<std::string>& text) {
    if (!text) return std::nullopt;
    if (const auto key = parse_key(*text)) return *key;
    if (const auto pixel = parse_pixel(*text)) return Click{*pixel};
    return std::nullopt;
}

Steps restart_steps(const std::optional<std::string>& text, const Geometry& geometry) {
    if (!text) return {};
    if (const auto key = parse_key(*text)) return {*key};
    if (const auto pixel = parse_pixel(*text)) return {ClickStep{anchor_of(*pixel, geometry)}};
    return {};
}

void check_mine_count(std::optional<int> mines, Size board) {
    if (!mines || *mines < board.area()) return;
    throw Error(ExitCode::bad_input,
                fmt::format("A {} board has no room for {} mines; check --mines.", to_text(board), *mines));
}

}  // namespace gridpilot
