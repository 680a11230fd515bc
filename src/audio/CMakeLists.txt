pkg_check_modules(sound REQUIRED IMPORTED_TARGET GLOBAL sdl2 sndfile samplerate ogg)

diorama_layer(audio USES base LIBRARIES PkgConfig::sound)
