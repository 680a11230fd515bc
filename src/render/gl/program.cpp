#include "render/gl/program.h"

#include "render/light/daylight.h"
#include "render/wind.h"

#include <fmt/core.h>

#include <string>

namespace diorama::gl {
namespace {

constexpr std::string_view prelude = R"(
// Every position in a shader is an offset from the eye, because a float cannot hold a far corner of a map.
layout(std140) uniform Scene {
    vec4 uRight;
    vec4 uAbove;
    vec4 uAhead;
    vec2 uSpread;
    vec2 uPixels;
    vec4 uTowardsSun;
    // Displayed colours are multiplied by uShade in shadow, and by the sum of the two in sunlight.
    vec4 uSunlight;
    vec4 uShade;
    vec4 uFogColor;
    float uFogStart;
    float uFogPerMetre;
    float uSkyBrightness;
    float uNearest;
    vec2 uWindPhases;
};

vec4 toClip(vec3 offset) {
    float ahead = dot(offset, uAhead.xyz);
    vec2 across = vec2(dot(offset, uRight.xyz), dot(offset, uAbove.xyz));
    return vec4(across / uSpread, ahead * farDepth - 2.0 * uNearest, ahead);
}

// How far ahead is what wrote this depth.
float metresAhead(float depth) {
    return uNearest / max(0.5 + 0.5 * farDepth - depth, 1e-7);
}

// Through a point of the screen, from -1 to 1, to one metre ahead.
vec3 rayThrough(vec2 screen) {
    return uAhead.xyz + uRight.xyz * (screen.x * uSpread.x) + uAbove.xyz * (screen.y * uSpread.y);
}

// The sRGB curve and its inverse, to within a step in 255. Software GL pays dearly for pow().
vec3 toDisplay(vec3 light) {
    light = clamp(light, 0.0, 1.0);
    vec3 root = sqrt(light);
    vec3 curve = 0.82049 * root + 0.30952 * sqrt(root) - 0.05106 * light - 0.07938;
    return min(12.92 * light, max(curve, 0.04));
}

vec3 toLight(vec3 display) {
    vec3 curve = 0.00112 + display * (0.02678 + display * (0.56843 + display * (0.51376 - display * 0.11072)));
    return mix(curve, display / 12.92, lessThan(display, vec3(0.04)));
}

// From 0 where the fog starts to 1 where it ends. It goes by depth, which changes evenly across a triangle.
float fogAt(vec3 offset) {
    return (dot(offset, uAhead.xyz) - uFogStart) * uFogPerMetre;
}

vec3 fogged(vec3 display, vec3 offset) {
    return mix(display, uFogColor.rgb, clamp(fogAt(offset), 0.0, 1.0));
}

// Lamplight takes the place of some of the other light, so that its pool has its own colour.
vec3 withLamps(vec3 light, vec3 lamps) {
    return light * (1.0 - 0.5 * max(lamps.r, max(lamps.g, lamps.b))) + 1.1 * lamps;
}

// What paper is multiplied by. It takes the colour of the light, but never gets too dark to read.
vec3 paperLight(float sunlit, vec3 lamps) {
    return min(0.36 + 0.64 * withLamps(uShade.rgb + uSunlight.rgb * sunlit, lamps), 1.0 + 0.1 * lamps);
}
)";

constexpr std::string_view vertexPrelude = R"(
// Of a rectangle drawn by Quads, from (0, 0) to (1, 1).
vec2 corner() {
    return vec2(gl_VertexID & 1, gl_VertexID >> 1);
}
)";

constexpr std::string_view fragmentPrelude = R"(
uniform sampler2D uTexture0;
uniform sampler2D uTexture1;
out vec4 result;
)";

void attachShader(GLuint program, GLenum stage, const std::string& source, Diagnostics& faults) {
    const GLuint shader = glCreateShader(stage);
    const char* text = source.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_FALSE) {
        std::array<char, 1024> log{};
        glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        faults.error({}, fmt::format("the graphics driver cannot compile a shader: {}", log.data()));
    }
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

} // namespace

Program::Program(std::string_view vertex, std::string_view fragment, Diagnostics& faults) {
    const GLuint id = program_.id();
    const std::string head = fmt::format("{}const float farDepth = {};\n{}", shaderHeading(), Lens::farDepth, prelude);
    attachShader(id, GL_VERTEX_SHADER, fmt::format("{}{}{}", head, vertexPrelude, vertex), faults);
    attachShader(id, GL_FRAGMENT_SHADER, fmt::format("{}{}{}", head, fragmentPrelude, fragment), faults);
    glLinkProgram(id);
    GLint linked = GL_FALSE;
    glGetProgramiv(id, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        std::array<char, 1024> log{};
        glGetProgramInfoLog(id, log.size(), nullptr, log.data());
        faults.error({}, fmt::format("the graphics driver cannot link a shader: {}", log.data()));
        return;
    }
    // A uniform block reads binding 0 unless told otherwise, and a sampler reads unit 0.
    use();
    glUniform1i(glGetUniformLocation(id, "uTexture1"), 1);
    glUniform1i(glGetUniformLocation(id, "uShadowMap"), shadowUnit);
    glUniform1i(glGetUniformLocation(id, "uLampMap"), lampUnit);
    glUniform1i(glGetUniformLocation(id, "uSceneryDepth"), sceneryDepthUnit);
    glUniform1i(glGetUniformLocation(id, "uBending"), bendingUnit);
    glUniform1i(glGetUniformLocation(id, "uPoses"), posesUnit);
    if (const GLuint room = glGetUniformBlockIndex(id, "Room"); room != GL_INVALID_INDEX) {
        glUniformBlockBinding(id, room, roomBinding);
    }
}

void Program::use() const {
    glUseProgram(program_.id());
}

void Program::set(const char* name, const Float4& value) const {
    glUniform4fv(glGetUniformLocation(program_.id(), name), 1, value.data());
}

void SceneUniforms::update(const Lens& lens, const Atmosphere& atmosphere, double skyBrightness, double seconds) {
    const Daylight daylight(atmosphere.light);
    const Fog fog = atmosphere.fog.value_or(Fog{});
    const Color fogColor = fog.color.value_or(atmosphere.sky.horizon);
    const double fogPerMetre = atmosphere.fog ? 1 / std::max(fog.end - fog.start, 0.001) : 0;
    const std::array values{pack(lens.right),
                            pack(lens.above),
                            pack(lens.ahead),
                            pack(lens.spread.x, lens.spread.y, lens.width, lens.height),
                            pack(daylight.towardsSun),
                            pack(daylight.sun),
                            pack(daylight.shade),
                            pack(Vec3{fogColor.r, fogColor.g, fogColor.b} * skyBrightness),
                            pack(fog.start, fogPerMetre, skyBrightness, Lens::nearest),
                            pack(windPhases(lens.view.eye, seconds))};
    fill<Float4>(buffer_, GL_UNIFORM_BUFFER, values, GL_STREAM_DRAW);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, buffer_.id());
}

} // namespace diorama::gl
