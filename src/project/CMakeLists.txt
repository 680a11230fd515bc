diorama_layer(project GLUE USES world LIBRARIES nlohmann_json::nlohmann_json)

# What `new` and `pack` write is built into the program, which therefore works wherever it is copied.
set(share ${PROJECT_SOURCE_DIR}/share)
file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${share} ${share}/*)
list(TRANSFORM names PREPEND ${share}/ OUTPUT_VARIABLE paths)

# The notices of the libraries that are compiled in, and so are not installed where the program is.
file(READ ${PROJECT_SOURCE_DIR}/LICENSE notices)
foreach(package libcli11-dev libfast-float-dev nlohmann-json3-dev libimgui-dev libutfcpp-dev)
    if(EXISTS /usr/share/doc/${package}/copyright)
        file(READ /usr/share/doc/${package}/copyright notice)
        string(APPEND notices "\n\nCompiled into the program: ${package}\n\n${notice}")
    endif()
endforeach()
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/copyright CONTENT "@notices@" @ONLY)
list(APPEND names copyright)
list(APPEND paths ${PROJECT_BINARY_DIR}/copyright)

diorama_embed(project project/built_in.h builtInFiles NAMES ${names} PATHS ${paths})
