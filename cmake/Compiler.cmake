set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8 /permissive- /fp:precise $<$<BOOL:${GRIDPILOT_WERROR}>:/WX>)
else()
    # Fused multiply-adds round differently, and a seed must give the same game on every machine.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -ffp-contract=off
                        $<$<BOOL:${GRIDPILOT_WERROR}>:-Werror>)
endif()

# -O3 compiles slower, and makes GCC 12 warn falsely about strings and vectors.
string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

# This build type keeps the assertions. -Og compiles much faster than -O1 with sanitizers, and runs fast enough.
if(CMAKE_BUILD_TYPE STREQUAL Sanitize)
    add_compile_options(-Og -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
    # The same checks as calls, which compile sooner and run slower: for code with no loops over pixels or layouts.
    set(cold_code_options $<$<CXX_COMPILER_ID:GNU>:--param=asan-instrumentation-with-call-threshold=0>)
endif()

if(WIN32)
    # Windows 10's interfaces, without windows.h's min and max macros or MSVC's warnings about standard C.
    add_compile_definitions(_WIN32_WINNT=0x0A00 NOMINMAX WIN32_LEAN_AND_MEAN _CRT_SECURE_NO_WARNINGS)
    # As much stack as on Linux, for the solvers' recursion.
    add_link_options($<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack=8388608>)
endif()
if(MINGW)
    # The symbols of a static program are most of its size.
    add_link_options($<$<CONFIG:Release>:-s>)
endif()
