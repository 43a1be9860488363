// Adds to a profile.yaml by inserting text, because a YAML library would drop the user's comments.
#include <fmt/format.h>

#include <opencv2/core.hpp>

#include "board/error.hpp"
#include "board/limits.hpp"
#include "board/text.hpp"
#include "platform/files.hpp"
#include "profiles/fields.hpp"
#include "profiles/load.hpp"
#include "profiles/save.hpp"
#include "profiles/writing.hpp"
#include "profiles/yaml/insert.hpp"

namespace gridpilot {
namespace {

bool same_look(const Look& a, const Look& b) {
    if (a.cell != b.cell || a.figure.has_value() != b.figure.has_value()) return false;
    if (a.figure && b.figure) return yaml::same_value(write_figure(*a.figure), write_figure(*b.figure));
    if (a.tile.size() != b.tile.size() || a.tile.type() != b.tile.type()) return false;
    cv::Mat difference;
    cv::absdiff(a.tile, b.tile, difference);
    const cv::Scalar sums = cv::sum(difference);
    return sums[0] + sums[1] + sums[2] == 0;
}

Profile without_known_looks(Profile additions, const Profile& saved) {
    std::erase_if(additions.looks, [&](const Look& look) {
        return std::ranges::any_of(saved.looks, [&](const Look& known) { return same_look(look, known); });
    });
    return additions;
}

std::string with_settings(std::string text, const Profile& saved, const Profile& additions) {
    const yaml::Node chosen = write_settings(saved);
    for (const yaml::Node& setting : write_settings(additions).items) {
        if (chosen.find(setting.key) == nullptr && yaml::parse(text).find(setting.key) == nullptr)
            text = yaml::with_entry(text, {}, setting);
    }
    return text;
}

/// `kind` is a list of new looks, under the name of their kind of cell.
std::string with_looks(const std::string& text, const Profile& saved, yaml::Node kind) {
    const auto cell = cell_named(saved.game, kind.key);
    const yaml::Node root = yaml::parse(text);
    const yaml::Node* looks = root.find("looks");
    for (const yaml::Node& entry : looks != nullptr ? looks->items : std::vector<yaml::Node>()) {
        if (cell_named(saved.game, yaml::folded(entry.key)) == cell)
            return yaml::with_items(text, {"looks", entry.key}, kind.items);
    }
    if (std::ranges::count(saved.looks, cell, &Look::cell) > 0)
        kind.items.insert(kind.items.begin(), yaml::scalar(std::string(inherited_looks)));
    if (looks != nullptr) return yaml::with_entry(text, {"looks"}, kind);
    yaml::Node first_looks{.kind = yaml::Node::Kind::map, .items = {kind}, .key = "looks"};
    return yaml::with_entry(text, {}, first_looks);
}

/// Windows editors save CRLF, and a file should not change its habits behind the user's back.
std::string with_line_ends_of(std::string_view original, const std::string& text) {
    return original.find("\r\n") == std::string_view::npos ? text : replaced(text, "\n", "\r\n");
}

}  // namespace

void add_to_profile(const std::filesystem::path& folder, const Profile& additions) {
    const ProfileSource source = source_at(folder);
    const std::string original = source.read(source.main_file, limits::text_file_bytes);
    const Profile saved = load_profile(source, original);
    if (saved.game != additions.game) {
        throw Error(ExitCode::bad_input, fmt::format("{} is a profile of {}; choose another name or folder.",
                                                     source.label_of(source.main_file), saved.game.name));
    }
    FileSet tiles;
    std::string text = with_settings(clean_text(original), saved, additions);
    for (const yaml::Node& kind :
         write_looks(without_known_looks(additions, saved), source.folder, tiles).items)
        text = with_looks(text, saved, kind);
    if (text == clean_text(original)) return;
    try {
        for (const auto& [name, bytes] : tiles) write_file(source.folder / name, bytes);
        load_profile(source, text);
        write_file(source.folder / path_from(source.main_file), with_line_ends_of(original, text));
    } catch (const Error&) {
        std::error_code ignored;
        for (const auto& [name, bytes] : tiles) std::filesystem::remove(source.folder / name, ignored);
        throw;
    }
}

}  // namespace gridpilot
