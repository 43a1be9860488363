#pragma once

#include <optional>
#include <string>
#include <vector>

#include "board/error.hpp"
#include "cli/window_search.hpp"
#include "games/minesweeper/mine_count.hpp"
#include "hints/marks.hpp"

// What `read` and `hint` share: getting one board, and drawing on its picture.
namespace gridpilot::cli {

struct ObservationFlags {
    std::optional<std::string> input;  ///< A file, "-" for standard input, or nothing for the live window.
    SearchFlags search;
    std::optional<std::string> annotate;
    bool json = false;

    /// `input_name` is the word for the file in --help.
    void add_to(Command& command, const std::string& input_name, const std::string& input_help);
};

/// One board from a screenshot, a window or a position file. It cannot be copied: `detection` points into it.
struct Observation {
    Observation() = default;
    Observation(Observation&&) = default;
    Observation& operator=(Observation&&) = default;
    ~Observation() = default;

    std::string source;  ///< For messages.
    Game game = Game::minesweeper;
    Reading reading;
    std::vector<Profile> profiles;
    const Profile* profile = nullptr;  ///< For a position file, only what --profile names.

    // From pixels.
    cv::Mat image;
    std::optional<Detection> detection;

    std::optional<int> stated_mines;  ///< From a position file.
};

/// The board in a screenshot or the live window. Cells may be unread.
Observation observe_pixels(const ObservationFlags& flags);

/// The same, or the board in a position file.
Observation observe_any(const ObservationFlags& flags);

/// Writes the picture that --annotate asks for, if it does.
void save_annotation(const ObservationFlags& flags, const Observation& seen, const Marks& marks);

/// Throws a `no_board` error that names the unread cells, if there are any, and their nearest misses.
void require_all_read(const Observation& seen, bool annotated);

/// "the picture's left and top edges".
std::string name_edges(const Sides& sides);

}  // namespace gridpilot::cli
