# The public library. It is shared, so that a program that uses it needs none of our dependencies' headers.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(diorama_core SHARED ${sources})
add_library(diorama::core ALIAS diorama_core)
add_library(diorama_library ALIAS diorama_core)
diorama_layer_includes(library includes)
target_include_directories(diorama_core PRIVATE ${includes})
file(GLOB headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/include/diorama/*.h)
target_sources(diorama_core PUBLIC FILE_SET HEADERS BASE_DIRS ${PROJECT_SOURCE_DIR}/include FILES ${headers})
target_compile_features(diorama_core INTERFACE cxx_std_17)
target_link_libraries(diorama_core PRIVATE diorama_game)
target_link_options(diorama_core PRIVATE LINKER:--exclude-libs,ALL)
# Programs are promised that they compile against a later version, not that they run with it unbuilt.
set_target_properties(diorama_core PROPERTIES
    EXPORT_NAME core
    OUTPUT_NAME diorama-core
    VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
