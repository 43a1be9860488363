#include "profiles/yaml/node.hpp"

#include <algorithm>

#include "board/text.hpp"

namespace gridpilot::yaml {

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

}  // namespace gridpilot::yaml
