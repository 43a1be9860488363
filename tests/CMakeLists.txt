find_package(GTest QUIET)
find_package(rapidcheck QUIET)
find_package(benchmark QUIET)
if(NOT (GTest_FOUND AND rapidcheck_FOUND AND benchmark_FOUND))
    message(STATUS "No tests: GoogleTest, RapidCheck or Google Benchmark is missing")
    return()
endif()

include(GoogleTest)

# Tests gain nothing from optimisation, and compile in half the time without it.
if(NOT MSVC)
    add_compile_options(-O0)
endif()

gridpilot_sources(support_sources support)
add_library(test_support STATIC ${support_sources})
target_link_libraries(test_support PUBLIC board deps::json GTest::gmock rapidcheck)
target_compile_definitions(test_support PRIVATE GRIDPILOT_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                GRIDPILOT_PROGRAM="$<TARGET_FILE:gridpilot>")

add_library(status_bar_log MODULE games/status_bar_log.cpp)
target_link_libraries(status_bar_log PRIVATE ${CMAKE_DL_LIBS})
add_dependencies(test_support status_bar_log)
target_link_libraries(test_support PRIVATE X11::X11 X11::Xtst X11::Xi)
target_compile_definitions(test_support PRIVATE GRIDPILOT_STATUS_BAR_LOG="$<TARGET_FILE:status_bar_log>")

# Optimised, because it distorts every pixel of the corpus many times.
gridpilot_sources(scoring_sources scoring)
add_library(scoring STATIC ${scoring_sources})
target_compile_options(scoring PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O2>)
target_link_libraries(scoring PUBLIC test_support games)

# gridpilot_tests(FOLDER LINK...): one test program per folder, such as solver_snake_tests.
function(gridpilot_tests folder)
    gridpilot_sources(sources ${folder})
    if(NOT sources)
        return()
    endif()
    string(MAKE_C_IDENTIFIER ${folder}_tests name)
    add_executable(${name} ${sources})
    set_target_properties(${name} PROPERTIES UNITY_BUILD_MODE GROUP)
    target_link_libraries(${name} PRIVATE test_support GTest::gtest_main ${ARGN})
    gtest_discover_tests(${name} TEST_LIST ${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 120 NO_PRETTY_VALUES)
    set_property(DIRECTORY APPEND PROPERTY test_programs ${name})
endfunction()

gridpilot_tests(board)
gridpilot_tests(platform platform)
gridpilot_tests(profiles profiles)
gridpilot_tests(vision vision scoring)
gridpilot_tests(solver/minesweeper solver)
gridpilot_tests(solver/snake solver)
gridpilot_tests(input input)
gridpilot_tests(play games recording)
gridpilot_tests(recording games recording)
gridpilot_tests(calibration games)
gridpilot_tests(games/minesweeper scoring)
gridpilot_tests(games/snake games)
gridpilot_tests(cli cli)
gridpilot_tests(signature scoring)
if(NOT CMAKE_BUILD_TYPE STREQUAL Sanitize)
    gridpilot_tests(live play)
endif()

get_property(test_programs DIRECTORY PROPERTY test_programs)
configure_file(${PROJECT_SOURCE_DIR}/cmake/TestProperties.cmake.in properties.cmake @ONLY)
set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES ${CMAKE_CURRENT_BINARY_DIR}/properties.cmake)

add_test(NAME Scripts.SkipByNameWhatTheSystemCannotDo COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/scripts/skips.sh)

add_subdirectory(fuzz)

# One program per benchmark, built by `--target benchmarks`.
add_custom_target(benchmarks)
file(GLOB benchmark_sources CONFIGURE_DEPENDS bench/*.cpp)
foreach(source IN LISTS benchmark_sources)
    cmake_path(GET source STEM name)
    add_executable(${name} EXCLUDE_FROM_ALL ${source})
    target_compile_options(${name} PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O2>)
    target_link_libraries(${name} PRIVATE test_support games recording benchmark::benchmark_main)
    add_dependencies(benchmarks ${name})
endforeach()
target_link_libraries(score_vision PRIVATE scoring)
