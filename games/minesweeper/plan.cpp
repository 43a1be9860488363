#include "games/minesweeper/plan.hpp"

#include "board/text.hpp"

namespace gridpilot::minesweeper {

void to_json(Json& json, const Plan& plan) {
    json = {{"open", plan.open}, {"guess", plan.guess}};
    if (!plan.unflag.empty()) json["unflag"] = plan.unflag;
    if (!plan.flag.empty()) json["flag"] = plan.flag;
    if (!plan.chord.empty()) json["chord"] = plan.chord;
}

Plan plan_from(const JsonFields& fields) {
    const auto cells = [&](const char* name) { return fields.points(name).value_or(std::vector<Point>{}); };
    return {cells("unflag"), cells("flag"), cells("chord"), cells("open"), fields.flag("guess")};
}

std::string describe(const Plan& plan) {
    std::string text;
    const auto add = [&](const char* verb, const std::vector<Point>& cells) {
        if (!cells.empty()) text.append(text.empty() ? "" : "; ").append(verb).append(list_cells(cells));
    };
    add("unflag ", plan.unflag);
    add("flag ", plan.flag);
    add("chord ", plan.chord);
    add(plan.guess ? "guess " : "open ", plan.open);
    return text;
}

}  // namespace gridpilot::minesweeper
