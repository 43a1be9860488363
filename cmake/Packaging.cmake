# `cmake --install`, and `cpack`: a .deb on Linux, a .zip for Windows.
if(WIN32)
    set(program_folder .)
    set(docs_folder .)
    set(CPACK_GENERATOR ZIP)
    set(CPACK_SYSTEM_NAME windows-x64)
    # The licences of the libraries that are linked in.
    find_file(LIBRARY_NOTICES NOTICES.txt PATHS /share NO_DEFAULT_PATH)
    if(LIBRARY_NOTICES)
        install(FILES ${LIBRARY_NOTICES} DESTINATION ${docs_folder})
    endif()
else()
    include(GNUInstallDirs)
    set(program_folder ${CMAKE_INSTALL_BINDIR})
    set(docs_folder ${CMAKE_INSTALL_DOCDIR})
    set(CPACK_GENERATOR DEB)
    install(FILES LICENSE DESTINATION ${docs_folder} RENAME copyright)
endif()

install(TARGETS gridpilot RUNTIME DESTINATION ${program_folder})
install(FILES README.md LICENSE DESTINATION ${docs_folder} OPTIONAL)
install(DIRECTORY docs DESTINATION ${docs_folder} OPTIONAL)

if(NOT WIN32 AND NOT CMAKE_CROSSCOMPILING)
    set(manual ${PROJECT_BINARY_DIR}/manual)
    add_executable(gridpilot_manual cli/manual/main.cpp)
    gridpilot_embed(gridpilot_manual manual_files cli/manual/templates 1 sh bash zsh)
    target_link_libraries(gridpilot_manual PRIVATE cli)
    target_compile_options(gridpilot_manual PRIVATE -O0)
    target_compile_definitions(gridpilot_manual PRIVATE GRIDPILOT_VERSION="${PROJECT_VERSION}")
    add_custom_command(OUTPUT ${manual}/gridpilot.1.gz ${manual}/gridpilot.bash ${manual}/_gridpilot
        COMMAND ${CMAKE_COMMAND} -E make_directory ${manual}
        COMMAND gridpilot_manual ${manual}
        COMMAND gzip --best --no-name --keep --force ${manual}/gridpilot.1
        DEPENDS gridpilot_manual VERBATIM)
    add_custom_target(manual ALL DEPENDS ${manual}/gridpilot.1.gz)

    install(FILES ${manual}/gridpilot.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ${manual}/gridpilot.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions
            RENAME gridpilot)
    install(FILES ${manual}/_gridpilot DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
endif()

set(CPACK_PACKAGE_CONTACT "The gridpilot authors")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Finds a Minesweeper or a snake game on the screen and plays it with the mouse
and keyboard. It also reads screenshots, gives hints and learns new skins.")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libpipewire-0.3-0, libsystemd0")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "sgt-puzzles | gnome-mines")
# The dependencies are read off the program, so they are right for the release that built it.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
