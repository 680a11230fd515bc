diorama_layer(base DESKTOP threads LIBRARIES FastFloat::fast_float Threads::Threads utfcpp)
