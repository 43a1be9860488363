#include <nlohmann/json.hpp>

#include "play/engine.hpp"
#include "tests/fuzz/fuzz.hpp"
#include "tests/support/detection.hpp"

void gridpilot::fuzz::try_input(std::string_view input) {
    static Engine engine;
    const std::string answer = engine.answer(input);
    require(answer.find('\n') == answer.size() - 1 && nlohmann::json::accept(answer),
            "an answer is one line of JSON");
}
