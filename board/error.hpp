#pragma once

#include <stdexcept>
#include <string>

namespace gridpilot {

enum class ExitCode {
    done = 0,
    goal_missed = 1,  ///< No win with --until-win, or a replay that differs.
    bad_input = 2,    ///< Wrong usage, or a file that is missing, malformed or past a limit.
    no_board = 3,     ///< No board found, cells unreadable, or a position that cannot be.
    platform = 4,     ///< No display, window gone, input without effect.
    stopped = 130,    ///< The user took over.
};

/// A failure for the user to read: one plain sentence that names the cause and what to try next.
class Error : public std::runtime_error {
public:
    Error(ExitCode code, const std::string& sentence) : std::runtime_error(sentence), code_(code) {}

    [[nodiscard]] ExitCode code() const { return code_; }

private:
    ExitCode code_;
};

/// The game does not answer input, for which its profile may be to blame.
class NoAnswer : public Error {
public:
    explicit NoAnswer(const std::string& sentence) : Error(ExitCode::platform, sentence) {}
};

}  // namespace gridpilot
