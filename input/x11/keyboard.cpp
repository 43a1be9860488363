#include "input/x11/keyboard.hpp"

#include <X11/XKBlib.h>
#include <X11/keysym.h>

#include <array>

#include "board/error.hpp"

namespace gridpilot::x11 {
namespace {

struct LayoutDeleter {
    void operator()(XkbDescPtr layout) const { XkbFreeKeyboard(layout, 0, True); }
};
using Layout = std::unique_ptr<XkbDescRec, LayoutDeleter>;

Layout read_layout(Display* display, unsigned device) {
    Layout layout(XkbGetMap(display, XkbAllClientInfoMask, device));
    if (!layout) {
        throw Error(ExitCode::platform,
                    "The keyboard layout cannot be read; check that the X server is running, with XKB.");
    }
    return layout;
}

std::optional<KeyCode> find_key(const Layout& layout, KeySym meaning, unsigned state) {
    for (int code = layout->min_key_code; code <= layout->max_key_code; ++code) {
        KeySym found = NoSymbol;
        unsigned consumed = 0;
        XkbTranslateKeyCode(layout.get(), static_cast<KeyCode>(code), state, &consumed, &found);
        if (found == meaning) return static_cast<KeyCode>(code);
    }
    return std::nullopt;
}

void assign_key(Display* display, KeyCode code, KeySym meaning) {
    std::array both_levels{meaning, meaning};
    XChangeKeyboardMapping(display, code, static_cast<int>(both_levels.size()), both_levels.data(), 1);
}

}  // namespace

Keyboard::Keyboard(const Connection& x, std::optional<int> device)
    : x_(x), device_(device.value_or(XkbUseCoreKbd)) {}

Keyboard::~Keyboard() {
    for (const KeyCode code : borrowed_) assign_key(x_.display(), code, NoSymbol);
}

std::vector<KeyCode> Keyboard::chord_for(const Key& key) {
    // Read anew each time, because the user may switch layouts at any moment.
    const Layout layout = read_layout(x_.display(), device_);
    XkbStateRec now{};
    XkbGetState(x_.display(), XkbUseCoreKbd, &now);
    // Shift undoes Caps Lock for a plain letter, but would make Ctrl+R another shortcut.
    const unsigned locks = key.ctrl || key.alt || key.shift ? 0 : now.locked_mods & LockMask;
    const unsigned state = XkbBuildCoreState(locks, now.group);

    const KeySym meaning = key.name == "Space" ? XK_space : XStringToKeysym(key.name.c_str());
    const auto plain = find_key(layout, meaning, state);
    const auto shifted = plain ? std::nullopt : find_key(layout, meaning, state | ShiftMask);
    std::vector<KeyCode> chord;
    const auto hold = [&](KeySym modifier) {
        const auto code = find_key(layout, modifier, state);
        chord.push_back(code ? *code : XKeysymToKeycode(x_.display(), modifier));
    };
    if (key.ctrl) hold(XK_Control_L);
    if (key.alt) hold(XK_Alt_L);
    if (key.shift || shifted) hold(XK_Shift_L);
    chord.push_back(plain ? *plain : shifted ? *shifted : borrow_key(meaning));
    return chord;
}

/// A layout such as Russian has no Latin letters, so an unused key is given the meaning for the run.
KeyCode Keyboard::borrow_key(KeySym meaning) {
    const Layout layout = read_layout(x_.display(), device_);
    for (int code = layout->max_key_code; code > layout->min_key_code; --code) {
        if (XkbKeyNumSyms(layout, code) > 0) continue;
        borrowed_.push_back(static_cast<KeyCode>(code));
        assign_key(x_.display(), borrowed_.back(), meaning);
        return borrowed_.back();
    }
    throw Error(ExitCode::platform, std::string("The keyboard layout has no key for `") +
                                        XKeysymToString(meaning) + "`; switch to a Latin layout.");
}

}  // namespace gridpilot::x11
