diorama_layer(game HEAVY USES script LIBRARIES nlohmann_json::nlohmann_json Threads::Threads)
