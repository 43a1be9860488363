// A library to preload, which makes Xvfb treat a program's XTest input as XWayland does where it uses libei.
// The input is held back until the file $CONSENT exists, and then arrives late, through the user's own
// devices. Each press that is held back is named on stderr.
#include <X11/Xlib.h>
#include <X11/extensions/XTest.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace {

bool has_consent() {
    return access(std::getenv("CONSENT"), F_OK) == 0;
}

class Compositor {
public:
    Compositor() {
        std::thread([this] {
            for (;; std::this_thread::sleep_for(std::chrono::milliseconds(2))) deliver();
        }).detach();
    }

    void queue(std::function<void(Compositor&)> event, bool press) {
        if (press && !has_consent()) std::fputs("a press was held back\n", stderr);
        const std::scoped_lock lock(mutex_);
        events_.push_back(std::move(event));
    }

    Display* x = XOpenDisplay(nullptr);
    XDevice* mouse = open_device("Xvfb mouse");
    XDevice* keyboard = open_device("Xvfb keyboard");

private:
    XDevice* open_device(const char* name) const {
        int count = 0;
        const XDeviceInfo* device = XListInputDevices(x, &count);
        while (std::strcmp(device->name, name) != 0) ++device;
        return XOpenDevice(x, device->id);
    }

    void deliver() {
        const std::scoped_lock lock(mutex_);
        for (; !events_.empty() && has_consent(); events_.pop_front()) {
            events_.front()(*this);
            XSync(x, False);
        }
    }

    std::mutex mutex_;
    std::deque<std::function<void(Compositor&)>> events_;
};

int relay(std::function<void(Compositor&)> event, bool press) {
    static auto* const compositor = new Compositor;
    compositor->queue(std::move(event), press);
    return 1;
}

}  // namespace

int XTestFakeMotionEvent(Display* /*display*/, int /*screen*/, int x, int y, unsigned long /*delay*/) {
    const auto move = [=](Compositor& to) {
        Window window = 0;
        int step[2] = {};
        int unused = 0;
        unsigned state = 0;
        XQueryPointer(to.x, DefaultRootWindow(to.x), &window, &window, step, step + 1, &unused, &unused,
                      &state);
        step[0] = x - step[0];
        step[1] = y - step[1];
        XTestFakeDeviceMotionEvent(to.x, to.mouse, True, 0, step, 2, CurrentTime);
    };
    return relay(move, false);
}

int XTestFakeButtonEvent(Display* /*display*/, unsigned button, Bool down, unsigned long /*delay*/) {
    return relay(
        [=](Compositor& to) {
            XTestFakeDeviceButtonEvent(to.x, to.mouse, button, down, nullptr, 0, CurrentTime);
        },
        down);
}

int XTestFakeKeyEvent(Display* /*display*/, unsigned key, Bool down, unsigned long /*delay*/) {
    return relay(
        [=](Compositor& to) {
            XTestFakeDeviceKeyEvent(to.x, to.keyboard, key, down, nullptr, 0, CurrentTime);
        },
        down);
}
