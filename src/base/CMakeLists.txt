find_path(DIORAMA_UTFCPP utf8.h PATH_SUFFIXES utf8cpp REQUIRED)

diorama_layer(base LIBRARIES Threads::Threads)
target_include_directories(diorama_base SYSTEM PRIVATE ${DIORAMA_UTFCPP})
