#include "render/scenery/surface_shader.h"

#include "render/light/room_light.h"

#include <fmt/core.h>

namespace diorama {
namespace {

constexpr std::string_view daylightShader = R"(
vec3 daylight(float facingSun, float sunlit, float ambientShare) {
    // A quick step out of the shade gives a painted look; the slow rise after it keeps forms round.
    // Level ground under the default sun comes to 1.
    float sun = max(min(5.0 * facingSun, 0.62 + 0.464 * facingSun), 0.0) * sunlit;
    return uSunlight.rgb * sun + uShade.rgb * ambientShare;
}
)";

constexpr std::string_view surfaceVertexShader = R"(
layout(location = 0) in vec4 aPositionAndSway;
layout(location = 1) in vec3 aTextureSpot;
layout(location = 2) in vec4 aColor;
layout(location = 3) in vec3 aNormal;
layout(location = 4) in mat3x4 aTransformRows;
layout(location = 7) in mat3x4 aProjectionRows;
layout(location = 10) in vec4 aTint;
// The last is the layer.
layout(location = 11) in vec4 aSway;
layout(location = 12) in vec4 aPose;
layout(location = 13) in vec2 aEmissiveUv;
uniform vec4 uFlow;
out float vFog;
out vec3 vTextureSpot;
out vec2 vEmissiveUv;
out vec4 vColor;
// How squarely it faces the sun, and its share of the ambient light.
out vec2 vFacing;
out vec3 vShadowSpot;
out vec3 vLampSpot;
out vec3 vDaylight;

void main() {
    vec3 position = aPositionAndSway.xyz;
    vec3 ownNormal = aNormal;
    bend(position, ownNormal, aPose);
    vec3 still = vec4(position, 1.0) * aTransformRows;
    float height = (still.y - aSway.y) * aSway.z;
    vec3 offset = still + windAt(still) * (aPositionAndSway.w + aSway.x * height * height);
    gl_Position = toClip(offset);
    if (FLAT) {
        // Each layer is nearer by a few of the depth buffer's steps, which is more than rounding can undo.
        gl_Position.z -= 2e-6 * (aSway.w + (PROJECTED ? 0.0 : aTextureSpot.z)) * gl_Position.w;
    }
    vFog = fogAt(offset);
    vEmissiveUv = aEmissiveUv - uFlow.xy;
    vTextureSpot = PROJECTED ? vec4(aTextureSpot, 1.0) * aProjectionRows : aTextureSpot - uFlow.xyz;
    vColor = vec4(toDisplay(aColor.rgb * aTint.rgb), aColor.a * aTint.a);

    mat3 rows = mat3(aTransformRows);
    mat3 cofactors = mat3(cross(rows[1], rows[2]), cross(rows[2], rows[0]), cross(rows[0], rows[1]));
    vec3 normal = normalize(ownNormal * cofactors) * (dot(rows[0], cofactors[0]) < 0.0 ? -1.0 : 1.0);
    float upwards = TWO_FACED && dot(normal, offset) > 0.0 ? -normal.y : normal.y;
    // Brightest from above, and unequal sideways, so that two walls in shade still differ.
    vFacing = vec2(dot(normal, uTowardsSun.xyz), 0.89 + 0.11 * upwards + 0.05 * (normal.z * normal.z - normal.x * normal.x));
    // Read a little way off its sunny side, so that no surface shades itself.
    float clearance = (0.02 + 1.5 * uShadowTexel.z * length(normal.xz)) * (vFacing.x < 0.0 ? -1.0 : 1.0);
    vShadowSpot = onShadowMap(still + (FLAT ? uTowardsSun.xyz * 0.3 : normal * clearance));
    // Read a step ahead of it, so that the side towards a lamp is the brighter.
    vLampSpot = onLampMap(still + normal * 0.8);

    if (COARSE) {
        float facing = TWO_FACED && dot(normal, offset) > 0.0 ? -vFacing.x : vFacing.x;
        // Towards the sun, since a corner is often buried in its neighbour.
        vec3 spot = onShadowMap(still + normal * clearance + uTowardsSun.xyz * 0.5);
        vDaylight = daylight(facing, SHADOWED ? textureLod(uShadowMap, spot, 0.0) : 1.0, vFacing.y);
        vColor.rgb *= LAMPLIT ? vec3(1.0) : vDaylight;
    }
}
)";

