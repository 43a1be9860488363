#include "tests/wayland/session.hpp"

#include <sys/socket.h>
#include <sys/un.h>

#include <stdexcept>

#include "board/text.hpp"

namespace gridpilot::testing {

WaylandSession::WaylandSession(const std::string& kind, const Environment& options)
    : launcher_({source_dir() / "tests/wayland/desktop.sh", kind, run_.path()}, options) {
    const auto is_up = [this] { return launcher_.out().ends_with("ready\n"); };
    if (!eventually([&] { return is_up() || !launcher_.running(); }, std::chrono::minutes(3)) || !is_up())
        throw std::runtime_error("the desktop did not start:\n" + launcher_.err());
    const std::string lines = launcher_.out();
    for (const std::string_view line : split(lines, '\n')) {
        if (const std::size_t sign = line.find('='); sign != line.npos)
            environment_[std::string(line.substr(0, sign))] = line.substr(sign + 1);
    }
    for (const char* name : {"DBUS_SESSION_BUS_ADDRESS", "XDG_RUNTIME_DIR", "XAUTHORITY"}) {
        if (environment_.contains(name)) setenv(name, environment_[name].c_str(), 1);
    }
}

std::unique_ptr<Process> WaylandSession::start_gridpilot(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), program_path());
    return std::make_unique<Process>(arguments, environment_);
}

int WaylandSession::connect_to_pipewire() const {
    sockaddr_un address{.sun_family = AF_UNIX};
    (run_.path() / "pipewire-0").string().copy(address.sun_path, sizeof address.sun_path - 1);
    const int connection = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (connect(connection, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0)
        throw std::runtime_error("PipeWire cannot be reached");
    return connection;
}

}  // namespace gridpilot::testing
