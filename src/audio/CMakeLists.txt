pkg_check_modules(mixer REQUIRED IMPORTED_TARGET SDL2_mixer vorbisfile)

diorama_layer(audio USES base LIBRARIES PkgConfig::mixer Threads::Threads)
