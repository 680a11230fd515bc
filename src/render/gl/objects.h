#pragma once

#include "base/color.h"
#include "base/transform.h"
#include "render/gl/dialect.h"

#include <array>
#include <span>
#include <utility>

namespace diorama::gl {

enum class Kind { Buffer, VertexArray, Texture, Sampler, Framebuffer, Renderbuffer, Program };

[[nodiscard]] GLuint createObject(Kind kind);
void destroyObject(Kind kind, GLuint id);

/// Owns a new OpenGL object.
template <Kind Which>
class Object {
public:
    Object() : id_(createObject(Which)) {}
    Object(Object&& other) noexcept : id_(std::exchange(other.id_, 0)) {}
    Object& operator=(Object&& other) noexcept {
        std::swap(id_, other.id_);
        return *this;
    }
    ~Object() { destroyObject(Which, id_); }

    [[nodiscard]] GLuint id() const { return id_; }

private:
    GLuint id_;
};

using Buffer = Object<Kind::Buffer>;
using VertexArray = Object<Kind::VertexArray>;
using Texture = Object<Kind::Texture>;
using Sampler = Object<Kind::Sampler>;
using Framebuffer = Object<Kind::Framebuffer>;
using Renderbuffer = Object<Kind::Renderbuffer>;

/// A shader's `vec4`.
using Float4 = std::array<float, 4>;

[[nodiscard]] inline Float4 pack(double x, double y, double z, double w) {
    return {static_cast<float>(x), static_cast<float>(y), static_cast<float>(z), static_cast<float>(w)};
}
[[nodiscard]] inline Float4 pack(Vec3 v, double w = 0) {
    return pack(v.x, v.y, v.z, w);
}
[[nodiscard]] inline Float4 pack(Vec2 first, Vec2 second = {}) {
    return pack(first.x, first.y, second.x, second.y);
}
/// The three rows of a matrix.
[[nodiscard]] inline std::array<Float4, 3> pack(const Transform& t) {
    return {pack(t.x.x, t.y.x, t.z.x, t.origin.x), pack(t.x.y, t.y.y, t.z.y, t.origin.y),
            pack(t.x.z, t.y.z, t.z.z, t.origin.z)};
}
[[nodiscard]] inline Float4 premultiplied(Color color) {
    return {color.r * color.a, color.g * color.a, color.b * color.a, color.a};
}
/// From sRGB to linear light; alpha stays.
[[nodiscard]] Float4 linear(Color color);

/// Binds the buffer and replaces what it holds.
template <class T>
void fill(const Buffer& buffer, GLenum target, std::span<const T> data, GLenum usage) {
    glBindBuffer(target, buffer.id());
    glBufferData(target, static_cast<GLsizeiptr>(data.size_bytes()), data.data(), usage);
}

/// Feeds a vertex attribute from the bound buffer. Integers are read as fractions.
void describeAttribute(GLuint location, int components, GLenum type, std::size_t stride, std::size_t offset);
/// Feeds `count` neighbouring `vec4` attributes from the bound buffer, once an instance.
void describeInstances(GLuint firstLocation, std::size_t count, std::size_t offset);

void bindTexture(GLuint unit, GLuint texture, GLuint sampler = 0);
/// For the bound texture, which has no mipmaps and is clamped at its edges.
void setSampling(GLint filter);
void enable(GLenum capability, bool enabled);
[[nodiscard]] int integer(GLenum name);

enum class Stencil { Unused, Marks, OnlyMarked };

/// How a pass meets what is already drawn. Blending is of premultiplied colours.
struct Mode {
    GLenum depthTest = GL_ALWAYS;
    bool writesDepth = false;
    bool writesColor = true;
    bool blends = true;
    Stencil stencil = Stencil::Unused;
};

/// Also turns off the culling of back faces.
void setMode(const Mode& mode);

/// Draws many rectangles at once. The vertex shader gets each one's `vec4`s from location 0 on, and `corner()`.
class Quads {
public:
    void draw(std::span<const Float4> values, std::size_t valuesEach);

private:
    VertexArray array_;
    Buffer buffer_;
};

} // namespace diorama::gl
