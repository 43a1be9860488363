#include "tests/support/paths.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace gridpilot::testing {

std::filesystem::path source_dir() {
    return GRIDPILOT_SOURCE_DIR;
}

std::filesystem::path program_path() {
    return GRIDPILOT_PROGRAM;
}

std::filesystem::path corpus_dir() {
    return source_dir() / "tests/corpus";
}

std::filesystem::path shared_dir() {
    return source_dir().parent_path() / "shared";
}

ScratchDir::ScratchDir() {
    std::string pattern = std::filesystem::temp_directory_path() / "gridpilot-test-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot create " + pattern);
    path_ = pattern;
}

ScratchDir::~ScratchDir() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path ScratchDir::write(const std::filesystem::path& name, std::string_view contents) const {
    std::filesystem::path file = path_ / name;
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << contents;
    return file;
}

std::string contents_of(const std::filesystem::path& file) {
    std::ostringstream text;
    text << std::ifstream(file, std::ios::binary).rdbuf();
    return text.str();
}

}  // namespace gridpilot::testing
