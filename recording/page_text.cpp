#include "recording/page_text.hpp"

#include "platform/embedded.hpp"

namespace gridpilot {

/// The files of page/. The build generates the definition.
std::span<const EmbeddedFile> page_files();

std::string recording::page_start() {
    const std::string style = "<style>\n" + embedded_text(page_files(), "page.css") + "</style>";
    const std::string markup =
        embedded_text(page_files(), "page.html", {{R"(<link rel="stylesheet" href="page.css">)", style}});
    return markup.substr(0, markup.find(R"(<script src="page.js"></script>)"));
}

std::string recording::page_end() {
    return "<script>\n" + embedded_text(page_files(), "page.js") + "</script>\n</html>\n";
}

}  // namespace gridpilot
