diorama_layer(solve HEAVY USES check)
