#include "platform/diagnosis.hpp"
#include "play/backend_choice.hpp"

namespace gridpilot {

Backend connect_portal(const BackendRequest& /*request*/) {
    throw NoDesktop(
        "This gridpilot was built without PipeWire and sd-bus, so it cannot use Wayland's desktop portal; "
        "rebuild it with scripts/build, or run the game under XWayland.");
}

}  // namespace gridpilot
