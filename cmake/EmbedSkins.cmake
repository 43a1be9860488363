# cmake -DSKINS=FOLDER -DOUTPUT=FILE -P EmbedSkins.cmake: writes the definition of embedded_files().
file(GLOB_RECURSE files RELATIVE ${SKINS} ${SKINS}/*.yaml ${SKINS}/*.png)
set(count 0)
foreach(file IN LISTS files)
    file(READ ${SKINS}/${file} hex HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
    string(REGEX MATCH "^([^/]+)/(.+)$" _ ${file})
    string(APPEND arrays "constexpr unsigned char file_${count}[] = {${bytes}};\n")
    string(APPEND rows "    {\"${CMAKE_MATCH_1}\", \"${CMAKE_MATCH_2}\", file_${count}},\n")
    math(EXPR count "${count} + 1")
endforeach()

file(WRITE ${OUTPUT} "// Generated from profiles/skins by cmake/EmbedSkins.cmake.
#include <array>

#include \"profiles/source.hpp\"

namespace gridpilot {
namespace {
${arrays}
constexpr std::array<EmbeddedFile, ${count}> files{{
${rows}}};
}  // namespace

std::span<const EmbeddedFile> embedded_files() { return files; }

}  // namespace gridpilot
")
