# The libraries' headers are compiled once, not in every unit. Only GCC shares them among targets whose options differ.
if(NOT CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
endif()

# gridpilot_precompile(NAME HEADER...): precompiles libraries.hpp and those headers, with this folder's options.
function(gridpilot_precompile name)
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF HAS_FMT_INSTANCES ON)
    target_link_libraries(${name} PRIVATE deps::json deps::opencv deps::spdlog)
    target_precompile_headers(${name} PRIVATE ${PROJECT_SOURCE_DIR}/cmake/libraries.hpp ${ARGN})
endfunction()

# gridpilot_use_precompiled(TARGET NAME): both must have the same -O option, or GCC may crash.
function(gridpilot_use_precompiled target name)
    if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
        target_precompile_headers(${target} REUSE_FROM ${name})
        target_link_libraries(${target} PRIVATE deps::json deps::opencv deps::spdlog)
        set_target_properties(${target} PROPERTIES HAS_FMT_INSTANCES ON)
    endif()
endfunction()

gridpilot_precompile(library_headers)
