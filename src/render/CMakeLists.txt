diorama_layer(render DESKTOP text/freetype USES world platform LIBRARIES PkgConfig::epoxy PkgConfig::text)
