# One libFuzzer program per file; scripts/fuzz builds and runs them. Other builds list them only for the linter.
file(GLOB fuzz_sources CONFIGURE_DEPENDS *_fuzz.cpp)
foreach(source IN LISTS fuzz_sources)
    cmake_path(GET source STEM name)
    add_executable(${name} EXCLUDE_FROM_ALL ${source} ../support/paths.cpp)
    target_compile_definitions(${name} PRIVATE $<TARGET_PROPERTY:test_support,COMPILE_DEFINITIONS>)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    target_link_libraries(${name} PRIVATE cli)
endforeach()
