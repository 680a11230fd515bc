#include "render/gl/dialect.h"

#ifdef __EMSCRIPTEN__
#include <emscripten/html5.h>
#endif

namespace diorama::gl {

#ifdef __EMSCRIPTEN__

namespace {

bool enableExtension(const char* name) {
    return emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(), name);
}

} // namespace

std::string_view shaderHeading() {
    return "#version 300 es\nprecision highp float;\nprecision highp int;\n"
           "precision highp sampler2D;\nprecision highp sampler2DShadow;\n";
}

GLenum windowOrder() {
    return GL_RGBA;
}

bool hasAnisotropy() {
    return enableExtension("EXT_texture_filter_anisotropic");
}

std::string_view driverName() {
    constexpr GLenum unmaskedRenderer = 0x9246;
    return reinterpret_cast<const char*>(
        glGetString(enableExtension("WEBGL_debug_renderer_info") ? unmaskedRenderer : GL_RENDERER));
}

#else

std::string_view shaderHeading() {
    return "#version 330 core\n";
}

GLenum windowOrder() {
    return epoxy_is_desktop_gl() ? GL_BGRA : GL_RGBA;
}

bool hasAnisotropy() {
    return epoxy_has_gl_extension("GL_EXT_texture_filter_anisotropic");
}

std::string_view driverName() {
    return reinterpret_cast<const char*>(glGetString(GL_RENDERER));
}

#endif

} // namespace diorama::gl
