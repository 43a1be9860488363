#include <spdlog/spdlog.h>

#include <cstdio>
#include <opencv2/core.hpp>
#include <system_error>

#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "platform/console.hpp"

namespace gridpilot::cli {
namespace {

/// Each library says so in its own way. A thread needs memory for its stack, and OpenCV's thread pool reports
/// that only in words.
bool is_out_of_memory(const std::exception& error) {
    const auto* opencv = dynamic_cast<const cv::Exception*>(&error);
    const auto* system = dynamic_cast<const std::system_error*>(&error);
    return dynamic_cast<const std::bad_alloc*>(&error) != nullptr ||
           (opencv != nullptr && opencv->code == cv::Error::StsNoMem) ||
           (system != nullptr && system->code() == std::errc::not_enough_memory) ||
           std::string_view(error.what())
               .ends_with(std::make_error_code(std::errc::resource_unavailable_try_again).message());
}

/// A double click opens a console that would close before it could be read.
ExitCode show_help_and_wait() {
    const ExitCode code = Command::run({"--help"}, add_commands);
    print_result(
        "\nType these commands in a terminal that is open in gridpilot's folder. Press Enter to close.\n");
    std::getchar();
    return code;
}

ExitCode run_program(const std::vector<std::string>& arguments) {
    set_verbosity(0);
    try {
        if (arguments.empty() && console_is_own()) return show_help_and_wait();
        return Command::run(arguments, add_commands);
    } catch (const Error& error) {
        spdlog::log(error.code() == ExitCode::stopped ? spdlog::level::info : spdlog::level::err,
                    error.what());
        return error.code();
    } catch (const std::exception& error) {
        if (is_out_of_memory(error)) {
            spdlog::error("There is not enough memory for this input; try a smaller one.");
            return ExitCode::bad_input;
        }
        spdlog::error("Something unexpected went wrong ({}); please report it with the output of -v.",
                      error.what());
        return ExitCode::platform;
    }
}

}  // namespace
}  // namespace gridpilot::cli

int main(int argc, char** argv) {
    return static_cast<int>(gridpilot::cli::run_program(gridpilot::start_console(argc, argv)));
}
