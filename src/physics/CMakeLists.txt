diorama_layer(physics USES base)
