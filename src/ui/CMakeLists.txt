diorama_layer(ui USES game render)
