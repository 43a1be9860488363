#pragma once

#include <optional>
#include <span>
#include <string>

#include "board/error.hpp"
#include "vision/board_reader.hpp"
#include "vision/grid_locator.hpp"

namespace gridpilot {

struct Search {
    SearchHints hints;
    /// Where no board is clearly seen, weaker evidence will do: a start screen, or a profile half learnt.
    bool lenient = false;
    std::string title;  ///< The window's, if there is one.
    /// Where no profile reads the whole board, one may be made from the picture. It knows nothing of the
    /// game's controls, so this is for commands that send no input.
    bool first_sight = false;
};

struct Detections {
    std::vector<Detection> boards;  ///< Those that were accepted, the best first.
    std::vector<Rejection> rejected;
    /// The best candidate, if something hides an edge of it. A lesser board is then no substitute.
    std::optional<Detection> occluded;
    /// A grid that a profile knows too little of to accept. Reading it shows the user what to teach.
    std::optional<Detection> nearest_miss;
    /// A board that only resembles a built-in profile which the user did not name. It must get no input.
    std::optional<Detection> near_fit;
    bool weak = false;  ///< Only leniency or first sight found a board.

    [[nodiscard]] std::optional<Detection> best() const {
        return boards.empty() || occluded ? std::nullopt : std::optional(boards.front());
    }
};

/// The boards of every game in a picture. All commands find theirs here.
Detections detect(const cv::Mat& image, std::span<const Profile> profiles, const Search& search = {});

/// Where one profile clearly finds its board, if it does.
std::optional<Detection> detect_with(const Profile& profile, const cv::Mat& image, const SearchHints& hints);

/// The board to read in a picture that `source` names: the best one, or else a nearest miss with unread
/// cells. Throws a `no_board` error that says why there is none.
Detection detect_in_image(const cv::Mat& image, std::string_view source, std::span<const Profile> profiles,
                          const SearchHints& hints, bool first_sight = false);

/// Throws a `bad_input` error if the user's region misses the picture.
void require_region_within(const cv::Mat& image, std::string_view source, const SearchHints& hints);

/// Throws a `no_board` error for a start screen.
void require_cells(const Detection& detection, std::string_view source);

/// The reader that the detection's game uses for it.
std::unique_ptr<BoardReader> reader_for(const Detection& detection);

Error occluded_board_error(std::string_view source);
Error near_fit_error(const Detection& near_fit, std::string_view source);
/// The clause that ends an error about a board that was not found.
std::string advice_for_no_board(std::span<const Profile> profiles);

}  // namespace gridpilot
