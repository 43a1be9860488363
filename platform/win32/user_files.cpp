#include <fcntl.h>
#include <io.h>

#include <cstdio>
#include <cstdlib>
#include <iostream>

#include "board/error.hpp"
#include "platform/files.hpp"

namespace gridpilot {

std::filesystem::path config_dir() {
    const wchar_t* config = _wgetenv(L"APPDATA");
    if (config != nullptr && *config != L'\0') return std::filesystem::path(config) / "gridpilot";
    throw Error(ExitCode::bad_input, "There is no folder for your own profiles; set APPDATA.");
}

std::istream& binary_standard_input() {
    _setmode(_fileno(stdin), _O_BINARY);
    return std::cin;
}

}  // namespace gridpilot
