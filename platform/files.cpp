#include "platform/files.hpp"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <fstream>
#include <iostream>
#include <mutex>
#include <random>
#include <vector>

#include "board/error.hpp"
#include "board/text.hpp"

namespace gridpilot {
namespace {

namespace fs = std::filesystem;

std::mutex drafts_mutex;
std::vector<fs::path> drafts;

/// Streams report why they failed only through errno.
std::error_code last_stream_error() {
    return {errno != 0 ? errno : EIO, std::generic_category()};
}

Error unreadable(const fs::path& path, const std::string& reason) {
    return {ExitCode::bad_input, fmt::format("Cannot read {} ({}); check the path and its permissions.",
                                             name_of_input(path), reason)};
}

Error too_long(const fs::path& path, std::size_t max_bytes) {
    const std::string limit =
        max_bytes >> 20 > 0 ? fmt::format("{} MB", max_bytes >> 20) : fmt::format("{} bytes", max_bytes);
    return {ExitCode::bad_input,
            fmt::format("{} is larger than the limit of {}; check that it is the right file.",
                        name_of_input(path), limit)};
}

/// `known_bytes` is 0 for a pipe.
std::string read_stream(std::istream& stream, const fs::path& path, std::uintmax_t known_bytes,
                        const SizeLimit& limit) {
    std::array<char, 1 << 16> block{};
    const auto next_block = [&] {
        stream.read(block.data(), block.size());
        if (stream.bad()) throw unreadable(path, last_stream_error().message());
        return std::string_view(block.data(), static_cast<std::size_t>(stream.gcount()));
    };
    std::string_view part = next_block();
    const std::size_t max_bytes = limit(part);
    if (known_bytes > max_bytes) throw too_long(path, max_bytes);
    std::string bytes;
    bytes.reserve(static_cast<std::size_t>(known_bytes));
    for (; !part.empty(); part = next_block()) {
        if (part.size() > max_bytes - bytes.size()) throw too_long(path, max_bytes);
        bytes.append(part);
    }
    return bytes;
}

std::error_code write_in_place(const fs::path& path, std::string_view bytes) {
    errno = 0;
    std::ofstream stream(path, std::ios::binary);
    stream.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    stream.close();
    return stream ? std::error_code() : last_stream_error();
}

std::error_code write_and_rename(const fs::path& path, std::string_view bytes, const fs::file_status& old) {
    std::error_code ignored;
    const fs::path target = fs::exists(old) && fs::is_symlink(path, ignored) ? fs::canonical(path) : path;
    const fs::path draft = draft_beside(target);
    std::error_code failure = write_in_place(draft, bytes);
    if (!failure && fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);
    if (!failure) failure = move_into_place(draft, target);
    if (failure) fs::remove(draft, ignored);
    return failure;
}

}  // namespace

fs::path path_from(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

std::string to_text(const fs::path& path) {
    const std::u8string utf8 = path.u8string();
    return {utf8.begin(), utf8.end()};
}

std::string name_of_input(const fs::path& path) {
    return path == "-" ? "standard input" : printable(to_text(path));
}

std::string read_file(const fs::path& path, std::size_t max_bytes) {
    return read_file(path, [=](std::string_view /*start*/) { return max_bytes; });
}

std::string read_file(const fs::path& path, const SizeLimit& limit) {
    if (path == "-") return read_stream(std::cin, path, 0, limit);
    std::error_code not_a_plain_file;
    if (fs::is_directory(path, not_a_plain_file)) throw unreadable(path, "it is a folder");
    const std::uintmax_t size = fs::file_size(path, not_a_plain_file);
    errno = 0;
    std::ifstream stream(path, std::ios::binary);
    if (!stream) throw unreadable(path, last_stream_error().message());
    return read_stream(stream, path, not_a_plain_file ? 0 : size, limit);
}

fs::path draft_beside(const fs::path& path) {
    const std::scoped_lock lock(drafts_mutex);
    std::error_code ignored;
    std::erase_if(drafts, [&](const fs::path& draft) { return !fs::exists(draft, ignored); });
    return drafts.emplace_back(path.parent_path() /
                               fmt::format(".gridpilot-{:08x}.part", std::random_device()()));
}

void discard_drafts() {
    const std::scoped_lock lock(drafts_mutex);
    std::error_code ignored;
    for (const fs::path& draft : drafts) fs::remove_all(draft, ignored);
}

void write_file(const fs::path& path, std::string_view bytes) {
    std::error_code absent;
    const fs::file_status old = fs::status(path, absent);
    // A rename would replace a device or a pipe, such as /dev/null, with a plain file.
    const bool special = fs::exists(old) && !fs::is_regular_file(old);
    if (const auto failure = special ? write_in_place(path, bytes) : write_and_rename(path, bytes, old)) {
        throw Error(ExitCode::bad_input,
                    fmt::format("Cannot write {} ({}); choose a folder that exists, is yours and has room.",
                                printable(to_text(path)), failure.message()));
    }
}

}  // namespace gridpilot
