#include "platform/wayland/bus.hpp"

#include <algorithm>

namespace gridpilot::wayland {
namespace {

/// So that a condition can depend on more than the bus.
constexpr Duration longest_bus_sleep = std::chrono::milliseconds(50);

int keep_reply(sd_bus_message* reply, void* place, sd_bus_error* /*error*/) {
    static_cast<Message*>(place)->reset(sd().message_ref(reply));
    return 1;
}

int tell_listener(sd_bus_message* signal, void* listener, sd_bus_error* /*error*/) {
    (*static_cast<Bus::Listener*>(listener))(Message(sd().message_ref(signal)));
    return 0;
}

}  // namespace

Bus::Bus() {
    sd_bus* bus = nullptr;
    sd().open_user(&bus);
    bus_.reset(bus);
}

void Bus::listen(const Method& signal, Listener listener) {
    listeners_.push_back(std::make_unique<Listener>(std::move(listener)));
    sd().match_signal_async(bus_.get(), nullptr, signal.service, nullptr, signal.interface, signal.name,
                            tell_listener, nullptr, listeners_.back().get());
}

Message Bus::call(const Message& message, Duration limit) {
    Message reply;
    sd_bus_slot* slot = nullptr;
    if (sd().call_async(bus_.get(), &slot, message.get(), keep_reply, &reply, UINT64_MAX) < 0) return {};
    const std::unique_ptr<sd_bus_slot, decltype(SdBus::slot_unref)> pending(slot, sd().slot_unref);
    wait_until(limit, [&] { return reply != nullptr; });
    return reply;
}

bool Bus::wait_until(Duration limit, const std::function<bool()>& condition) {
    for (const Time end = steady_clock().now() + limit;;) {
        while (sd().process(bus_.get(), nullptr) > 0) {
        }
        if (condition()) return true;
        const Duration left = std::min(end - steady_clock().now(), longest_bus_sleep);
        if (left <= Duration::zero() || !is_open()) return false;
        sd().wait(bus_.get(), std::chrono::ceil<std::chrono::microseconds>(left).count());
    }
}

std::string error_text(const Message& reply) {
    const sd_bus_error* error = sd().message_get_error(reply.get());
    if (error == nullptr) return {};
    return error->message != nullptr && *error->message != '\0' ? error->message : error->name;
}

void read_dictionary(const Message& message, const std::function<void(std::string_view key)>& reader) {
    sd_bus_message* const from = message.get();
    if (sd().message_enter_container(from, 'a', "{sv}") <= 0) return;
    for (const char* key = nullptr; sd().message_enter_container(from, 'e', "sv") > 0;) {
        sd().message_read(from, "s", &key);
        reader(key);
        if (sd().message_at_end(from, 0) == 0) sd().message_skip(from, "v");
        sd().message_exit_container(from);
    }
    sd().message_exit_container(from);
}

}  // namespace gridpilot::wayland
