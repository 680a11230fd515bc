diorama_layer(check HEAVY USES scan LIBRARIES Threads::Threads)
