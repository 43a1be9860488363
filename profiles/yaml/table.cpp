#include "profiles/yaml/table.hpp"

#include <algorithm>

#include "profiles/yaml/wording.hpp"

namespace gridpilot::yaml {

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
