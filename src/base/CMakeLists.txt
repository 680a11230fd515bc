diorama_layer(base LIBRARIES Threads::Threads)
