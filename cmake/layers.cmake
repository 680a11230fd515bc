# Makes a folder that holds a link called NAME to the current one, and puts its path in the variable RESULT.
function(diorama_layer_includes name result)
    set(includes ${PROJECT_BINARY_DIR}/layers/${name})
    file(MAKE_DIRECTORY ${includes})
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${includes}/${name} SYMBOLIC)
    set(${result} ${includes} PARENT_SCOPE)
endfunction()

# diorama_layer(NAME [GLUE] [HEAVY] [DESKTOP folder] [USES layer...] [LIBRARIES target...])
#
# Makes the library diorama_NAME from the current folder. Its include directory holds a link to that folder and
# nothing else, so including a layer that is not under USES fails to compile. LIBRARIES stay private to the layer.
# A GLUE layer spends its time in other layers, so it is barely optimised, and compiles in two thirds of the time.
# A HEAVY layer's files are slow to compile, so fewer go into a batch.
# Only the browser compiles what is in a folder called web, and only the desktop what is in the folder under DESKTOP.
function(diorama_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "GLUE;HEAVY" "DESKTOP" "USES;LIBRARIES")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
    list(FILTER sources EXCLUDE REGEX "(^|/)main\\.cpp$")
    if(EMSCRIPTEN)
        list(FILTER sources EXCLUDE REGEX "^${layer_DESKTOP}/")
    else()
        list(FILTER sources EXCLUDE REGEX "(^|/)web/")
    endif()
    list(TRANSFORM layer_USES PREPEND diorama_)

    diorama_layer_includes(${name} includes)
    add_library(diorama_${name} STATIC ${sources})
    target_include_directories(diorama_${name} PUBLIC ${includes})
    target_link_libraries(diorama_${name} PUBLIC ${layer_USES} PRIVATE fmt::fmt ${layer_LIBRARIES})
    if(layer_GLUE)
        target_compile_options(diorama_${name} PRIVATE $<$<CONFIG:Release>:-Og>)
    endif()
    if(layer_HEAVY)
        set_target_properties(diorama_${name} PROPERTIES UNITY_BUILD_BATCH_SIZE 8)
    endif()
    diorama_precompile(diorama_${name} diorama_base)
endfunction()

# diorama_embed(LAYER HEADER FUNCTION NAMES name... PATHS path...)
#
# Defines FUNCTION, which HEADER declares, as the list of the files at PATHS.
function(diorama_embed layer header function)
    cmake_parse_arguments(PARSE_ARGV 3 files "" "" "NAMES;PATHS")
    set(script ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
    add_custom_command(OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} "-Dnames=${files_NAMES}" "-Dpaths=${files_PATHS}" -Dheader=${header}
            -Dfunction=${function} -Doutput=${output} -P ${script}
        DEPENDS ${files_PATHS} ${script}
        VERBATIM)
    target_sources(diorama_${layer} PRIVATE ${output})
    set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()
