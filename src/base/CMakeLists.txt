diorama_layer(base)
