#include "profiles/yaml/insert.hpp"

#include <algorithm>

#include "board/text.hpp"

namespace gridpilot::yaml {
namespace {

using Lines = std::vector<std::string>;

Lines lines_of(std::string_view text) {
    if (text.ends_with('\n')) text.remove_suffix(1);
    const auto parts = split(text, '\n');
    return {parts.begin(), parts.end()};
}

std::string joined(const Lines& lines, std::string_view prefix = "") {
    std::string text;
    for (const std::string& line : lines) text.append(prefix).append(line).append("\n");
    return text;
}

bool holds_value(std::string_view line) {
    const std::string_view words = trimmed(line);
    return !words.empty() && !words.starts_with('#') && words != "..." && words != "---";
}

/// A value and the lines that it takes, from 0, less the comments that lead on to what follows.
struct Span {
    Node* node;
    std::size_t first;
    std::size_t end;
};

Span span_at(Node& root, const Path& path, const Lines& lines) {
    Span span{&root, 0, lines.size()};
    for (const std::string& key : path) {
        std::vector<Node>& items = span.node->items;
        span.node =
            &*std::ranges::find(items, folded(key), [](const Node& item) { return folded(item.key); });
        span.first = std::min<std::size_t>(span.node->line - 1, span.end - 1);
        for (const Node& other : items) {
            if (other.line > span.node->line) span.end = std::min<std::size_t>(span.end, other.line - 1);
        }
    }
    while (span.end > span.first + 1 && !holds_value(lines[span.end - 1])) --span.end;
    return span;
}

void insert_lines(Lines& lines, std::size_t before, std::size_t indent, const std::string& text) {
    for (const std::string& line : lines_of(text))
        lines.insert(lines.begin() + static_cast<std::ptrdiff_t>(before++), std::string(indent, ' ') + line);
}

/// Moves the value to lines of its own, as the first item of a list. Returns the indent of the dash.
std::size_t open_as_list(Lines& lines, Span& span) {
    const std::size_t indent = span.node->column + 2;
    std::string& key_line = lines[span.first];
    const std::size_t value_start = std::min(key_line.find(':'), key_line.size() - 1) + 1;
    const std::string value(trimmed(key_line.substr(value_start)));
    if (holds_value(value)) {
        key_line.resize(value_start);
        insert_lines(lines, span.first + 1, indent, value);
        ++span.end;
    }
    std::size_t dash = std::string::npos;
    for (std::size_t i = span.first + 1; i < span.end; ++i) {
        const bool starts = dash == std::string::npos && holds_value(lines[i]);
        if (starts) dash = lines[i].find_first_not_of(' ');
        lines[i].insert(starts ? dash : 0, starts ? "- " : "  ");
    }
    return std::min(dash, indent + lines[span.end - 1].size());
}

/// The edited lines if they say what was meant.
std::string checked(const Lines& edited, const Node& meant, const std::string& old_text) {
    try {
        if (std::string text = joined(edited); same_value(parse(text), meant)) return text;
    } catch (const Mistake&) {
        // An edit that broke the syntax is given up like one that changed the meaning.
    }
    return emit(meant) + "\n# This file before gridpilot added to it:\n" + joined(lines_of(old_text), "# ");
}

/// Puts the text before the last closing bracket that is no part of a comment.
void insert_in_brackets(Lines& lines, const Span& span, const std::string& text) {
    std::string& last = lines[span.end - 1];
    const std::size_t bracket = last.find_last_of("]}", last.find(" #"));
    if (bracket != std::string::npos) last.insert(bracket, span.node->items.empty() ? text : ", " + text);
}

}  // namespace

std::string with_entry(const std::string& text, const Path& path, const Node& entry) {
    Node root = parse(text);
    Lines lines = lines_of(text);
    const Span span = span_at(root, path, lines);
    Node& parent = *span.node;
    if (parent.flow) {
        insert_in_brackets(lines, span, entry.key + ": " + emit_flow(entry));
    } else {
        const int indent = parent.items.empty() ? parent.column + 2 : parent.items.front().column;
        insert_lines(lines, span.end, indent, emit({.kind = Node::Kind::map, .items = {entry}}));
    }
    parent.kind = Node::Kind::map;
    parent.items.push_back(entry);
    return checked(lines, root, text);
}

std::string with_items(const std::string& text, const Path& path, const std::vector<Node>& items) {
    Node root = parse(text);
    Lines lines = lines_of(text);
    Span span = span_at(root, path, lines);
    Node& target = *span.node;
    std::size_t dash = 0;
    if (target.kind != Node::Kind::list) {
        dash = open_as_list(lines, span);
        target = {.kind = Node::Kind::list, .items = {target}, .key = target.key};
    } else if (!target.flow) {
        dash = std::max(0, target.items.front().column - 2);
    }
    for (const Node& item : items) {
        if (target.flow) {
            insert_in_brackets(lines, span, emit_flow(item));
        } else {
            insert_lines(lines, span.end++, dash, "- " + emit_flow(item));
        }
        target.items.push_back(item);
    }
    return checked(lines, root, text);
}

}  // namespace gridpilot::yaml
