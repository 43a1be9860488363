// What console.hpp, clock.hpp and files.hpp leave to the operating system.
#include <fcntl.h>
#include <io.h>

#include <cstdio>
#include <cstdlib>

#include "board/error.hpp"
#include "platform/clock.hpp"
#include "platform/console.hpp"
#include "platform/files.hpp"
#include "platform/win32/win32.hpp"
// After windows.h, which it needs.
#include <shellapi.h>

namespace gridpilot {
namespace {

void allow_escape_codes(DWORD stream) {
    DWORD mode = 0;
    if (GetConsoleMode(GetStdHandle(stream), &mode)) {
        SetConsoleMode(GetStdHandle(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
}

}  // namespace

std::vector<std::string> start_console(int /*argc*/, char** /*argv*/) {
    for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
    allow_escape_codes(STD_OUTPUT_HANDLE);
    allow_escape_codes(STD_ERROR_HANDLE);

    // The code page belongs to the console, which outlives us.
    static const UINT users_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(users_code_page); });

    // argv has already lost whatever the system's code page cannot express.
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int index = 1; index < count; ++index) arguments.push_back(win32::to_utf8(wide[index]));
    LocalFree(wide);
    return arguments;
}

bool is_terminal(std::FILE* stream) {
    return _isatty(_fileno(stream)) != 0;
}

double cpu_seconds_used() {
    FILETIME created{}, exited{}, kernel{}, user{};
    if (!GetProcessTimes(GetCurrentProcess(), &created, &exited, &kernel, &user)) return 0;
    const auto seconds = [](FILETIME time) {
        constexpr double tick = 100e-9;
        return (time.dwHighDateTime * 0x1p32 + time.dwLowDateTime) * tick;
    };
    return seconds(kernel) + seconds(user);
}

std::filesystem::path config_dir() {
    const wchar_t* config = _wgetenv(L"APPDATA");
    if (config != nullptr && *config != L'\0') return std::filesystem::path(config) / "gridpilot";
    throw Error(ExitCode::bad_input, "There is no folder for your own profiles; set APPDATA.");
}

}  // namespace gridpilot
