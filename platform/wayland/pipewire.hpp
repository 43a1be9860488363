#pragma once

#include <pipewire/pipewire.h>

#include "platform/wayland/library.hpp"

namespace gridpilot::wayland {

/// PipeWire's functions, without their prefix `pw_`.
struct PipeWire {
#define FUNCTION(name) GRIDPILOT_LIBRARY_FUNCTION("libpipewire-0.3.so.0", pw_, name)
    FUNCTION(context_connect_fd);
    FUNCTION(context_destroy);
    FUNCTION(context_new);
    FUNCTION(init);
    FUNCTION(log_set_level);
    FUNCTION(properties_new);
    FUNCTION(stream_add_listener);
    FUNCTION(stream_connect);
    FUNCTION(stream_dequeue_buffer);
    FUNCTION(stream_destroy);
    FUNCTION(stream_new);
    FUNCTION(stream_queue_buffer);
    FUNCTION(stream_update_params);
    FUNCTION(thread_loop_destroy);
    FUNCTION(thread_loop_get_loop);
    FUNCTION(thread_loop_new);
    FUNCTION(thread_loop_start);
    FUNCTION(thread_loop_stop);
#undef FUNCTION
};

inline const PipeWire& pw() {
    static const PipeWire functions;
    return functions;
}

}  // namespace gridpilot::wayland
