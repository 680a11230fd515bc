diorama_layer(check USES scan LIBRARIES Threads::Threads)
