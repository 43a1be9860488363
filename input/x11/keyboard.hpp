#pragma once

#include <vector>

#include "board/action.hpp"
#include "platform/x11/connection.hpp"

namespace gridpilot::x11 {

/// Finds the keys that mean something in the layout of the moment.
class Keyboard {
public:
    /// `device` is the one that the keys will be pressed on; nothing means the core keyboard.
    Keyboard(const Connection& x, std::optional<int> device);

    /// Gives back the keys that were borrowed.
    ~Keyboard();
    Keyboard(const Keyboard&) = delete;
    Keyboard& operator=(const Keyboard&) = delete;

    /// The keys to hold down together, modifiers first.
    std::vector<KeyCode> chord_for(const Key& key);

private:
    KeyCode borrow_key(KeySym meaning);

    const Connection& x_;
    unsigned device_;
    std::vector<KeyCode> borrowed_;
};

}  // namespace gridpilot::x11
