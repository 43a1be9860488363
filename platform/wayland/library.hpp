#pragma once

#include <dlfcn.h>

#include <string>

#include "platform/diagnosis.hpp"

namespace gridpilot::wayland {

/// A function of a library that is loaded at its first use, so that X11 needs neither it nor the time to load
/// it. Throws `MissingLibrary` if it is not installed.
inline void* library_function(const char* library, const char* name) {
    void* const handle = dlopen(library, RTLD_LAZY);
    if (void* const function = handle != nullptr ? dlsym(handle, name) : nullptr) return function;
    throw MissingLibrary("Wayland's desktop portal needs " + std::string(library) +
                         ", which is missing or too old; install it, or run the game under XWayland.");
}

}  // namespace gridpilot::wayland

/// Declares a member that points to the library's function `prefix##name`, with that function's own type.
#define GRIDPILOT_LIBRARY_FUNCTION(library, prefix, name)                   \
    decltype(&prefix##name) name = /* NOLINT(bugprone-macro-parentheses) */ \
        reinterpret_cast<decltype(&prefix##name)>(library_function(library, #prefix #name))
