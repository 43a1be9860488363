// What console.hpp, clock.hpp and files.hpp leave to the operating system.
#include <fcntl.h>
#include <io.h>

#include <cstdio>
#include <cstdlib>

#include "board/error.hpp"
#include "board/text.hpp"
#include "platform/clock.hpp"
#include "platform/console.hpp"
#include "platform/files.hpp"
#include "platform/win32/win32.hpp"
// After windows.h, which it needs.
#include <shellapi.h>

namespace gridpilot {
namespace {

/// The code page belongs to the console, which outlives us.
const UINT users_code_page = GetConsoleOutputCP();

void allow_escape_codes(DWORD stream) {
    DWORD mode = 0;
    if (GetConsoleMode(GetStdHandle(stream), &mode)) {
        SetConsoleMode(GetStdHandle(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
}

}  // namespace

void win32::restore_code_page() {
    SetConsoleOutputCP(users_code_page);
}

std::vector<std::string> start_console(int /*argc*/, char** /*argv*/) {
    for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
    allow_escape_codes(STD_OUTPUT_HANDLE);
    allow_escape_codes(STD_ERROR_HANDLE);

    SetConsoleOutputCP(CP_UTF8);
    std::atexit(win32::restore_code_page);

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

bool console_is_own() {
    DWORD process = 0;
    return is_terminal(stdin) && GetConsoleProcessList(&process, 1) == 1;
}

std::string shell_word(std::string_view text) {
    const std::string word = printable(text);  // No Windows path holds a control character or a quote.
    if (!word.empty() && word.find_first_of(" &()[]{}^=;!'+,`~$@#%") == std::string::npos) return word;
    // A backslash before the closing quote would escape it.
    return '"' + word + (word.ends_with('\\') ? "\\\"" : "\"");
}

std::error_code move_into_place(const std::filesystem::path& draft, const std::filesystem::path& path) {
    using namespace std::chrono_literals;
    for (const Time deadline = steady_clock().now() + 1s;; steady_clock().sleep_for(20ms)) {
        std::error_code failure;
        std::filesystem::rename(draft, path, failure);
        if (!failure || steady_clock().now() >= deadline) return failure;
    }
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
