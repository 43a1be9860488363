#include "profiles/yaml/node.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <yaml-cpp/emitter.h>

#include <algorithm>

#include "board/grid.hpp"
#include "board/text.hpp"

namespace gridpilot::yaml {
namespace {

constexpr std::size_t longest_flow_value = 90;

/// What stands directly under the top-level keys gets a line each, so that lines can be added there.
constexpr int block_levels = 2;

void emit_to(YAML::Emitter& out, const Node& node, int block_levels_left) {
    if (node.kind == Node::Kind::nothing) {
        out << YAML::Null;
    } else if (node.kind == Node::Kind::scalar) {
        out << (node.quoted ? YAML::DoubleQuoted : YAML::Auto) << node.text;
    } else {
        const bool is_map = node.kind == Node::Kind::map;
        const bool stays_block = is_map && block_levels_left > 0 && !node.items.empty();
        if (!stays_block && (block_levels_left < 0 || emit_flow(node).size() <= longest_flow_value))
            out << YAML::Flow;
        out << (is_map ? YAML::BeginMap : YAML::BeginSeq);
        for (const Node& item : node.items) {
            if (is_map) out << item.key;
            emit_to(out, item, block_levels_left > 0 ? block_levels_left - 1 : block_levels_left);
        }
        out << (is_map ? YAML::EndMap : YAML::EndSeq);
    }
}

constexpr std::size_t longest_quotation = 60;

/// How many letters must be added, dropped, changed or swapped with a neighbour.
int slips_between(std::string_view a, std::string_view b) {
    const Size size{static_cast<int>(a.size()) + 1, static_cast<int>(b.size()) + 1};
    Grid<int> slips(size, 0);
    for (int j = 0; j < size.height; ++j) {
        for (int i = 0; i < size.width; ++i) {
            int& least = slips[{i, j}];
            least = std::max(i, j);
            if (i == 0 || j == 0) continue;
            least = std::min({slips[{i - 1, j}] + 1, slips[{i, j - 1}] + 1,
                              slips[{i - 1, j - 1}] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                least = std::min(least, slips[{i - 2, j - 2}] + 1);
        }
    }
    return slips[{size.width - 1, size.height - 1}];
}

}  // namespace

const Node* Node::find(std::string_view wanted) const {
    const auto found = std::ranges::find(items, wanted, [](const Node& item) { return folded(item.key); });
    return kind == Kind::map && found != items.end() ? &*found : nullptr;
}

void Node::add(std::string_view entry_key, Node value) {
    value.key = entry_key;
    items.push_back(std::move(value));
}

Node scalar(std::string text) {
    return {.kind = Node::Kind::scalar, .text = std::move(text)};
}

Node list(std::vector<Node> items) {
    return {.kind = Node::Kind::list, .items = std::move(items)};
}

Node map() {
    return {.kind = Node::Kind::map};
}

std::string folded(std::string_view word) {
    return replaced(lower_case(word), "-", "_");
}

bool same_value(const Node& a, const Node& b) {
    const auto same_item = [&](const Node& x, const Node& y) {
        return (a.kind != Node::Kind::map || x.key == y.key) && same_value(x, y);
    };
    return a.kind == b.kind && a.text == b.text && std::ranges::equal(a.items, b.items, same_item);
}

std::string emit(const Node& node) {
    YAML::Emitter out;
    emit_to(out, node, block_levels);
    return std::string(out.c_str()) + "\n";
}

std::string emit_flow(const Node& node) {
    YAML::Emitter out;
    emit_to(out, node, -1);
    return out.c_str();
}

std::string in_ticks(std::string_view text) {
    return fmt::format("`{}{}`", printable(text.substr(0, longest_quotation)),
                       text.size() > longest_quotation ? "..." : "");
}

std::string suggestion(std::string_view word, const std::vector<std::string_view>& choices) {
    const std::string typed = folded(word.substr(0, longest_quotation));
    const auto slips_to = [&](std::string_view choice) { return slips_between(typed, folded(choice)); };
    const auto nearest = std::ranges::min_element(choices, {}, slips_to);
    // About one slip in three letters still leaves a word that can be recognised.
    if (nearest != choices.end() &&
        slips_to(*nearest) <= static_cast<int>(std::max(typed.size(), nearest->size()) + 1) / 3)
        return fmt::format("did you mean {}?", in_ticks(*nearest));
    return printable(fmt::format("use one of {}", fmt::join(choices, ", ")));
}

Mistake unknown_key(const Node& entry, const std::vector<std::string_view>& keys) {
    return {entry.line, fmt::format("unknown key {}; {}", in_ticks(entry.key), suggestion(entry.key, keys))};
}

Mistake unfit(const Node& node, std::string_view expected) {
    const std::string wanted = fmt::format("{} takes {}", in_ticks(node.key), expected);
    if (node.kind == Node::Kind::nothing)
        return {node.line, wanted + " but has no value; mind that # starts a comment unless it is in quotes"};
    return {node.line, fmt::format("{}, not {}", wanted,
                                   in_ticks(node.kind == Node::Kind::scalar ? node.text : emit_flow(node)))};
}

}  // namespace gridpilot::yaml
