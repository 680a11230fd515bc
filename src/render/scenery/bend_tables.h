#pragma once

#include "content/pose.h"
#include "render/gl/objects.h"

#include <optional>
#include <string_view>
#include <vector>

/// Skins and morph targets are applied by the vertex shader. It reads them from two textures, and not from uniforms,
/// since those are too few under WebGL2 and could not differ between the instances of one draw call.
namespace diorama {

/// A list of `vec4`s in a texture, which a shader reads with `entryOf`.
class VectorTable {
public:
    /// What every driver has room for.
    static constexpr std::size_t width = 2048;
    static constexpr std::size_t mostEntries = width * (width - 1);

    void fill(std::vector<gl::Float4> entries);
    void bind(GLuint unit) const { gl::bindTexture(unit, texture_.id()); }

private:
    gl::Texture texture_;
    std::size_t rows_ = 0;
};

/// Adds a vertex's influences and shifts to the table of its mesh. Returns the attribute by which the shader finds
/// them.
[[nodiscard]] gl::Float4 addBending(const Bending& bending, std::size_t vertex, std::vector<gl::Float4>& entries);

/// The joints and the morph weights of every mesh that is bent in one frame.
class PoseTable {
public:
    /// Returns the attribute by which the shader finds the bend, or nothing if the table is full.
    [[nodiscard]] std::optional<gl::Float4> add(const Bend& bend);
    /// Hands what has been added to the driver, binds it, and starts a new list.
    void send();

private:
    std::vector<gl::Float4> entries_;
    VectorTable table_;
};

/// Defines `bend(position, normal, pose)` for a vertex shader. Unless `bends`, that does nothing.
[[nodiscard]] std::string_view bendShader(bool bends);

} // namespace diorama
