#pragma once

#include <functional>
#include <memory>
#include <span>

#include "play/json_fields.hpp"
#include "play/player.hpp"

namespace gridpilot {

// Of the layers above, which a module may also serve.
struct Advice;
struct Learner;
struct Observation;
class Coach;
class Reviewer;

/// A flag that only one game has. Its value goes into an object under its name: "--flag-mines" as
/// "flag_mines".

struct GameFlag {
    std::vector<std::string_view> commands;
    std::string name;
    std::string help;
    std::optional<std::pair<int, int>> numbers;  ///< The least and the most.
    std::vector<std::string> choices;
    std::string value;  ///< For other text: the word that stands for it in --help.

    [[nodiscard]] std::string key() const;
    [[nodiscard]] bool is_switch() const { return !numbers && choices.empty() && value.empty(); }
    [[nodiscard]] bool serves(std::string_view command) const {
        return std::ranges::count(commands, command) > 0;
    }
};

struct WeakDetection {
    Detection detection;
    bool plausible = true;  ///< Otherwise it is only a nearest miss.
};

/// Answers one request of `engine` after another.
using EngineSolver = std::function<Json(const JsonFields& request, const std::string& strategy)>;

/// All that a game supplies. It needs `game`, `detect` and `make_player`; what happens without any of the
/// others is said beside it.
struct GameModule {
    Game game;
    int solver_version = 1;  ///< Raised whenever some position gets another answer.
    bool real_time = false;  ///< It moves by itself: it waits for nobody, and one picture does not say all.
    std::vector<std::string> strategies{"best"};  ///< The default first.
    std::vector<GameFlag> flags;

    /// Boards of this game's profiles, among which there may be other games'.
    Candidates (*detect)(const cv::Mat&, std::span<const Profile>, const SearchHints&) = nullptr;
    /// Sets `cut_off` and `occluded_sides`. Without it every board is taken to be whole.
    void (*check_occlusion)(const cv::Mat&, Detection&) = nullptr;
    /// For a lenient search, given the best board of any game, if there is one. By default nothing more is
    /// found.
    std::optional<WeakDetection> (*detect_weakly)(const cv::Mat&, std::span<const Profile>, const Search&,
                                                  const Detection* best) = nullptr;
    /// Boards in a skin that no profile knows, the best first, each with a profile made from the picture and
    /// checked for occlusion. By default there are none.
    std::vector<Detection> (*detect_unknown)(const cv::Mat&, const SearchHints&) = nullptr;
    /// By default a `TemplateReader`.
    std::unique_ptr<BoardReader> (*make_reader)(const Detection&) = nullptr;
    /// The board for play, where that needs less certainty than `read`. By default the one that was read.
    Board (*board_for_play)(const Reading&) = nullptr;
    /// More fields for `read --json`, if it has any.
    Json (*read_details)(const cv::Mat&, const Detection&, const Board&) = nullptr;

    /// The live feed; by default a `ChangeFeed`.
    std::unique_ptr<BoardFeed> (*make_feed)(Session&, BoardTracker&) = nullptr;
    /// Throws a `bad_input` error if the options do not suit the game.
    std::unique_ptr<Player> (*make_player)(const PlayContext&) = nullptr;

    /// Whether the live feed could have handed on the tracker's board. By default every recorded one is.
    bool (*accepts_recorded)(BoardTracker&, const Batch&) = nullptr;
    /// A recorded plan as the player would log it; throws a `JsonError`. By default it is taken as it is.
    Json (*parse_plan)(const JsonFields&) = nullptr;
    /// "flag [1, 2]; open [3, 4]"; by default the JSON.
    std::string (*describe_plan)(const Json&) = nullptr;
    /// What of a frame may be another window although its cells were read. By default only unread ones may.
    std::optional<Rect> (*foreign_part)(const cv::Mat&, const Geometry&, const Board&) = nullptr;

    // Without these there is no `hint`, `calibrate` or `engine` for the game.
    Advice (*advise)(const Observation&, const std::string& strategy, const Json& flags) = nullptr;
    const Learner* learner = nullptr;
    EngineSolver (*make_engine)() = nullptr;

    bool advises_round_unread = false;  ///< A few unread cells do not stop a hint.
    // Without these there is no `hint --watch` or `replay --review`.
    std::unique_ptr<Coach> (*make_coach)(const std::string& strategy, const Json& flags) = nullptr;
    std::unique_ptr<Reviewer> (*make_reviewer)(const Json& flags) = nullptr;

    /// In lower case; the default for no name. Throws a `bad_input` error if the game has no such strategy.
    [[nodiscard]] std::string strategy_named(std::string_view name) const;
    /// Throws a `bad_input` error if a flag that only other games have is given for the board in `source`.
    void refuse_foreign_flags(const Json& given, std::string_view source) const;
};

template <typename Feed>
std::unique_ptr<BoardFeed> make_feed(Session& session, BoardTracker& tracker) {
    return std::make_unique<Feed>(session, tracker);
}

/// Call it before any other thread starts. The module must outlive all use of it.
void register_game(const GameModule& game);

/// In the order in which they were registered.
std::span<const GameModule* const> game_modules();

const GameModule& module_of(Game game);

}  // namespace gridpilot
