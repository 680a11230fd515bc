add_subdirectory(base)
add_subdirectory(dialogue)
add_subdirectory(content)
