add_subdirectory(base)
add_subdirectory(physics)
add_subdirectory(dialogue)
add_subdirectory(content)
