#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "play/player.hpp"

// The files of a recording, which docs/recordings.md describes.
namespace gridpilot::recording {

constexpr int format_version = 1;

constexpr std::string_view manifest_file = "manifest.json";
constexpr std::string_view log_file = "log.jsonl";
constexpr std::string_view frames_folder = "frames";
constexpr std::string_view profile_folder = "profile";

// The log's words for the values of enums, each list in its enum's order.
inline constexpr std::array<std::string_view, 8> delivery_words{
    "sent", "moved", "hidden", "covered", "unfocused", "key_held", "dialog", "withheld"};
inline constexpr std::array<std::string_view, 3> button_words{"primary", "middle", "secondary"};
inline constexpr std::array<std::string_view, 3> outcome_words{"won", "lost", "stopped"};

struct Manifest {
    Game game = Game::minesweeper;
    std::string profile_name;
    int solver_version = 0;
    PlayOptions options;  ///< Only those that plans depend on are kept.
};

struct FrameEntry {
    std::string name;  ///< Within the folder of frames.
    Duration time{};   ///< Since the first frame.
    Board board;
    bool masked = false;  ///< Some of it was painted over, so that it can no longer be read.
};

struct PlanEntry {
    Json plan;
};

struct InputEntry {
    Action action;
    Delivery delivery = Delivery::sent;
};

struct PointerEntry {
    Point cell;
};

/// One line of the log. A detection, which has no profile here, holds from the next frame on; the others
/// belong to the last.
using Entry = std::variant<Detection, FrameEntry, PlanEntry, InputEntry, PointerEntry, GameResult>;

/// "000001.png" for the first.
std::string frame_name(long long number);

std::string manifest_text(const Manifest& manifest);
std::string log_line(const Entry& entry);

/// These throw a `bad_input` error that names `source`. A line of a kind that is not known gives nothing.
Manifest parse_manifest(std::string_view text, std::string_view source);
std::optional<Entry> parse_log_line(std::string_view line, Game game, std::string_view source);

}  // namespace gridpilot::recording
