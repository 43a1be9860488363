#include <iostream>

#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "play/engine.hpp"

namespace gridpilot::cli {
namespace {

/// Like std::getline, but keeps only enough of an endless line to show that it is too long.
bool read_request_line(std::streambuf& input, std::string& line) {
    line.clear();
    for (int c = input.sbumpc(); c != std::streambuf::traits_type::eof(); c = input.sbumpc()) {
        if (c == '\n') return true;
        if (line.size() <= Engine::longest_request) line += static_cast<char>(c);
    }
    return !line.empty();
}

ExitCode serve_requests() {
    Engine engine;
    std::streambuf& input = *std::cin.rdbuf();
    for (std::string line; read_request_line(input, line);) {
        const bool blank = line.find_first_not_of(" \t\r") == std::string::npos;
        if (!blank || line.size() > Engine::longest_request) print_result(engine.answer(line));
    }
    return ExitCode::done;
}

}  // namespace

void add_engine(Command& root) {
    Command command = root.subcommand(
        "engine", "Serve the solvers to another program: a JSON request a line in, an answer a line out",
        {R"(echo '{"game":"minesweeper","mines":1,"grid":["1#","##","##"]}' | gridpilot engine)",
         R"(echo '{"game":"snake","width":6,"height":6,"body":[[1,0],[2,0]],"food":[[3,3]]}' | gridpilot engine)"});
    command.action(serve_requests);
}

}  // namespace gridpilot::cli
