#include "tests/support/browser.hpp"

#include <nlohmann/json.hpp>
#include <sstream>
#include <stdexcept>

namespace gridpilot::testing {
namespace {

/// The first page also installs the npm games.
constexpr std::chrono::seconds page_timeout{180};

std::string launcher_script() {
    return source_dir() / "tests" / "browser" / "launch.js";
}

Environment launcher_environment(const std::string& display, const PageOptions& options,
                                 const std::filesystem::path& run) {
    Environment environment{{"DISPLAY", display},
                            {"RUN", run},
                            {"SCALE", std::to_string(options.scale)},
                            {"WINDOW", options.window},
                            {"TABBED", options.tabbed ? "1" : ""}};
    environment.insert(options.environment.begin(), options.environment.end());
    return environment;
}

}  // namespace

std::optional<std::string> browser_missing() {
    try {
        const Finished check = Process({"node", launcher_script(), "--check"}).wait();
        return check.exit_code == 0 ? std::nullopt : std::optional(check.err);
    } catch (const std::runtime_error&) {
        return "Node.js is missing: scripts/test installs it.";
    }
}

BrowserPage::BrowserPage(const std::string& display, const PageOptions& options)
    : launcher_({"node", launcher_script(), options.page, options.query},
                launcher_environment(display, options, run_.path())) {
    wait_for("geometry");
}

std::vector<nlohmann::json> BrowserPage::events(std::string_view type) const {
    const std::string field = std::string(R"("type":")").append(type).append("\"");
    std::istringstream lines(contents_of(run_.path() / "events.jsonl"));
    std::vector<nlohmann::json> found;
    // A line with no end is still being written.
    for (std::string line; std::getline(lines, line) && !lines.eof();) {
        if (line.find(field) != std::string::npos) found.push_back(nlohmann::json::parse(line));
    }
    return found;
}

std::vector<nlohmann::json> BrowserPage::wait_for(std::string_view type, std::size_t count) {
    std::vector<nlohmann::json> found;
    const auto settled = [&] {
        found = events(type);
        return found.size() >= count || !launcher_.running();
    };
    if (eventually(settled, page_timeout) && found.size() >= count) return found;
    throw std::runtime_error(std::string("the page never reported ").append(type) + ":\n" + launcher_.err() +
                             contents_of(run_.path() / "browser.log"));
}

}  // namespace gridpilot::testing
