# scripts/fuzz builds these with Clang's libFuzzer. Other builds list them only for the linter.
function(gridpilot_fuzzer name layer)
    add_executable(${name}_fuzz EXCLUDE_FROM_ALL ${name}_fuzz.cpp ../support/paths.cpp)
    set_target_properties(${name}_fuzz PROPERTIES UNITY_BUILD OFF)
    target_compile_definitions(${name}_fuzz PRIVATE $<TARGET_PROPERTY:test_support,COMPILE_DEFINITIONS>)
    target_link_options(${name}_fuzz PRIVATE -fsanitize=fuzzer)
    target_link_libraries(${name}_fuzz PRIVATE ${layer})
endfunction()

gridpilot_fuzzer(engine games)
gridpilot_fuzzer(grid_text board)
gridpilot_fuzzer(image platform)
gridpilot_fuzzer(profile profiles)
gridpilot_fuzzer(recording "games;recording")
