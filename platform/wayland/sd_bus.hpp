#pragma once

#include <systemd/sd-bus.h>

#include "platform/wayland/library.hpp"

namespace gridpilot::wayland {

/// sd-bus's functions, without their prefix `sd_bus_`.
struct SdBus {
#define FUNCTION(name) GRIDPILOT_LIBRARY_FUNCTION("libsystemd.so.0", sd_bus_, name)
    FUNCTION(call_async);
    FUNCTION(close_unref);
    FUNCTION(is_open);
    FUNCTION(match_signal_async);
    FUNCTION(message_append);
    FUNCTION(message_at_end);
    FUNCTION(message_close_container);
    FUNCTION(message_enter_container);
    FUNCTION(message_exit_container);
    FUNCTION(message_get_error);
    FUNCTION(message_get_path);
    FUNCTION(message_is_method_error);
    FUNCTION(message_new_method_call);
    FUNCTION(message_open_container);
    FUNCTION(message_read);
    FUNCTION(message_ref);
    FUNCTION(message_skip);
    FUNCTION(message_unref);
    FUNCTION(open_user);
    FUNCTION(process);
    FUNCTION(slot_unref);
    FUNCTION(wait);
#undef FUNCTION
};

inline const SdBus& sd() {
    static const SdBus functions;
    return functions;
}

}  // namespace gridpilot::wayland
