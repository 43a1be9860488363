#include "profiles/yaml/node.hpp"

#include <yaml-cpp/emitter.h>

#include <algorithm>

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

}  // namespace gridpilot::yaml
