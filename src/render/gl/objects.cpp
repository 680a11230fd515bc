#include "render/gl/objects.h"

#include <bit>
#include <cmath>

namespace diorama::gl {

GLuint createObject(Kind kind) {
    if (kind == Kind::Program) {
        return glCreateProgram();
    }
    const std::array generators{glGenBuffers,  glGenVertexArrays, glGenTextures,
                                glGenSamplers, glGenFramebuffers, glGenRenderbuffers};
    GLuint id = 0;
    generators[static_cast<std::size_t>(kind)](1, &id);
    return id;
}

void destroyObject(Kind kind, GLuint id) {
    if (kind == Kind::Program) {
        glDeleteProgram(id);
        return;
    }
    const std::array deleters{glDeleteBuffers,  glDeleteVertexArrays, glDeleteTextures,
                              glDeleteSamplers, glDeleteFramebuffers, glDeleteRenderbuffers};
    deleters[static_cast<std::size_t>(kind)](1, &id);
}

Float4 linear(Color color) {
    const auto decode = [](float v) { return v <= 0.04045F ? v / 12.92F : std::pow((v + 0.055F) / 1.055F, 2.4F); };
    return {decode(color.r), decode(color.g), decode(color.b), color.a};
}

void describeAttribute(GLuint location, int components, GLenum type, std::size_t stride, std::size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, components, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE,
                          static_cast<GLsizei>(stride), std::bit_cast<const void*>(offset));
}

void describeInstances(GLuint firstLocation, std::size_t count, std::size_t offset) {
    for (GLuint i = 0; i < count; ++i) {
        describeAttribute(firstLocation + i, 4, GL_FLOAT, count * sizeof(Float4), offset + i * sizeof(Float4));
        glVertexAttribDivisor(firstLocation + i, 1);
    }
}

void bindTexture(GLuint unit, GLuint texture, GLuint sampler) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glBindSampler(unit, sampler);
}

void setSampling(GLint filter) {
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void enable(GLenum capability, bool enabled) {
    if (enabled) {
        glEnable(capability);
    } else {
        glDisable(capability);
    }
}

int integer(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

void setMode(const Mode& mode) {
    enable(GL_DEPTH_TEST, mode.depthTest != GL_ALWAYS || mode.writesDepth);
    glDepthFunc(mode.depthTest);
    glDepthMask(mode.writesDepth ? GL_TRUE : GL_FALSE);
    const GLboolean color = mode.writesColor ? GL_TRUE : GL_FALSE;
    glColorMask(color, color, color, color);
    enable(GL_BLEND, mode.blends);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    enable(GL_STENCIL_TEST, mode.stencil != Stencil::Unused);
    if (mode.stencil != Stencil::Unused) {
        glStencilFunc(mode.stencil == Stencil::Marks ? GL_ALWAYS : GL_EQUAL, 1, 1);
        glStencilOp(GL_KEEP, GL_KEEP, mode.stencil == Stencil::Marks ? GL_REPLACE : GL_KEEP);
    }
    glDisable(GL_CULL_FACE);
}

void Quads::draw(std::span<const Float4> values, std::size_t valuesEach) {
    glBindVertexArray(array_.id());
    fill(buffer_, GL_ARRAY_BUFFER, values, GL_STREAM_DRAW);
    describeInstances(0, valuesEach, 0);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(values.size() / valuesEach));
}

} // namespace diorama::gl
