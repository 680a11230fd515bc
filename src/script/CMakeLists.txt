diorama_layer(script USES world LIBRARIES PkgConfig::lua)
