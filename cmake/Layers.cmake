# The sources under a folder, less the other platform's: the build picks them, so the code needs no #ifdef.
function(gridpilot_sources result folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.cpp)
    if(WIN32)
        list(FILTER sources EXCLUDE REGEX "/(x11|posix)/")
    else()
        list(FILTER sources EXCLUDE REGEX "/win32/")
    endif()
    list(FILTER sources EXCLUDE REGEX "^cli/(main.cpp$|manual/)")
    # With CMAKE_UNITY_BUILD each subfolder compiles as one unit, which keeps X11's and Win32's macros to themselves.
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH subfolder)
        string(MAKE_C_IDENTIFIER ${subfolder} group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set(${result} ${sources} PARENT_SCOPE)
endfunction()

# gridpilot_embed(TARGET FUNCTION FOLDER EXTENSION...): compiles those files of a folder into a target, so that the
# program needs no data folder. It defines `std::span<const EmbeddedFile> gridpilot::FUNCTION()`.
function(gridpilot_embed target function folder)
    set(folder ${PROJECT_SOURCE_DIR}/${folder})
    list(TRANSFORM ARGN PREPEND ${folder}/*. OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
    set(source ${PROJECT_BINARY_DIR}/embedded/${function}.cpp)
    set(script ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
    # The list of names changes when a file is removed, which no file's date would show.
    file(CONFIGURE OUTPUT ${source}.list CONTENT "${files}")
    add_custom_command(OUTPUT ${source} DEPENDS ${files} ${script} ${source}.list VERBATIM
        COMMAND ${CMAKE_COMMAND} -DFUNCTION=${function} -DFOLDER=${folder} -DOUTPUT=${source} -P ${script})
    set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_sources(${target} PRIVATE ${source})
endfunction()

# gridpilot_layer(FOLDER LINK...): one library per folder, such as games_snake.
function(gridpilot_layer folder)
    gridpilot_sources(sources ${folder})
    string(MAKE_C_IDENTIFIER ${folder} name)
    add_library(${name} STATIC ${sources})
    set_target_properties(${name} PROPERTIES UNITY_BUILD_MODE GROUP)
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(${name} PUBLIC ${ARGN})
    if(folder MATCHES "^(cli|hints|play|profiles|recording)$")
        target_compile_options(${name} PRIVATE ${cold_code_options})
    endif()
endfunction()
