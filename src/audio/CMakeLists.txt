diorama_layer(audio DESKTOP sdl USES base LIBRARIES PkgConfig::sound)
