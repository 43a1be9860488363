#pragma once

#include "hints/observation.hpp"
#include "play/json.hpp"

namespace gridpilot {

/// A game's answer to `hint`, in each of its forms.
struct Advice {
    Marks marks;
    Json json;
    std::string text;
};

}  // namespace gridpilot
