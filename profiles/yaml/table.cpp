#include "profiles/yaml/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "board/limits.hpp"
#include "board/text.hpp"

namespace gridpilot::yaml {
namespace {

constexpr std::array side_members{&Sides::left, &Sides::top, &Sides::right, &Sides::bottom};
constexpr std::array<std::string_view, side_members.size()> side_names{"left", "top", "right", "bottom"};

template <typename Number>
Number read_number(const Node& node, Range range, std::string_view kind) {
    const auto number =
        parse_number<Number>(std::string_view(node.text).substr(node.text.starts_with('+') ? 1 : 0));
    if (number && *number >= range.least && *number <= range.most) return *number;
    throw unfit(node, fmt::format("{} from {} to {}", kind, range.least, range.most));
}

}  // namespace

void read_value(const Node& node, bool& value, Range /*range*/) {
    const std::string word = folded(node.text);
    value = word == "true" || word == "yes" || word == "on";
    if (!value && word != "false" && word != "no" && word != "off") throw unfit(node, "true or false");
}

void read_value(const Node& node, int& value, Range range) {
    value = read_number<int>(node, range, "a whole number");
}

void read_value(const Node& node, double& value, Range range) {
    value = read_number<double>(node, range, "a number");
}

void read_value(const Node& node, std::chrono::milliseconds& value, Range range) {
    value = std::chrono::milliseconds(read_number<int>(node, range, "whole milliseconds"));
}

void read_value(const Node& node, std::string& value, Range /*range*/) {
    if (node.kind == Node::Kind::list || node.kind == Node::Kind::map) throw unfit(node, "text");
    value = node.text;
}

void read_value(const Node& node, Colour& value, Range /*range*/) {
    const std::string_view digits = std::string_view(node.text).substr(node.text.starts_with('#') ? 1 : 0);
    const auto rgb = parse_number<std::uint32_t>(digits, 16);
    if (!rgb || digits.size() != 6) throw unfit(node, "a colour such as \"#c0c0c0\"");
    value = {static_cast<std::uint8_t>(*rgb >> 16), static_cast<std::uint8_t>(*rgb >> 8),
             static_cast<std::uint8_t>(*rgb)};
}

void read_value(const Node& node, RealPoint& value, Range range) {
    if (node.kind != Node::Kind::list || node.items.size() != 2) throw unfit(node, "a pair such as [0.5, 1]");
    read_value(node.items[0], value.x, range);
    read_value(node.items[1], value.y, range);
}

void read_value(const Node& node, Size& value, Range /*range*/) {
    const auto size = parse_size(node.text);
    if (!size || std::max(size->width, size->height) > limits::board_side)
        throw unfit(node, fmt::format("a board size such as 30x16, at most {0}x{0}", limits::board_side));
    value = *size;
}

void read_value(const Node& node, Sides& value, Range /*range*/) {
    value = {};
    for (const Node& item : items_of(node))
        value.*side_members.at(read_choice(item, {side_names.begin(), side_names.end()})) = true;
}

void read_value(const Node& node, Key& value, Range /*range*/) {
    const auto key = parse_key(node.text);
    if (!key) throw unfit(node, "a key such as F2, n, Return, Space, Up or Ctrl+N");
    value = *key;
}

Node write_value(std::chrono::milliseconds value) {
    return scalar(std::to_string(value.count()));
}

Node write_value(const std::string& value) {
    return {.kind = Node::Kind::scalar, .text = value, .quoted = true};
}

Node write_value(Colour value) {
    return write_value(fmt::format("#{:02x}{:02x}{:02x}", value.red, value.green, value.blue));
}

Node write_value(RealPoint value) {
    return list({write_value(value.x), write_value(value.y)});
}

Node write_value(Size value) {
    return scalar(to_text(value));
}

Node write_value(Sides value) {
    Node sides = list();
    for (std::size_t i = 0; i < side_members.size(); ++i) {
        if (value.*side_members.at(i)) sides.items.push_back(scalar(std::string(side_names.at(i))));
    }
    return sides;
}

Node write_value(const Key& value) {
    return scalar(to_text(value));
}

std::size_t read_choice(const Node& node, const std::vector<std::string_view>& words) {
    if (node.kind != Node::Kind::scalar) throw unfit(node, "a word such as " + in_ticks(words.front()));
    const auto found = std::ranges::find(words, folded(node.text), folded);
    if (found != words.end()) return static_cast<std::size_t>(found - words.begin());
    throw Mistake(node.line, fmt::format("{} cannot be {}; {}", in_ticks(node.key), in_ticks(node.text),
                                         suggestion(node.text, words)));
}

std::span<const Node> items_of(const Node& node) {
    return node.kind == Node::Kind::list ? std::span(node.items) : std::span(&node, 1);
}

const std::vector<Node>& entries_of(const Node& node) {
    if (node.kind != Node::Kind::map && node.kind != Node::Kind::nothing)
        throw unfit(node, "keys with values");
    return node.items;
}

Field required(Field field) {
    field.needed = true;
    return field;
}

void read_fields(const Node& node, const Fields& fields) {
    Words keys;
    for (const Field& field : fields) keys.push_back(field.key);
    for (const Node& entry : entries_of(node)) {
        const auto field = std::ranges::find(fields, folded(entry.key), &Field::key);
        if (field == fields.end()) throw unknown_key(entry, keys);
        field->read(entry);
    }
    for (const Field& field : fields) {
        if (field.needed && node.find(field.key) == nullptr)
            throw Mistake(node.line, in_ticks(node.key) + " has no " + in_ticks(field.key) + "; add it");
    }
}

Node write_fields(const Fields& fields, const Fields& defaults) {
    Node written = map();
    for (std::size_t row = 0; row < fields.size(); ++row) {
        Node value = fields[row].write();
        if (fields[row].needed || !same_value(value, defaults[row].write()))
            written.add(fields[row].key, std::move(value));
    }
    return written;
}

}  // namespace gridpilot::yaml
