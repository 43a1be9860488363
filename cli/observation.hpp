#pragma once

#include "cli/common_flags.hpp"
#include "hints/observation.hpp"

namespace gridpilot::cli {

// The flags that `read` and `hint` share: where the board comes from, and where its picture goes.

struct ObservationFlags {
    std::optional<std::string> input;  ///< A file, "-" for standard input, or nothing for the live window.
    SearchFlags search;
    BackendFlags backend;
    std::optional<std::string> annotate;
    bool json = false;

    /// `input_name` is the word for the file in --help.
    void add_to(Command& command, const std::string& input_name, const std::string& input_help);
};

/// For a command that sends no input, and so can go by less than a proved profile.
WindowQuery query_to_observe(const SearchFlags& search, std::span<const Profile> profiles);

/// A `.mine` file is a position. With `positions`, so is any file that is no picture.
Observation observe(const ObservationFlags& flags, bool positions);

/// Writes the picture that --annotate asks for, if it does.
void save_annotation(const ObservationFlags& flags, const Observation& seen, const Marks& marks);

}  // namespace gridpilot::cli
