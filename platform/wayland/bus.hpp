#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "platform/clock.hpp"
#include "platform/wayland/sd_bus.hpp"

namespace gridpilot::wayland {

struct MessageDeleter {
    void operator()(sd_bus_message* message) const { sd().message_unref(message); }
};
using Message = std::unique_ptr<sd_bus_message, MessageDeleter>;

struct Method {
    const char* service;
    const char* path;
    const char* interface;
    const char* name;
};

/// The session bus. Nothing here blocks past its time limit, which sd-bus's own calls do on a frozen bus.
class Bus {
public:
    using Listener = std::function<void(Message signal)>;

    /// Without a bus it is not open, and no call is answered.
    Bus();

    /// For that signal from any of the service's paths. The listener runs during later calls and waits.
    void listen(const Method& signal, Listener listener);

    /// The arguments are those of `sd_bus_message_append`.
    template <typename... Values>
    [[nodiscard]] Message message(const Method& method, const char* types, Values... values) {
        sd_bus_message* call = nullptr;
        sd().message_new_method_call(bus_.get(), &call, method.service, method.path, method.interface,
                                     method.name);
        sd().message_append(call, types, values...);
        return Message(call);
    }

    /// The reply, which may be an error. Nothing if the bus is gone, or the limit has passed.
    [[nodiscard]] Message call(const Message& message, Duration limit);

    /// Handles what arrives until the condition holds or the limit has passed, and says which.
    bool wait_until(Duration limit, const std::function<bool()>& condition);

    [[nodiscard]] bool is_open() const { return sd().is_open(bus_.get()) > 0; }

private:
    struct BusDeleter {
        void operator()(sd_bus* bus) const { sd().close_unref(bus); }
    };

    std::vector<std::unique_ptr<Listener>> listeners_;
    std::unique_ptr<sd_bus, BusDeleter> bus_;
};

/// Empty unless the reply is an error.
std::string error_text(const Message& reply);

/// Reads an `a{sv}`. The reader is given each key with the message at its value, which it need not read.
void read_dictionary(const Message& message, const std::function<void(std::string_view key)>& reader);

}  // namespace gridpilot::wayland
