#include "editor/ui/picture.h"

#include <epoxy/gl.h>

#include <algorithm>
#include <bit>

namespace diorama::editor {

Picture::Picture() {
    glGenTextures(1, &texture_);
}

Picture::~Picture() {
    glDeleteTextures(1, &texture_);
}

void Picture::take(Renderer& renderer, const Frame& frame, PixelSize size) const {
    // Not by way of the window, whose buffer keeps its old size for a frame after it has grown.
    const Pixels pixels =
        renderer.screenshot(frame, std::max(size.width, 1), std::max(size.height, 1)).value_or(Pixels{});
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glBindTexture(GL_TEXTURE_2D, texture_);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB8, pixels.width, pixels.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 pixels.data.data());
    glBindTexture(GL_TEXTURE_2D, 0);
}

void* Picture::texture() const {
    return std::bit_cast<void*>(std::uintptr_t{texture_});
}

void clearWindow(PixelSize size, Color color) {
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, size.width, size.height);
    glClearColor(color.r, color.g, color.b, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

} // namespace diorama::editor
