add_subdirectory(base)
add_subdirectory(physics)
add_subdirectory(dialogue)
add_subdirectory(content)

if(DIORAMA_PLAYER)
    add_subdirectory(platform)
    add_subdirectory(render)
endif()
