#pragma once

#include <string>
#include <vector>

#include "tests/support/process.hpp"

namespace gridpilot::testing {

/// A command line with a file that must be refused.
struct BadInput {
    std::string name;
    std::vector<std::string> arguments;
    std::string words;  ///< Part of the refusal.
};

/// Writes empty, truncated and huge pictures, ragged and huge positions, and runaway YAML into the folder.
std::vector<BadInput> write_bad_inputs(const ScratchDir& folder);

/// Runs the program with 800 MB of address space.
Finished run_with_capped_memory(const std::vector<std::string>& arguments);

}  // namespace gridpilot::testing
