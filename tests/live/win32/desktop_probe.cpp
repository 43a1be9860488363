// Shows the Wine tests what no command of gridpilot.exe does.
//   dialogs               A line for each dialog on the desktop: "file" or "other".
//   press KEY MS [FILE]   Holds a key down for so long, or until Ctrl+C. With FILE it says "ready" and first
//                         waits for that to exist.
#include <cstdio>
#include <filesystem>
#include <string>

#include "input/win32/send_input_device.hpp"
#include "platform/console.hpp"
#include "platform/interrupt.hpp"
#include "platform/win32/desktop.hpp"
#include "platform/win32/win32.hpp"

int main(int argc, char** argv) {
    using namespace gridpilot;
    const std::vector<std::string> arguments = start_console(argc, argv);
    const auto desktop = win32::connect_desktop();
    if (arguments.at(0) == "press") {
        const InterruptWatch interrupts;
        Key key = parse_key(arguments.at(1)).value();
        key.hold = std::chrono::milliseconds(std::stoi(arguments.at(2)));
        if (arguments.size() > 3) {
            GetKeyState(VK_CAPITAL);  // Wine tells a thread only of the changes since it first asked.
            std::fputs("ready\n", stderr);
            std::fflush(stderr);
            while (!std::filesystem::exists(arguments[3])) Sleep(5);
        }
        win32::open_input_device()->press(key);
        std::printf("held: %s\n", std::string(desktop->held_modifier().value_or("nothing")).c_str());
        return 0;
    }
    for (const WindowInfo& window : desktop->windows()) {
        for (const WindowInfo& dialog : desktop->dialogs_of(window.id))
            std::puts(dialog.file_dialog ? "file" : "other");
    }
}
