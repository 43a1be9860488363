#include <nlohmann/json.hpp>

#include "cli/engine_requests.hpp"
#include "tests/fuzz/fuzz.hpp"

void gridpilot::fuzz::try_input(std::string_view input) {
    static cli::Engine engine;
    const std::string answer = engine.answer(input);
    require(answer.find('\n') == std::string::npos && nlohmann::json::accept(answer),
            "an answer is one line of JSON");
}
