#include "render/gl/canvas.h"

#include <algorithm>

namespace diorama::gl {
namespace {

constexpr std::string_view canvasVertexShader = R"(
out vec2 vUv;

void main() {
    vUv = corner();
    gl_Position = vec4(vUv * 2.0 - 1.0, 0.0, 1.0);
}
)";

constexpr std::string_view canvasFragmentShader = R"(
in vec2 vUv;

void main() {
    result = texture(uTexture0, vUv);
}
)";

bool boundFramebufferIsComplete() {
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

} // namespace

Canvas::Canvas(int width, int height, int samples, Diagnostics& faults)
    : width_(width), height_(height), multisampled_(samples > 1),
      copier_(canvasVertexShader, canvasFragmentShader, faults) {
    const int count = multisampled_ ? std::min(samples, integer(GL_MAX_SAMPLES)) : 0;
    const auto attach = [&](const Renderbuffer& buffer, GLenum attachment, GLenum format) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer.id());
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, count, format, width, height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.id());
    };
    bindTexture(0, color_.id());
    // Software GL copies to the window twice as fast from the window's own order of channels.
    const GLenum order = multisampled_ ? GL_RGBA : windowOrder();
    glTexImage2D(GL_TEXTURE_2D, 0, order == GL_RGBA ? GL_RGBA8 : GL_RGBA, width, height, 0, order, GL_UNSIGNED_BYTE,
                 nullptr);
    setSampling(GL_NEAREST);

    glBindFramebuffer(GL_FRAMEBUFFER, drawn_.id());
    if (multisampled_) {
        attach(drawnColor_, GL_COLOR_ATTACHMENT0, GL_RGBA8);
    } else {
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, color_.id(), 0);
    }
    attach(drawnDepth_, GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8);
    usable_ = boundFramebufferIsComplete();

    glBindFramebuffer(GL_FRAMEBUFFER, copy_.id());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, color_.id(), 0);
    bindTexture(0, copiedDepth_.id());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH24_STENCIL8, width, height, 0, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8,
                 nullptr);
    setSampling(GL_NEAREST);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_TEXTURE_2D, copiedDepth_.id(), 0);
    usable_ = usable_ && boundFramebufferIsComplete();
}

void Canvas::begin() const {
    glBindFramebuffer(GL_FRAMEBUFFER, drawn_.id());
    glViewport(0, 0, width_, height_);
    setMode({.writesDepth = true});
    glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

GLuint Canvas::copyDepth() const {
    // The two share their bytes, and so are quicker to copy together.
    copy(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glBindFramebuffer(GL_FRAMEBUFFER, drawn_.id());
    return copiedDepth_.id();
}

void Canvas::copyToWindow() {
    if (multisampled_) {
        copy(GL_COLOR_BUFFER_BIT);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    show(GL_NEAREST);
}

void Canvas::stretchOver(const Canvas& larger) {
    if (multisampled_) {
        copy(GL_COLOR_BUFFER_BIT);
    }
    larger.begin();
    show(GL_LINEAR);
}

void Canvas::stretchOverWindow(int width, int height) {
    if (multisampled_) {
        copy(GL_COLOR_BUFFER_BIT);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, width, height);
    show(GL_LINEAR);
}

void Canvas::show(GLint filter) {
    setMode({.blends = false});
    copier_.use();
    bindTexture(0, color_.id());
    setSampling(filter);
    quads_.draw(std::array<Float4, 1>{}, 1);
}

Pixels Canvas::read() const {
    if (multisampled_) {
        copy(GL_COLOR_BUFFER_BIT);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, copy_.id());
    Pixels pixels = Pixels::blank(width_, height_);
    glReadPixels(0, 0, width_, height_, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data.data());
    for (int y = 0; y < height_ / 2; ++y) {
        std::swap_ranges(&pixels.at(0, y), &pixels.at(0, y + 1), &pixels.at(0, height_ - 1 - y));
    }
    return pixels;
}

void Canvas::copy(GLbitfield what) const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, drawn_.id());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, copy_.id());
    glBlitFramebuffer(0, 0, width_, height_, 0, 0, width_, height_, what, GL_NEAREST);
}

} // namespace diorama::gl
