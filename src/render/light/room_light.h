#pragma once

#include "render/light/lamp_map.h"
#include "render/light/shadow_map.h"

namespace diorama {

/// What shaders read of the `RoomLight` that is bound.
inline constexpr std::string_view roomShader = R"(
layout(std140) uniform Room {
    mat3x4 uToShadowMap;
    // A texel's share of the shadow map's width and height, and its size in metres.
    vec4 uShadowTexel;
    vec4 uEyeOnLampMap;
    // The lamp map's share of a metre; and in the lamps' ranges, a metre and the heights that its alpha spans.
    vec4 uLampScales;
};
uniform sampler2DShadow uShadowMap;
uniform sampler2D uLampMap;

vec3 onShadowMap(vec3 offset) {
    return vec4(offset, 1.0) * uToShadowMap;
}

vec3 onLampMap(vec3 offset) {
    return (offset + uEyeOnLampMap.xyz).xzy * uLampScales.xxy;
}

vec3 lamplight(vec3 spot) {
    vec4 texel = texture(uLampMap, spot.xy);
    float above = spot.z - texel.a * uLampScales.z;
    float left = max(1.0 - above * above, 0.0);
    return texel.rgb * (left * left);
}
)";

/// What may cast shadows in a room in one frame.
struct Casters {
    std::vector<const Part*> fixed;
    std::vector<Part> moving;
};

/// The shadows and the lamplight of one room.
class RoomLight {
public:
    /// `scenery` holds the room's fixed scenery, and may be empty.
    RoomLight(const Bounds& scenery, const Bounds& playArea, bool isFine)
        : scenery_(scenery), playArea_(playArea), isFine_(isFine) {}

    /// Returns the number of draw calls.
    int update(const Light& light, Casters casters, std::vector<Lamp> lamps, const Lens& lens, CasterPainter& painter);
    void bind() const;

    /// Whether shadows may fall on anything in the box.
    [[nodiscard]] bool shades(const Bounds& box) const { return towardsSun_ && region_.grown(10).overlaps(box); }
    [[nodiscard]] const LampMap& lamps() const { return lamps_; }

private:
    [[nodiscard]] Bounds areaRound(Vec3 focus) const;
    void aim(const std::optional<Vec3>& towardsSun, Vec3 focus);

    Bounds scenery_;
    Bounds playArea_;
    bool isFine_;
    /// None while there are no shadows.
    std::optional<Vec3> towardsSun_;
    /// The shadow map is kept while the eye looks into `area_`. It covers `region_`, the part of that with scenery.
    Bounds area_;
    Bounds region_;
    std::optional<ShadowMap> shadows_;
    LampMap lamps_;
    gl::Buffer uniforms_;
};

} // namespace diorama
