# The C++ build of Lua throws its errors, so they run our destructors.
pkg_check_modules(lua REQUIRED IMPORTED_TARGET GLOBAL lua5.4-c++)

diorama_layer(script USES world LIBRARIES PkgConfig::lua)
