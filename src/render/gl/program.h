#pragma once

#include "base/diagnostics.h"
#include "render/gl/objects.h"
#include "render/lens.h"

#include <string_view>

namespace diorama::gl {

/// Where a program finds its `uShadowMap`, its `uLampMap` and its uniform block `Room`.
inline constexpr int shadowUnit = 2;
inline constexpr int lampUnit = 3;
inline constexpr int sceneryDepthUnit = 4;
/// For `uBending` and `uPoses`.
inline constexpr int bendingUnit = 5;
inline constexpr int posesUnit = 6;
inline constexpr GLuint roomBinding = 1;

/// A vertex and a fragment shader. Both begin with what `SceneUniforms` holds and a few functions of it: see the
/// prelude in program.cpp. The samplers `uTexture0` and `uTexture1` read those texture units.
class Program {
public:
    /// A program that fails to compile reports it and draws nothing.
    Program(std::string_view vertex, std::string_view fragment, Diagnostics& faults);

    void use() const;
    /// For the program in use.
    void set(const char* name, const Float4& value) const;

private:
    Object<Kind::Program> program_;
};

/// The camera and the atmosphere, which every program sees.
class SceneUniforms {
public:
    void update(const Lens& lens, const Atmosphere& atmosphere, double skyBrightness, double seconds);

private:
    Buffer buffer_;
};

} // namespace diorama::gl
