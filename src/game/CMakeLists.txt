diorama_layer(game USES script LIBRARIES nlohmann_json::nlohmann_json Threads::Threads)
