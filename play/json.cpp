#include "play/json.hpp"

#include <cmath>

namespace gridpilot {

void to_json(Json& json, const Point& point) {
    json = Json::array({point.x, point.y});
}

void from_json(const Json& json, Point& point) {
    point = {json.at(0).get<int>(), json.at(1).get<int>()};
}

void to_json(Json& json, const Miss& miss) {
    json = {{"cell", miss.cell},
            {"nearest", miss.nearest == Cell::unknown ? Json() : Json(name_of(miss.nearest))},
            {"distance", rounded(miss.distance)}};
}

Json rounded(double value) {
    constexpr double largest_whole = 1e15;
    const double nearest = std::round(value * 1000) / 1000;
    const bool whole = nearest == std::floor(nearest) && std::abs(nearest) < largest_whole;
    return whole ? Json(static_cast<std::int64_t>(nearest)) : Json(nearest);
}

std::vector<std::string> side_names(const Sides& sides) {
    std::vector<std::string> names;
    if (sides.left) names.emplace_back("left");
    if (sides.top) names.emplace_back("top");
    if (sides.right) names.emplace_back("right");
    if (sides.bottom) names.emplace_back("bottom");
    return names;
}

std::string json_line(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace gridpilot
