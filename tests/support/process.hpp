#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tests/support/paths.hpp"

namespace gridpilot::testing {

/// Changes to the inherited environment; an empty value removes the variable.
using Environment = std::map<std::string, std::string>;

struct Finished {
    int exit_code = 0;  ///< 128 + the signal, if one ended it.
    std::string out;
    std::string err;
};

/// A child in a process group of its own. The destructor ends the whole group.
class Process {
public:
    explicit Process(const std::vector<std::string>& command, const Environment& environment = {},
                     const std::string& input = {});
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    [[nodiscard]] int id() const { return id_; }
    [[nodiscard]] std::string out() const;
    [[nodiscard]] std::string err() const;
    bool running();
    void signal(int number) const;

    /// Throws, with the child's stderr, if it is still running after the timeout.
    Finished wait(std::chrono::seconds timeout = std::chrono::seconds(120));

private:
    ScratchDir streams_;
    int id_ = -1;
    std::optional<int> exit_code_;
};

/// Runs the built program to its end, with no display and no user profiles unless the environment gives them.
Finished run_gridpilot(const std::vector<std::string>& arguments, const Environment& environment = {},
                       const std::string& input = {});

/// Polls until the condition holds; false if it never did.
[[nodiscard]] bool eventually(const std::function<bool()>& condition,
                              std::chrono::seconds timeout = std::chrono::seconds(60));

}  // namespace gridpilot::testing
