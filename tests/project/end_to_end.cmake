# Each *_test.py drives the real program as a user would. Debian's Python is the one that has its jsonschema.
find_program(DIORAMA_PYTHON python3 HINTS /usr/bin)
file(GLOB scripts CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*_test.py)
foreach(script ${scripts})
    cmake_path(GET script STEM name)
    add_test(NAME Project.${name} COMMAND ${DIORAMA_PYTHON} -B ${script})
    set_tests_properties(Project.${name} PROPERTIES LABELS project ENVIRONMENT DIORAMA_BUILD=${PROJECT_BINARY_DIR})
endforeach()

add_test(NAME SampleGame.CanBeFinishedFromEverywhere COMMAND diorama solve ${PROJECT_SOURCE_DIR}/examples/lantern-hollow)
set_tests_properties(SampleGame.CanBeFinishedFromEverywhere PROPERTIES LABELS project)
