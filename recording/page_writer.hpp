#pragma once

#include <filesystem>
#include <fstream>

#include "recording/replay.hpp"

namespace gridpilot::recording {

/// Writes a replay as one HTML page that needs nothing else, a frame at a time. The file appears whole or not
/// at all. Failures are `bad_input` errors.
class PageWriter {
public:
    explicit PageWriter(std::filesystem::path file);
    ~PageWriter();
    PageWriter(const PageWriter&) = delete;
    PageWriter& operator=(const PageWriter&) = delete;

    void add(const ReplayedFrame& frame, const std::string& difference);
    void finish();

private:
    void require_written(const std::error_code& failure = {}) const;

    std::filesystem::path file_;
    std::filesystem::path draft_;
    std::ofstream page_;
};

}  // namespace gridpilot::recording
