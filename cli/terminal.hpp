#pragma once

#include <chrono>
#include <string_view>

namespace gridpilot::cli {

/// Sends logs to stderr. Below 0 shows only errors; 1 and 2 add detail.
void set_verbosity(int level);

/// Whether stdout is a terminal that can be cleared.
bool stdout_takes_escapes();

/// The same, where the user has not set NO_COLOR.
bool stdout_takes_colour();

/// Writes a result to stdout and flushes it.
void print_result(std::string_view text);

/// How far a long run has come, on stderr: a line that rewrites itself on a terminal, otherwise a line now
/// and then.
class Progress {
public:
    Progress() = default;
    ~Progress() { clear(); }
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    /// Cheap to call often: most calls show nothing. With a total of 0 there is no bar.
    void show(long long done, long long total, std::string_view detail);

    /// Takes the line off the terminal, before other output.
    void clear();

private:
    std::chrono::steady_clock::time_point last_shown_ = std::chrono::steady_clock::now();
    bool on_screen_ = false;
};

}  // namespace gridpilot::cli
