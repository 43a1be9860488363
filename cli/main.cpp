#include <spdlog/spdlog.h>

#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "platform/console.hpp"

namespace gridpilot::cli {
namespace {

ExitCode run_program(const std::vector<std::string>& arguments) {
    set_verbosity(0);
    try {
        return Command::run(arguments, add_commands);
    } catch (const Error& error) {
        spdlog::log(error.code() == ExitCode::stopped ? spdlog::level::info : spdlog::level::err,
                    error.what());
        return error.code();
    } catch (const std::bad_alloc&) {
        spdlog::error("There is not enough memory for this input; try a smaller one.");
        return ExitCode::bad_input;
    } catch (const std::exception& error) {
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
