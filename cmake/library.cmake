# Installs diorama::core, and the files by which find_package(diorama) finds it.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/diorama)
install(TARGETS diorama_core EXPORT diorama
    LIBRARY COMPONENT library
    FILE_SET HEADERS COMPONENT library
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT diorama FILE diorama-targets.cmake NAMESPACE diorama:: DESTINATION ${package_folder} COMPONENT library)

file(CONFIGURE OUTPUT diorama-config.cmake CONTENT [[include(${CMAKE_CURRENT_LIST_DIR}/diorama-targets.cmake)
]] @ONLY)
write_basic_package_version_file(diorama-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/diorama-config.cmake ${PROJECT_BINARY_DIR}/diorama-config-version.cmake
    DESTINATION ${package_folder} COMPONENT library)
