cmake_minimum_required(VERSION 3.22)
project(gridpilot VERSION 1.0.0 DESCRIPTION "Plays Minesweeper and snake from their pixels" LANGUAGES CXX)

option(GRIDPILOT_TESTS "Build the tests and benchmarks, where their libraries are installed" ON)
option(GRIDPILOT_WAYLAND "Play native Wayland windows, where PipeWire and libsystemd are installed" ON)
option(GRIDPILOT_WERROR "Treat compiler warnings as errors" OFF)

include(cmake/Compiler.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Precompiled.cmake)
include(cmake/Layers.cmake)

# Pixels flow one way, and each link list says what that folder may include.
gridpilot_layer(board deps::utf8)
gridpilot_layer(platform board deps::utf8 deps::opencv deps::spdlog deps::codecs deps::desktop Threads::Threads)
gridpilot_layer(capture board platform deps::opencv deps::spdlog)
gridpilot_layer(input board platform deps::spdlog)
gridpilot_layer(profiles board platform deps::yaml deps::opencv deps::spdlog)
gridpilot_layer(vision board profiles deps::opencv deps::spdlog)
gridpilot_layer(solver board Threads::Threads)
gridpilot_layer(play capture vision input profiles deps::json deps::spdlog)
gridpilot_layer(recording play deps::yaml)
gridpilot_layer(calibration play solver)
gridpilot_layer(hints play)
gridpilot_layer(games/minesweeper calibration hints solver)
gridpilot_layer(games/snake calibration hints solver)
add_library(games STATIC games/games.cpp)
target_link_libraries(games PUBLIC games_minesweeper games_snake)
gridpilot_use_precompiled(games library_headers)
gridpilot_layer(cli games recording CLI11::CLI11)

gridpilot_embed(vision vision_model_files vision/models bin)
gridpilot_embed(profiles embedded_files profiles/skins yaml png)
gridpilot_embed(recording page_files recording/page html css js)
gridpilot_embed(games_minesweeper mark_model_files games/minesweeper/vision/models bin)

# An object of its own, so that the trainers' copy can take its place.
set_source_files_properties(vision/network.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Honours `#pragma omp simd` on the pixel loops, with no OpenMP runtime.
target_compile_options(vision PRIVATE $<IF:$<BOOL:${MSVC}>,/openmp:experimental,-fopenmp-simd>)

add_executable(gridpilot cli/main.cpp)
target_link_libraries(gridpilot PRIVATE cli)
gridpilot_use_precompiled(gridpilot library_headers)
target_compile_definitions(cli PRIVATE GRIDPILOT_VERSION="${PROJECT_VERSION}")

if(WIN32)
    enable_language(RC)
    configure_file(platform/win32/gridpilot.manifest.in gridpilot.manifest @ONLY)
    configure_file(platform/win32/gridpilot.rc.in gridpilot.rc @ONLY)
    target_sources(gridpilot PRIVATE ${PROJECT_BINARY_DIR}/gridpilot.rc)
    set_source_files_properties(${PROJECT_BINARY_DIR}/gridpilot.rc PROPERTIES
        INCLUDE_DIRECTORIES ${PROJECT_BINARY_DIR} OBJECT_DEPENDS ${PROJECT_BINARY_DIR}/gridpilot.manifest)
    # MSVC's linker would add a second manifest.
    target_link_options(gridpilot PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)

    # For the Wine tests, which build it.
    add_executable(desktop_probe EXCLUDE_FROM_ALL tests/live/win32/desktop_probe.cpp)
    target_link_libraries(desktop_probe PRIVATE input)
endif()

include(cmake/Packaging.cmake)

if(GRIDPILOT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
