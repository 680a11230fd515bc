diorama_layer(world USES content)