constexpr std::string_view surfaceFragmentShader = R"(
in float vFog;
in vec3 vTextureSpot;
in vec2 vEmissiveUv;
in vec4 vColor;
in vec2 vFacing;
in vec3 vShadowSpot;
in vec3 vLampSpot;
in vec3 vDaylight;
uniform vec4 uFlow;
uniform vec4 uEmissive;
// Brightness, opacity, the mask's cutoff and the least alpha that is solid.
uniform vec4 uShowing;
uniform sampler2D uSceneryDepth;

// Along the axis nearest to the triangle's own normal, so that no triangle has a seam; upright and unmirrored.
vec2 projected(vec3 spot) {
    vec3 facing = cross(dFdx(spot), dFdy(spot));
    // The uneven weights settle ties, as on a ramp of 45 degrees.
    vec3 weight = abs(facing) * vec3(1.0, 1.1, 1.05);
    if (weight.y >= max(weight.x, weight.z)) {
        return spot.xz;
    }
    return vec2(weight.x > weight.z ? -spot.z * sign(facing.x) : spot.x * sign(facing.z), -spot.y);
}

float sunlit() {
    if (!SOFT_SHADOWS) {
        return texture(uShadowMap, vShadowSpot);
    }
    vec3 one = vec3(uShadowTexel.xy * vec2(0.75, 0.3), 0.0);
    vec3 other = vec3(uShadowTexel.xy * vec2(-0.3, 0.75), 0.0);
    return 0.25 * (texture(uShadowMap, vShadowSpot + one) + texture(uShadowMap, vShadowSpot - one) +
                   texture(uShadowMap, vShadowSpot + other) + texture(uShadowMap, vShadowSpot - other));
}

vec3 light() {
    if (COARSE) {
        return LAMPLIT ? withLamps(vDaylight, lamplight(vLampSpot)) : vec3(1.0);
    }
    vec3 day = daylight(TWO_FACED && !gl_FrontFacing ? -vFacing.x : vFacing.x, SHADOWED ? sunlit() : 1.0, vFacing.y);
    return LAMPLIT ? withLamps(day, lamplight(vLampSpot)) : day;
}

void main() {
    vec2 uv = PROJECTED ? projected(vTextureSpot) - uFlow.xy : vTextureSpot.xy;
    vec4 texel = TEXTURED ? texture(uTexture0, uv) : vec4(1.0);
    if (MASKED || BLENDED) {
        texel.rgb /= max(texel.a, 0.002);
    }
    // The sRGB curve is nearly a power, so the product of two displayed colours is nearly the displayed product.
    vec3 display = min(texel.rgb * vColor.rgb * (LIT ? light() : vec3(1.0)), 1.0);
    if (EMISSIVE) {
        vec3 glow = uEmissive.rgb * (EMISSIVE_TEXTURE ? toLight(texture(uTexture1, vEmissiveUv).rgb) : vec3(1.0));
        display = mix(toDisplay(glow), toDisplay(toLight(display) + glow), uShowing.x);
    } else {
        display *= uShowing.x;
    }
    float alpha = vColor.a * texel.a;
    bool isCutAway = MASKED && alpha < (FLAT ? 0.1 : uShowing.z);
    if (SOLID_SHARE ? alpha < uShowing.w : TRANSLUCENT_SHARE ? alpha >= uShowing.w : isCutAway) {
        discard;
    }
    if (READS_DEPTH && gl_FragCoord.z > texelFetch(uSceneryDepth, ivec2(gl_FragCoord.xy), 0).r) {
        discard;
    }
    result = vec4(FOGGED ? mix(display, uFogColor.rgb, clamp(vFog, 0.0, 1.0)) : display, 1.0) * ((BLENDED || FLAT) && !SOLID_SHARE ? alpha * uShowing.y : uShowing.y);
}
)";

// Its width, and its fading with distance and fog, are those of traced ink.
constexpr std::string_view rimVertexShader = R"(
layout(location = 0) in vec3 aPosition;
layout(location = 3) in vec3 aNormal;
layout(location = 4) in mat3x4 aTransformRows;
layout(location = 11) in vec4 aSway;
layout(location = 12) in vec4 aPose;
out float vStrength;

