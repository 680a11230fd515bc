diorama_layer(player USES audio ui)
