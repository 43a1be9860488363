#include "recording/screenshot_sequence.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "board/error.hpp"
#include "board/text.hpp"
#include "platform/file_kinds.hpp"
#include "platform/files.hpp"
#include "platform/image.hpp"
#include "play/game_module.hpp"

namespace gridpilot::recording {
namespace {

/// Screenshots carry no time, and the player of a game that moves needs some to pass.
constexpr std::chrono::milliseconds time_between_screenshots{100};

/// With every number padded to one length, plain order is natural order.
std::string natural_key(std::string_view name) {
    constexpr std::size_t number_length = 24;
    std::string key;
    while (!name.empty()) {
        const std::size_t digits = std::min(name.find_first_not_of("0123456789"), name.size());
        if (digits > 0) key.append(number_length - std::min(digits, number_length), '0');
        key += name.substr(0, std::max<std::size_t>(digits, 1));
        name.remove_prefix(std::max<std::size_t>(digits, 1));
    }
    return lower_case(key);
}

/// "shot2" comes before "shot10", whatever the letter case.
bool naturally_before(std::string_view a, std::string_view b) {
    return std::pair(natural_key(a), a) < std::pair(natural_key(b), b);
}

std::vector<std::filesystem::path> pictures_in(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    std::error_code unreadable;
    for (const auto& entry : std::filesystem::directory_iterator(folder, unreadable)) {
        const bool hidden = to_text(entry.path().filename()).starts_with('.');
        if (has_image_extension(entry.path()) && !hidden) files.push_back(entry.path());
    }
    if (files.empty()) {
        throw Error(
            ExitCode::bad_input,
            fmt::format("{} holds no recording and no PNG, JPEG, WebP, GIF or BMP file; check the path.",
                        name_of_input(folder)));
    }
    return files;
}

}  // namespace

ScreenshotSequence::ScreenshotSequence(const std::vector<std::filesystem::path>& paths, Finder find)
    : find_(std::move(find)) {
    for (const std::filesystem::path& path : paths) {
        std::error_code absent;
        const bool is_folder = std::filesystem::is_directory(path, absent);
        std::ranges::copy(is_folder ? pictures_in(path) : std::vector{path}, std::back_inserter(files_));
    }
    std::ranges::sort(files_, naturally_before,
                      [](const std::filesystem::path& file) { return to_text(file); });
}

std::optional<RecordedFrame> ScreenshotSequence::next() {
    if (taken_ == files_.size()) return std::nullopt;
    const std::filesystem::path& file = files_[taken_];
    RecordedFrame source{.name = to_text(file.filename()),
                         .pixels = load_image(file),
                         .time = time_between_screenshots * static_cast<int>(taken_++)};
    try {
        source.detection = find_(source.pixels, name_of_input(file));
    } catch (const Error& error) {
        if (error.code() != ExitCode::no_board) throw;
        source.error = error.what();
    }
    // A picture stands alone, and may be of any game, unless what matters in that game is how things move.
    const bool same_game = source.detection && last_ &&
                           last_->profile->name == source.detection->profile->name &&
                           module_of(last_->profile->game).real_time &&
                           last_->geometry.cells() == source.detection->geometry.cells();
    source.starts_game = !same_game;
    // At first sight, each picture gets tiles of its own.
    const auto same_tile = [](const Look& a, const Look& b) { return a.tile.data == b.tile.data; };
    source.found_anew =
        !same_game || last_->geometry != source.detection->geometry ||
        !std::ranges::equal(last_->profile->looks, source.detection->profile->looks, same_tile);
    last_ = source.detection;
    return source;
}

}  // namespace gridpilot::recording
