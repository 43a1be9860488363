#pragma once

#include <string>
#include <vector>

#include "profiles/yaml/node.hpp"

// Edits of a valid YAML text that keep its comments and layout. The result is parsed and compared with what
// was meant. Where the layout defeats that (JSON, anchors), the document is written afresh, above its old
// text as a comment.
namespace gridpilot::yaml {

/// The keys that lead from the top of the document to a value.
using Path = std::vector<std::string>;

/// Adds an entry, under its own key, to the map at the path.
std::string with_entry(const std::string& text, const Path& path, const Node& entry);

/// Adds items to the list at the path; a single value there becomes a list.
std::string with_items(const std::string& text, const Path& path, const std::vector<Node>& items);

}  // namespace gridpilot::yaml
