#pragma once

#include "platform/pixels.h"
#include "render/gl/objects.h"

namespace diorama::gl {

/// What a frame is drawn on before it goes to the window or to memory.
class Canvas {
public:
    Canvas(int width, int height, int samples);

    /// False if the driver refused the size.
    [[nodiscard]] bool usable() const { return usable_; }
    [[nodiscard]] bool hasSize(int width, int height) const { return width == width_ && height == height_; }

    /// Makes it the target of drawing, with nothing in its depth. Its colours are left for the sky to cover.
    void begin() const;
    /// A texture of the depth drawn so far, which shaders may read while drawing goes on.
    [[nodiscard]] GLuint copyDepth() const;
    void copyToWindow() const;
    [[nodiscard]] Pixels read() const;

private:
    void copyTo(GLuint framebuffer, GLbitfield what) const;

    int width_;
    int height_;
    bool multisampled_;
    bool usable_ = false;
    Framebuffer drawn_;
    Renderbuffer drawnColor_;
    Renderbuffer drawnDepth_;
    /// One sample a pixel.
    Framebuffer copy_;
    Renderbuffer copiedColor_;
    Texture copiedDepth_;
};

} // namespace diorama::gl
