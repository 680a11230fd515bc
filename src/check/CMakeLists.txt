diorama_layer(check USES game LIBRARIES Threads::Threads)
