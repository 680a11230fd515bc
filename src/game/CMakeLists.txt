diorama_layer(game HEAVY USES script LIBRARIES nlohmann_json::nlohmann_json Threads::Threads)

# The engine's screens are built in as one string literal, so that every host has them.
set(screens ${CMAKE_CURRENT_SOURCE_DIR}/menus/screens.lua)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${screens})
file(READ ${screens} lua)
file(CONFIGURE OUTPUT generated/screens_lua.h CONTENT [[R"lua(@lua@)lua"]] @ONLY)
target_include_directories(diorama_game PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
