# The units that scripts/lint gives to clang-tidy. They are few, because it spends most of a small unit's time in the
# libraries' headers. Nothing builds them; the target only gives them a compile command.
get_property(folders GLOBAL PROPERTY layer_folders)
list(APPEND folders tests)
list(TRANSFORM folders REPLACE "^([^/]+).*" "${PROJECT_SOURCE_DIR}/\\1/*.cpp")
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${folders})
list(REMOVE_DUPLICATES sources)
# The fuzz targets all define one function, so the script checks each by itself.
list(FILTER sources EXCLUDE REGEX "/win32/|^tests/fuzz/")

add_library(lint_units OBJECT EXCLUDE_FROM_ALL)
set_target_properties(lint_units PROPERTIES UNITY_BUILD OFF)
target_link_libraries(lint_units PRIVATE cli scoring benchmark::benchmark)
target_compile_definitions(lint_units PRIVATE $<TARGET_PROPERTY:cli,COMPILE_DEFINITIONS>
                                              $<TARGET_PROPERTY:test_support,COMPILE_DEFINITIONS>)
if(NOT has_wayland)
    list(FILTER sources EXCLUDE REGEX "/wayland[/_]")
endif()
if(FREETYPE_FOUND)
    target_link_libraries(lint_units PRIVATE Freetype::Freetype)
else()
    list(FILTER sources EXCLUDE REGEX "^tests/training/(buttons|marks)/")
endif()

# gridpilot_lint_unit(NAME REGEX): includes the sources that match and that no earlier unit took.
function(gridpilot_lint_unit name regex)
    set(taken ${sources})
    list(FILTER taken INCLUDE REGEX ${regex})
    list(FILTER sources EXCLUDE REGEX ${regex})
    set(sources ${sources} PARENT_SCOPE)
    # First, so that no macro of X11's reaches them.
    set(text "#include \"${PROJECT_SOURCE_DIR}/cmake/libraries.hpp\"\n")
    foreach(source IN LISTS taken)
        set(line "#include \"${PROJECT_SOURCE_DIR}/${source}\"\n")
        file(STRINGS ${PROJECT_SOURCE_DIR}/${source} has_main REGEX "^int main\\(")
        if(has_main)
            string(MAKE_C_IDENTIFIER ${source} own_name)
            set(line "#define main ${own_name}\n${line}#undef main\n")
        endif()
        string(APPEND text "${line}")
    endforeach()
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "${text}")
    target_sources(lint_units PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
endfunction()

# X11's macros would break the other code. The portal's stand-in must be apart from what it stands in for.
gridpilot_lint_unit(x11 "/(x11|xwayland|no_wayland)/")
gridpilot_lint_unit(tools "^tests/(bench|training)/")
gridpilot_lint_unit(tests "^tests/")
gridpilot_lint_unit(program ".")
