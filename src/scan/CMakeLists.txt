diorama_layer(scan USES game)
