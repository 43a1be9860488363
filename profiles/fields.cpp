// The profile format, as tables. To add a field, add its row here and its line in docs/profiles.md.
#include "profiles/fields.hpp"

#include "board/text.hpp"

namespace gridpilot {

using yaml::Fields;
using yaml::Range;
using yaml::required;
using yaml::Words;

namespace {

constexpr Range share{0, 1};
constexpr Range multiple{0.01, 100};
constexpr Range cells_away{-300, 300};
constexpr Range up_to_a_minute{0, 60'000};

}  // namespace

// Looks

Fields fields_of(Stripe& stripe) {
    return {
        required({"sides", stripe.sides}),
        required({"colour", stripe.colour}),
        {"width", stripe.width, share},
    };
}

Fields fields_of(Figure& figure) {
    return {
        required({"face", figure.face}),       {"stripes", figure.stripes}, {"ink", figure.ink},
        {"size", figure.size, {0.01, 1}},      {"shape", figure.shape},     {"accent", figure.accent},
        {"accent_shape", figure.accent_shape},
    };
}

static std::string problem_with_shape(const std::vector<std::string>& shape) {
    constexpr std::size_t longest_side = 64;
    for (const std::string& row : shape) {
        if (std::max(row.size(), shape.size()) > longest_side)
            return "a `shape` is at most 64 by 64; use a tile instead";
        if (row.empty() || row.size() != shape.front().size())
            return "the rows of a `shape` must be equally long; check " + yaml::in_ticks(row);
        if (row.find_first_not_of(".0123456789#") != std::string::npos)
            return "a `shape` is drawn with `.`, digits and `#`; check " + yaml::in_ticks(row);
    }
    return "";
}

std::string problem_with(const Figure& figure) {
    constexpr std::size_t most_stripes = 32;
    if (figure.stripes.size() > most_stripes) return "a figure has at most 32 `stripes`; use a tile instead";
    if (!figure.shape.empty() && !figure.ink) return "a `shape` needs an `ink`; add its colour";
    if (figure.accent.has_value() == figure.accent_shape.empty())
        return "`accent` and `accent_shape` go together; give both";
    const std::string problem = problem_with_shape(figure.shape);
    return problem.empty() ? problem_with_shape(figure.accent_shape) : problem;
}

Fields fields_of(Tolerance& tolerance) {
    return {
        {"face", tolerance.face, multiple},
        {"rim", tolerance.rim, multiple},
        {"ink", tolerance.ink, multiple},
        {"shape", tolerance.shape, multiple},
    };
}

Fields fields_of(Counter& counter) {
    return {
        {"at", counter.corner.at, share},
        {"offset", counter.corner.offset, cells_away},
        required({"size", counter.size, {0.1, 100}}),
        {"fraction", counter.fraction},
    };
}

Fields fields_of(Region& region) {
    return {
        required({"at", region.at}),
        required({"size", region.size, {1, 1'000'000}}),
        {"board", region.board},
    };
}

// Rules

Words words_of(FirstClick /*rule*/) {
    return {first_click_words.begin(), first_click_words.end()};
}

Words words_of(Button /*button*/) {
    return {"left", "middle", "right"};
}

/// {9x9: 10, 16x16: 40}
void read_value(const yaml::Node& node, std::vector<StandardSize>& sizes, Range range) {
    sizes.clear();
    for (const yaml::Node& entry : yaml::entries_of(node)) {
        StandardSize& size = sizes.emplace_back();
        yaml::Node board = yaml::scalar(entry.key);
        board.key = node.key;
        board.line = entry.line;
        read_value(board, size.board, range);
        read_value(entry, size.mines, {1, size.board.area() - 1.0});
    }
}

yaml::Node write_value(const std::vector<StandardSize>& sizes) {
    yaml::Node written = yaml::map();
    for (const StandardSize& size : sizes) written.add(to_text(size.board), yaml::write_value(size.mines));
    return written;
}

Fields fields_of(MinesweeperRules& rules) {
    return {
        {"first_click", rules.first_click},
        {"sizes", rules.sizes},
        {"flags_to_win", rules.flags_to_win},
        {"flags_last", rules.flags_last},
        {"chord", rules.chord},
        {"shift_flags", rules.shift_flags},
        {"tutorial", rules.tutorial},
        {"end_card", rules.end_card},
        {"settle", rules.settle, up_to_a_minute},
        {"click_interval", rules.click_interval, up_to_a_minute},
        {"game_interval", rules.game_interval, up_to_a_minute},
        {"dialog_wait", rules.dialog_wait, up_to_a_minute},
    };
}

Fields fields_of(SteeringKeys& keys) {
    return {{"up", keys.up}, {"right", keys.right}, {"down", keys.down}, {"left", keys.left}};
}

Fields fields_of(IdleScreen& idle) {
    return {required({"ground", idle.ground}), required({"mark", idle.mark})};
}

Fields fields_of(KnownPlace& place) {
    constexpr Range pixels{1, 1'000'000};
    return {required({"cells", place.cells}),
            required({"at", place.at, {-1000, 1'000'000}}),
            required({"size", place.size, pixels}),
            required({"window", place.window, pixels}),
            {"title", place.title}};
}

Fields fields_of(SnakeGameRules& rules) {
    return {
        {"growth", rules.movement.growth, {1, 100}},
        {"wrap", rules.movement.wrap},
        {"tail_entry", rules.movement.tail_entry},
        {"spare_cells", rules.spare_cells, {0, 100}},
        {"late_food", rules.late_food},
        {"keys", rules.keys},
        {"queued_keys", rules.queued_keys},
        {"lag", rules.lag, {0, 3}},
        {"tick", rules.tick, {1, 10'000}},
        {"smooth", rules.smooth},
        {"lead", rules.lead, {0, 0.75}},
        {"by_colour", rules.by_colour},
        {"border", rules.border},
        {"chequers", rules.chequers},
        {"idle", rules.idle},
        {"place", rules.place},
    };
}

// Controls

Words words_of(ButtonLabel /*label*/) {
    return {"restart", "start", "level", "dismiss", "face", "arrow"};
}

Fields fields_of(ClickStep& click) {
    return {
        required({"at", click.place.at, share}),
        {"offset", click.place.offset, cells_away},
        {"label", click.label},
    };
}

/// A step is a map with exactly one of these keys.
struct StepKeys {
    std::optional<Key> key;
    std::optional<ClickStep> click;
    std::optional<std::chrono::milliseconds> wait;
};

Fields fields_of(StepKeys& step) {
    return {
        {"key", step.key},
        {"click", step.click},
        {"wait", step.wait, up_to_a_minute},
    };
}

void read_value(const yaml::Node& node, Step& step, Range range) {
    StepKeys given;
    if (node.kind == yaml::Node::Kind::map) read_value(node, given, range);
    if (node.items.size() != 1 || !(given.key || given.click || given.wait))
        throw yaml::unfit(node, "steps of one action each, such as [{key: F2}, {wait: 100}]");
    if (given.key) step = *given.key;
    if (given.click) step = ClickStep(*given.click);
    if (given.wait) step = WaitStep{*given.wait};
}

yaml::Node write_value(const Step& step) {
    StepKeys given;
    if (const auto* key = std::get_if<Key>(&step)) given.key = *key;
    if (const auto* click = std::get_if<ClickStep>(&step)) given.click = *click;
    if (const auto* wait = std::get_if<WaitStep>(&step)) given.wait = wait->length;
    return yaml::write_value(given);
}

Fields fields_of(Controls& controls) {
    return {
        {"start", controls.start},
        {"restart", controls.restart},
        {"dialog", controls.dialog},
        {"dialog_titles", controls.dialog_titles},
        {"message", controls.message},
        {"key_hold", controls.key_hold, {0, 1000}},
        {"click_hold", controls.click_hold, {0, 200}},
    };
}

// The whole profile

Fields settings_of(Profile& profile) {
    Fields fields{
        {"description", profile.description}, {"controls", profile.controls},
        {"counter", profile.counter},         {"region", profile.region},
        {"inset", profile.inset, {0, 0.45}},  {"frame", profile.frame},
        {"tolerance", profile.tolerance},
    };
    if (profile.game == Game::minesweeper) fields.insert(fields.begin() + 1, {"rules", profile.minesweeper});
    if (profile.game == Game::snake) fields.insert(fields.begin() + 1, {"rules", profile.snake});
    return fields;
}

Game read_game(const yaml::Node& node) {
    Words names;
    for (const Game& game : known_games()) names.push_back(game.name);
    return known_games()[yaml::read_choice(node, names)];
}

Figure read_figure(const yaml::Node& node) {
    Figure figure;
    read_value(node, figure, {});
    return figure;
}

yaml::Node write_figure(const Figure& figure) {
    return yaml::write_value(figure);
}

}  // namespace gridpilot
