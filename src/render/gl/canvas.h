#pragma once

#include "platform/pixels.h"
#include "render/gl/program.h"

namespace diorama::gl {

/// What a frame is drawn on before it goes to the window or to memory.
class Canvas {
public:
    Canvas(int width, int height, int samples, Diagnostics& faults);

    /// False if the driver refused the size.
    [[nodiscard]] bool usable() const { return usable_; }
    [[nodiscard]] bool hasSize(int width, int height) const { return width == width_ && height == height_; }

    /// Makes it the target of drawing, with nothing in its depth. Its colours are left for the sky to cover.
    void begin() const;
    /// A texture of the depth drawn so far, which shaders may read while drawing goes on.
    [[nodiscard]] GLuint copyDepth() const;
    void copyToWindow();
    /// Begins another canvas with this one's picture, stretched smoothly over the whole of it.
    void stretchOver(const Canvas& larger);
    /// Stretches its picture over the whole window, and leaves that the target of drawing.
    void stretchOverWindow(int width, int height);
    [[nodiscard]] Pixels read() const;

private:
    void copy(GLbitfield what) const;
    /// Draws the picture over the whole of the bound framebuffer.
    void show(GLint filter);

    int width_;
    int height_;
    bool multisampled_;
    bool usable_ = false;
    Framebuffer drawn_;
    /// Only if it is multisampled.
    Renderbuffer drawnColor_;
    Renderbuffer drawnDepth_;
    /// One sample a pixel. Without multisampling, both framebuffers have the same colours.
    Framebuffer copy_;
    Texture color_;
    Texture copiedDepth_;
    Program copier_;
    Quads quads_;
};

} // namespace diorama::gl
