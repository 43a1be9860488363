#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "board/error.hpp"
#include "board/text.hpp"

namespace gridpilot::fuzz {

/// Each target defines this. It may throw an `Error`; anything else is a finding.
void try_input(std::string_view input);

inline void require(bool condition, const char* promise) {
    if (condition) return;
    std::fprintf(stderr, "Broken promise: %s\n", promise);
    std::abort();
}

}  // namespace gridpilot::fuzz

// libFuzzer's entry point; each program includes this header once.
// NOLINTNEXTLINE(readability-identifier-naming,misc-definitions-in-headers)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace gridpilot;
    try {
        fuzz::try_input({reinterpret_cast<const char*>(data), size});
    } catch (const Error& error) {
        fuzz::require(printable(error.what()) == error.what(), "a refusal is one printable line");
    }
    return 0;
}
