#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <sstream>

#include "board/text.hpp"
#include "profiles/yaml/node.hpp"

namespace gridpilot::yaml {
namespace {

// A real profile nests seven deep and weighs about 100 kB.
constexpr std::size_t deepest_nesting = 16;
constexpr std::size_t heaviest_tree = std::size_t{8} << 20;
constexpr std::size_t longest_key = 100;
constexpr int most_flow_marks = 50'000;

constexpr const char* too_deep =
    "values are nested deeper than any profile needs; check the brackets and indents";
constexpr const char* too_much = "the file holds more values or aliases than any profile needs; remove some";

/// yaml-cpp scans a whole bracketed value before it reports any of it, at a hundred bytes a mark.
void check_flow_marks(std::string_view text) {
    int line = 1;
    int marks = 0;
    int commas = 0;
    for (const char c : text) {
        if (c == '\n') ++line;
        if (c == ',') ++commas;
        if ((c == '[' || c == '{' || c == ',') && ++marks > most_flow_marks)
            throw Mistake(line, commas == 0 ? too_deep : too_much);
    }
}

Mistake syntax_mistake(const YAML::Exception& failure, std::string_view text) {
    const int line = std::max(1, failure.mark.line + 1);
    const std::size_t tab = text.find("\n\t");
    const auto tab_line = static_cast<int>(std::ranges::count(text.substr(0, tab), '\n')) + 2;
    if (tab != std::string_view::npos && tab_line <= line)
        return {tab_line, "YAML cannot be indented with tabs; use spaces"};
    return {line, "this is not valid YAML (" + printable(failure.msg) +
                      "); check the brackets, quotes and indents"};
}

/// Builds the tree from yaml-cpp's events, so that the limits apply while it grows. `YAML::Load` would also
/// drop a second document unseen, and `YAML::LoadAll` never returns from a comma after the first.
class TreeBuilder : public YAML::EventHandler {
public:
    Node root;

private:
    struct Open {
        Node node;
        YAML::anchor_t anchor = YAML::NullAnchor;
        std::optional<Node> pending_key;
        std::set<std::string> keys;
    };

    void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override { finish(placed({}, mark), anchor); }
    void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  const std::string& value) override {
        finish(placed(scalar(value), mark), anchor);
    }
    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override {
        begin(placed(list(), mark), anchor, style);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value style) override {
        begin(placed(map(), mark), anchor, style);
    }
    void OnSequenceEnd() override { end(); }
    void OnMapEnd() override { end(); }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const auto found = anchored_.find(anchor);
        if (found == anchored_.end())
            throw Mistake(mark.line + 1, "an alias stands inside its own value; remove it");
        weigh(found->second, open_.size(), mark.line + 1);
        finish(placed(found->second, mark), YAML::NullAnchor);
    }

    Node placed(Node node, const YAML::Mark& mark) {
        node.line = mark.line + 1;
        node.column = mark.column;
        if (!open_.empty())
            node.key = open_.back().pending_key.value_or(Node{.text = open_.back().node.key}).text;
        if (node.items.empty()) weigh(node, open_.size(), node.line);
        return node;
    }

    void weigh(const Node& node, std::size_t depth, int line) {
        weight_ += sizeof(Node) + node.text.size() + node.key.size();
        if (depth > deepest_nesting) throw Mistake(line, too_deep);
        if (weight_ > heaviest_tree) throw Mistake(line, too_much);
        for (const Node& item : node.items) weigh(item, depth + 1, line);
    }

    void begin(Node node, YAML::anchor_t anchor, YAML::EmitterStyle::value style) {
        node.flow = style == YAML::EmitterStyle::Flow;
        open_.push_back({std::move(node), anchor});
    }

    void end() {
        Open closed = std::move(open_.back());
        open_.pop_back();
        merge_defaults(closed);
        finish(std::move(closed.node), closed.anchor);
    }

    /// `<<: *name` gives a map the entries of another, where it has none of its own.
    static void merge_defaults(Open& open) {
        const Node* merge = open.keys.contains("<<") ? open.node.find("<<") : nullptr;
        if (merge == nullptr) return;
        const std::vector<Node> sources =
            merge->kind == Node::Kind::list ? merge->items : std::vector{*merge};
        std::erase_if(open.node.items, [](const Node& item) { return item.key == "<<"; });
        for (const Node& source : sources) {
            if (source.kind != Node::Kind::map) throw unfit(source, "an alias of keys and values");
            for (const Node& item : source.items) {
                if (open.keys.insert(folded(item.key)).second) open.node.items.push_back(item);
            }
        }
    }

    void finish(Node node, YAML::anchor_t anchor) {
        if (anchor != YAML::NullAnchor) {
            weigh(node, 0, node.line);
            anchored_[anchor] = node;
        }
        if (open_.empty()) {
            root = std::move(node);
        } else if (Open& parent = open_.back(); parent.node.kind == Node::Kind::list) {
            parent.node.items.push_back(std::move(node));
        } else if (parent.pending_key) {
            node.line = parent.pending_key->line;
            node.column = parent.pending_key->column;
            parent.node.items.push_back(std::move(node));
            parent.pending_key.reset();
        } else {
            take_key(parent, std::move(node));
        }
    }

    static void take_key(Open& parent, Node key) {
        if (key.kind != Node::Kind::scalar || key.text.size() > longest_key)
            throw Mistake(key.line, "a key must be a short word; check the colons and brackets");
        if (!parent.keys.insert(folded(key.text)).second)
            throw Mistake(key.line, in_ticks(key.text) + " is given twice; keep one, or make it a list");
        parent.pending_key = std::move(key);
    }

    std::vector<Open> open_;
    std::map<YAML::anchor_t, Node> anchored_;
    std::size_t weight_ = 0;
};

}  // namespace

Node parse(const std::string& text) {
    if (text.find('\0') != std::string::npos)
        throw Mistake(1, "this is not a text file; give a profile.yaml");
    check_flow_marks(text);
    try {
        std::istringstream stream(replaced(text, no_break_space, " "));
        YAML::Parser parser(stream);
        TreeBuilder first;
        TreeBuilder second;
        parser.HandleNextDocument(first);
        if (parser.HandleNextDocument(second) && second.root.kind != Node::Kind::nothing)
            throw Mistake(second.root.line, "a second YAML document starts here; keep one profile to a file");
        return std::move(first.root);
    } catch (const YAML::Exception& failure) {
        throw syntax_mistake(failure, text);
    }
}

}  // namespace gridpilot::yaml
