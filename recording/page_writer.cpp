#include "recording/page_writer.hpp"

#include <fmt/format.h>
#include <yaml-cpp/binary.h>

#include "board/text.hpp"
#include "platform/embedded.hpp"
#include "platform/files.hpp"
#include "platform/image.hpp"
#include "recording/frame_report.hpp"

namespace gridpilot {

/// The files of page/. The build generates the definition.
std::span<const EmbeddedFile> page_files();

}  // namespace gridpilot

namespace gridpilot::recording {
namespace {

/// Up to where the frames go.
std::string page_start() {
    const std::string style = "<style>\n" + embedded_text(page_files(), "page.css") + "</style>";
    const std::string markup =
        embedded_text(page_files(), "page.html", {{R"(<link rel="stylesheet" href="page.css">)", style}});
    return markup.substr(0, markup.find("<script src="));
}

std::string base64(std::string_view bytes) {
    return YAML::EncodeBase64(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
}

}  // namespace

PageWriter::PageWriter(std::filesystem::path file)
    : file_(std::move(file)), draft_(draft_beside(file_)), page_(draft_, std::ios::binary) {
    page_ << page_start();
    require_written();
}

PageWriter::~PageWriter() {
    page_.close();
    std::error_code already_gone;
    std::filesystem::remove(draft_, already_gone);
}

void PageWriter::add(const ReplayedFrame& frame, const std::string& difference) {
    Json json = json_of_frame(frame, difference);
    json["decision"] = describe_decision(frame, frame.result);
    json["changed"] = changed_cells(frame);
    if (frame.source.detection) {
        const Crop picture = shareable_picture(frame);
        json["columns"] = picture.detection.geometry.column_edges;
        json["rows"] = picture.detection.geometry.row_edges;
        json["png"] = base64(encode_png(picture.pixels));
    } else {
        json["error"] = "No whole board was found in this picture.";  // The error itself holds a path.
    }
    // With no "<", no file's or profile's name can end the script element that holds it.
    page_ << R"(<script type="application/json" class="frame">)" << replaced(json_line(json), "<", "\\u003c")
          << "</script>\n";
    require_written();
}

void PageWriter::finish() {
    for (const char* script : {"review.js", "page.js"})
        page_ << "<script>\n" << embedded_text(page_files(), script) << "</script>\n";
    page_ << "</html>\n";
    page_.close();
    require_written();
    require_written(move_into_place(draft_, file_));
}

void PageWriter::require_written(const std::error_code& failure) const {
    if (page_ && !failure) return;
    throw Error(ExitCode::bad_input,
                fmt::format("Cannot write {}; choose a folder that exists, is yours and has room.",
                            name_of_input(file_)));
}

}  // namespace gridpilot::recording
