#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tests/support/process.hpp"

namespace gridpilot::testing {

struct PageOptions {
    std::string page;   ///< A file of tests/browser/pages, less its ending. It is also the window's title.
    std::string query;  ///< Such as "cols=8&rows=8&seed=1".
    double scale = 1;   ///< Display scaling.
    std::string window = "760,600";
    bool tabbed = false;  ///< An ordinary window, with tabs and an address bar.
    Environment environment;
};

/// Why no page can be opened on this machine, for `GTEST_SKIP() << *reason`.
std::optional<std::string> browser_missing();

/// A test page in Chromium, with what the page reports about itself as the oracle.
class BrowserPage {
public:
    /// Returns once the page has been painted. `display` is an X display's name, such as ":7".
    BrowserPage(const std::string& display, const PageOptions& options);

    /// The page's events of one type so far, oldest first. They arrive up to 100 ms late.
    [[nodiscard]] std::vector<nlohmann::json> events(std::string_view type) const;

    /// The same once there are `count` of them; throws if they never come.
    std::vector<nlohmann::json> wait_for(std::string_view type, std::size_t count = 1);

private:
    ScratchDir run_;
    Process launcher_;
};

}  // namespace gridpilot::testing
