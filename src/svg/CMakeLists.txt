# Only its headers: rasterize.cpp opens the library when it is first needed.
pkg_check_modules(rsvg REQUIRED librsvg-2.0>=2.52)

diorama_layer(svg USES platform LIBRARIES ${CMAKE_DL_LIBS})
target_include_directories(diorama_svg SYSTEM PRIVATE ${rsvg_INCLUDE_DIRS})