void main() {
    vec3 position = aPosition;
    vec3 normal = aNormal;
    bend(position, normal, aPose);
    vec3 offset = vec4(position, 1.0) * aTransformRows;
    float height = (offset.y - aSway.y) * aSway.z;
    offset += windAt(offset) * aSway.x * height * height;
    float ahead = max(dot(offset, uAhead.xyz), uNearest);
    float metres = clamp(1.0 + 12.0 / ahead, 1.0, 2.6) / 360.0 * uSpread.y * ahead;
    // It is also pushed away along the line of sight, so that it never covers the back of a cape.
    gl_Position = toClip((offset + normalize(normal * mat3(aTransformRows)) * metres) * (1.0 + 2.0 * metres / ahead));
    vStrength = clamp(1.0 - 1.5 * max(fogAt(offset), 0.0), 0.0, 1.0) * clamp((44.0 - ahead) / 18.0, 0.0, 1.0);
}
)";

constexpr std::string_view rimFragmentShader = R"(
in float vStrength;
uniform vec4 uInk;

void main() {
    result = uInk * vStrength;
}
)";

using Features = std::array<std::pair<std::string_view, bool>, 18>;

Features featuresOf(const Surface& surface, const SurfaceShader::Showing& showing, bool softShadows) {
    return {{
        {"TEXTURED", surface.texture != nullptr},
        {"PROJECTED", surface.projected},
        {"MASKED", surface.alphaMode == AlphaMode::Mask},
        {"BLENDED", surface.alphaMode == AlphaMode::Blend},
        {"FLAT", surface.flat},
        {"TWO_FACED", surface.doubleSided && !surface.flat},
        {"LIT", !surface.unlit},
        {"FOGGED", !surface.glows},
        {"SHADOWED", showing.isShadowed},
        {"COARSE", showing.isCoarse && !surface.unlit},
        {"SOFT_SHADOWS", softShadows},
        {"LAMPLIT", showing.isLamplit},
        {"EMISSIVE", surface.emissive != std::array<float, 3>{}},
        {"EMISSIVE_TEXTURE", surface.emissiveTexture != nullptr},
        {"SOLID_SHARE", showing.share == SurfaceShader::Share::Solid},
        {"TRANSLUCENT_SHARE", showing.share == SurfaceShader::Share::Translucent},
        {"READS_DEPTH", showing.readsSceneryDepth},
        {"BENT", showing.bends},
    }};
}

} // namespace

SurfaceShader::Instance SurfaceShader::instanceOf(const Part& part, Vec3 eye) {
    Transform fromEye = part.transform;
    fromEye.origin -= eye;
    const auto rows = gl::pack(fromEye);
    const auto projection = gl::pack(part.projection);
    return {rows[0],       rows[1],
            rows[2],       projection[0],
            projection[1], projection[2],
            part.color,    gl::pack(part.sway.reach, part.sway.root - eye.y, part.sway.perMetre, part.layer),
            part.pose};
}

void SurfaceShader::useForRim(Color ink, bool bends) {
    if (!rimPrograms_.contains(bends)) {
        rimPrograms_.try_emplace(bends, fmt::format("{}{}{}", windShader, bendShader(bends), rimVertexShader),
                                 rimFragmentShader, faults_);
    }
    const gl::Program& program = rimPrograms_.at(bends);
    program.use();
    program.set("uInk", gl::premultiplied(ink));
}

void SurfaceShader::use(const Surface& surface, const Showing& showing, double seconds) {
    const Features features = featuresOf(surface, showing, softShadows_);
    unsigned bits = 0;
    for (const auto& [name, isOn] : features) {
        bits = 2 * bits + (isOn ? 1 : 0);
    }
    auto found = programs_.find(bits);
    if (found == programs_.end()) {
        std::string head;
        for (const auto& [name, isOn] : features) {
            head += fmt::format("#define {} {}\n", name, isOn);
        }
        head += roomShader;
        head += daylightShader;
        found = programs_
                    .try_emplace(
                        bits, fmt::format("{}{}{}{}", head, windShader, bendShader(showing.bends), surfaceVertexShader),
                        fmt::format("{}{}", head, surfaceFragmentShader), faults_)
                    .first;
    }
    const gl::Program& program = found->second;
    program.use();
    program.set("uEmissive", {surface.emissive[0], surface.emissive[1], surface.emissive[2], 0});
    program.set("uShowing",
                gl::pack(surface.glows ? 1 : showing.brightness, showing.opacity, surface.alphaCutoff, solidAlpha));
    // A mirrored texture is itself again after two repeats.
    program.set("uFlow",
                gl::pack(Vec2{std::fmod(surface.flow[0] * seconds, 2), std::fmod(surface.flow[1] * seconds, 2)}));
    textures_.bind(surface);
}

} // namespace diorama
