# The install component "program", and the Debian package of every component.
include(GNUInstallDirs)

set(manual ${PROJECT_BINARY_DIR}/manual)
file(MAKE_DIRECTORY ${manual})
add_executable(write_manual src/cli/write_manual/main.cpp)
target_link_libraries(write_manual PRIVATE diorama_cli)
target_compile_definitions(write_manual PRIVATE DIORAMA_VERSION="${PROJECT_VERSION}")
set_target_properties(write_manual PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${manual})
add_custom_command(OUTPUT ${manual}/diorama.1.gz ${manual}/diorama.bash ${manual}/_diorama ${manual}/diorama.fish
    COMMAND write_manual
    COMMAND gzip --best --no-name --force diorama.1
    DEPENDS write_manual
    WORKING_DIRECTORY ${manual}
    COMMENT "Writing the man page and the shell completions")
add_custom_target(diorama_manual ALL DEPENDS ${manual}/diorama.1.gz)

block()
    set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
    set(data ${CMAKE_INSTALL_DATADIR})
    install(TARGETS diorama)
    install(FILES ${manual}/diorama.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ${manual}/diorama.bash DESTINATION ${data}/bash-completion/completions RENAME diorama)
    install(FILES ${manual}/diorama.fish DESTINATION ${data}/fish/vendor_completions.d)
    # Debian's zsh looks in one folder under /usr, and in another under /usr/local.
    install(FILES ${manual}/_diorama DESTINATION ${data}/zsh/vendor-completions)
    install(FILES ${manual}/_diorama DESTINATION ${data}/zsh/site-functions)
    install(FILES README.md ARCHITECTURE.md LICENSE ${PROJECT_BINARY_DIR}/copyright TYPE DOC)
    install(DIRECTORY docs TYPE DOC)
    # It is there once `tools/build web` has run.
    install(DIRECTORY build-web/player/ DESTINATION ${data}/diorama/web OPTIONAL)
    install(DIRECTORY examples/lantern-hollow DESTINATION ${data}/diorama/examples
        PATTERN sources EXCLUDE PATTERN test-failures EXCLUDE PATTERN ".*" EXCLUDE)
endblock()

if(PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR DEB)
    set(CPACK_STRIP_FILES ON)
    set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
    set(CPACK_PACKAGE_CONTACT "The Diorama authors")
    set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "engine for the overworld of paper RPGs")
    string(JOIN "\n" CPACK_PACKAGE_DESCRIPTION
        "Flat, hand-drawn characters in small 3D worlds. The program starts, plays,"
        "checks, tests and packs games; the C++ library runs them in other programs.")
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION devel)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
    set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
    # What dpkg-shlibdeps cannot see: the font, and OpenGL and librsvg, which are opened at run time.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-comic-neue, libegl1, libgl1, libgl1-mesa-dri, librsvg2-2")
    set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
        OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
    set(CPACK_SOURCE_GENERATOR "")
    include(CPack)
endif()
