#include <gtest/gtest.h>

#include "calibration/profile_names.hpp"

namespace gridpilot::testing {
namespace {

TEST(ProfileNames, ABrowserIsKnownByAWholeName) {
    for (const char* name : {"Google-chrome", "Chrome_WidgetWin_1", "firefox-esr", "Microsoft-edge",
                             "msedge.exe", "zen", "LibreWolf", "Opera"})
        EXPECT_TRUE(is_browser({.class_name = name})) << name;
    for (const char* name : {"frozen-bubble", "hedgewars", "wolfenstein", "operation", "kmines"})
        EXPECT_FALSE(is_browser({.class_name = name})) << name;
}

}  // namespace
}  // namespace gridpilot::testing
