diorama_layer(dialogue USES base)
