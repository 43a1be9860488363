#pragma once

#include "hints/marks.hpp"
#include "play/detect.hpp"
#include "play/json.hpp"

namespace gridpilot {

/// One board from a screenshot, a window or a position file. Cells may be unread.
struct Observation {
    std::string source;  ///< For messages.
    Game game;
    Reading reading;
    std::shared_ptr<const Profile> profile;  ///< For a position file, only what the user names.
    std::optional<int> stated_mines;         ///< From a position file.

    // From pixels.
    cv::Mat image;
    std::optional<Detection> detection;
};

Observation observe_pixels(const cv::Mat& image, const Detection& detection, const std::string& source);
Observation observe_position(std::string_view text, const std::string& source,
                             std::shared_ptr<const Profile> profile);

/// The marks on the observed picture, or on a drawing of a board that has none.
cv::Mat annotate(const Observation& seen, const Marks& marks);

/// Throws a `no_board` error that names the unread cells, if there are any, and their nearest misses.
void require_all_read(const Observation& seen, bool annotated);

/// Whether a picture has no more unread cells than a pointer or a marker hides.
bool has_few_unread(const Observation& seen);

/// Warns that a hint does without the unread cells, if there are any.
void warn_of_unread(const Observation& seen);

/// Warns that the board may go on past what was read, if it may. `advice` is a clause.
void warn_if_cut_off(const Observation& seen, std::string_view advice = "take in its frame to be sure");

/// Warns that the picture has other boards, or that the profile only nearly fits, if so.
void warn_of_doubtful_choice(const Observation& seen);

/// A game's answer to `hint`, in each of its forms.
struct Advice {
    Marks marks;
    Json json;
    std::string text;
};

}  // namespace gridpilot
