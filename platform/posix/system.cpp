// What console.hpp, clock.hpp and files.hpp leave to the operating system.
#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <ctime>

#include "board/error.hpp"
#include "board/text.hpp"
#include "platform/clock.hpp"
#include "platform/console.hpp"
#include "platform/files.hpp"

namespace gridpilot {

std::vector<std::string> start_console(int argc, char** argv) {
    // Each takes the lowest free number. Writing a result still fails, while logs are dropped.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) == -1) open("/dev/null", stream == STDERR_FILENO ? O_WRONLY : O_RDONLY);
    }
    if (argc < 1) return {};
    return {argv + 1, argv + argc};
}

bool is_terminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

bool console_is_own() {
    return false;
}

std::string shell_word(std::string_view text) {
    const auto is_plain = [](unsigned char c) {
        return std::isalnum(c) != 0 ||
               std::string_view("%+,-./:@_").find(static_cast<char>(c)) != std::string_view::npos;
    };
    if (!text.empty() && std::ranges::all_of(text, is_plain)) return std::string(text);
    if (printable(text) == text) return fmt::format("'{}'", replaced(text, "'", R"('\'')"));
    std::string escaped;
    for (const unsigned char c : text)
        escaped += is_plain(c) ? std::string(1, static_cast<char>(c)) : fmt::format("\\{:03o}", c);
    return fmt::format("$'{}'", escaped);
}

std::error_code move_into_place(const std::filesystem::path& draft, const std::filesystem::path& path) {
    std::error_code failure;
    std::filesystem::rename(draft, path, failure);
    return failure;
}

double cpu_seconds_used() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

std::filesystem::path config_dir() {
    // The XDG specification says to ignore a relative path.
    const std::filesystem::path config = environment_variable("XDG_CONFIG_HOME");
    if (config.is_absolute()) return config / "gridpilot";
    const std::filesystem::path home = environment_variable("HOME");
    if (!home.empty()) return home / ".config" / "gridpilot";
    throw Error(ExitCode::bad_input,
                "There is no folder for your own profiles; set XDG_CONFIG_HOME or HOME.");
}

}  // namespace gridpilot
