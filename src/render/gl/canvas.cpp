#include "render/gl/canvas.h"

#include <algorithm>

namespace diorama::gl {
namespace {

bool boundFramebufferIsComplete() {
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

} // namespace

Canvas::Canvas(int width, int height, int samples) : width_(width), height_(height), multisampled_(samples > 1) {
    const auto attach = [&](const Renderbuffer& buffer, GLenum attachment, GLenum format, int count) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer.id());
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, count, format, width, height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.id());
    };
    const int count = multisampled_ ? std::min(samples, integer(GL_MAX_SAMPLES)) : 0;
    glBindFramebuffer(GL_FRAMEBUFFER, drawn_.id());
    attach(drawnColor_, GL_COLOR_ATTACHMENT0, GL_RGBA8, count);
    attach(drawnDepth_, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, count);
    usable_ = boundFramebufferIsComplete();

    glBindFramebuffer(GL_FRAMEBUFFER, copy_.id());
    attach(copiedColor_, GL_COLOR_ATTACHMENT0, GL_RGBA8, 0);
    bindTexture(0, copiedDepth_.id());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, width, height, 0, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT,
                 nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, copiedDepth_.id(), 0);
    usable_ = usable_ && boundFramebufferIsComplete();
}

void Canvas::begin() const {
    glBindFramebuffer(GL_FRAMEBUFFER, drawn_.id());
    glViewport(0, 0, width_, height_);
    setMode({.writesDepth = true});
    glClear(GL_DEPTH_BUFFER_BIT);
}

GLuint Canvas::copyDepth() const {
    copyTo(copy_.id(), GL_DEPTH_BUFFER_BIT);
    glBindFramebuffer(GL_FRAMEBUFFER, drawn_.id());
    return copiedDepth_.id();
}

void Canvas::copyToWindow() const {
    if (multisampled_) {
        // Samples can only be merged into a buffer of the same format, which the window's need not be.
        copyTo(copy_.id(), GL_COLOR_BUFFER_BIT);
    }
    glBindFramebuffer(GL_READ_FRAMEBUFFER, multisampled_ ? copy_.id() : drawn_.id());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(0, 0, width_, height_, 0, 0, width_, height_, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

Pixels Canvas::read() const {
    copyTo(copy_.id(), GL_COLOR_BUFFER_BIT);
    glBindFramebuffer(GL_FRAMEBUFFER, copy_.id());
    Pixels pixels = Pixels::blank(width_, height_);
    glReadPixels(0, 0, width_, height_, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data.data());
    for (int y = 0; y < height_ / 2; ++y) {
        std::swap_ranges(&pixels.at(0, y), &pixels.at(0, y + 1), &pixels.at(0, height_ - 1 - y));
    }
    return pixels;
}

void Canvas::copyTo(GLuint framebuffer, GLbitfield what) const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, drawn_.id());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    glBlitFramebuffer(0, 0, width_, height_, 0, 0, width_, height_, what, GL_NEAREST);
}

} // namespace diorama::gl
