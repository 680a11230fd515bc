#pragma once

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
// This one needs the one above.
#include <GLES2/gl2ext.h>
#else
#include <epoxy/gl.h>
#endif

#include <string_view>

/// All that differs between OpenGL 3.3 and WebGL 2. Otherwise the renderer keeps to what they have in common.
namespace diorama::gl {

/// What each shader starts with.
[[nodiscard]] std::string_view shaderHeading();
/// The format of a texture that has the window's own order of channels, if textures can.
[[nodiscard]] GLenum windowOrder();
[[nodiscard]] bool hasAnisotropy();
[[nodiscard]] std::string_view driverName();

} // namespace diorama::gl
