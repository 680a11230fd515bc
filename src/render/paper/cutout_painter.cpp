#include "render/paper/cutout_painter.h"

#include "base/angles.h"
#include "render/paper/figure.h"

#include <algorithm>
#include <functional>

namespace diorama {
namespace {

constexpr std::string_view cutoutVertexShader = R"(
// The w of each: the capsule's radius and height, and how far above the feet the picture's top and bottom are.
layout(location = 0) in vec4 aFeet;
layout(location = 1) in vec4 aTopLeft;
layout(location = 2) in vec4 aAcross;
layout(location = 3) in vec4 aDown;
layout(location = 4) in vec4 aLampsAndOpacity;
layout(location = 5) in vec4 aTint;
flat out vec4 vLightAndOpacity;
flat out vec3 vFeet;
flat out vec2 vCapsule;
out vec2 vUv;
flat out float vFog;
out float vHeight;

void main() {
    vFeet = aFeet.xyz;
    vCapsule = vec2(aFeet.w, aTopLeft.w);
    vUv = corner();
    vFog = clamp(fogAt(aFeet.xyz), 0.0, 1.0);
    vHeight = mix(aAcross.w, aDown.w, vUv.y);
    gl_Position = toClip(aTopLeft.xyz + aAcross.xyz * vUv.x + aDown.xyz * vUv.y);
    if (COVERED) {
        // As deep as the capsule's front ever is, so that the depth test spares all that is plainly in sight.
        float front = dot(aFeet.xyz, uAhead.xyz) + max(uAhead.y * vCapsule.y, 0.0) - 0.8 * min(vCapsule.x, 0.5 * vCapsule.y);
        gl_Position.z = (farDepth - 2.0 * uNearest / max(front, 2.0 * uNearest)) * gl_Position.w;
    }

    // Read at several points, so that it dims by degrees as it walks into a shadow.
    float sunlit = 0.0;
    for (int i = 0; i < 6; ++i) {
        vec3 point = aFeet.xyz + vec3(0.8 * aFeet.w * cos(2.4 * float(i)), aTopLeft.w * (0.3 + 0.1 * float(i)), 0.8 * aFeet.w * sin(2.4 * float(i)));
        sunlit += textureLod(uShadowMap, onShadowMap(point), 0.0) / 6.0;
    }
    vLightAndOpacity = vec4(paperLight(mix(0.2, 1.0, sunlit), aLampsAndOpacity.rgb) * aTint.rgb, aLampsAndOpacity.a);
}
)";

// A picture may reach out of its capsule into a wall, a slope or a ceiling. No choice of depth mends that: a wall that
// runs towards the eye is metres nearer than the character, just like a pillar in front. What tells them apart is the
// way from the capsule's axis to the covered pixel. A pillar begins with a jump in depth; a wall that the character
// stands beside passes through the picture without one.
constexpr std::string_view cutoutFragmentShader = R"(
flat in vec4 vLightAndOpacity;
flat in vec3 vFeet;
flat in vec2 vCapsule;
in vec2 vUv;
flat in float vFog;
in float vHeight;

float sceneryAhead(vec2 pixel) {
    return metresAhead(texelFetch(uTexture1, ivec2(clamp(pixel, vec2(0.0), uPixels - 1.0)), 0).r);
}

// Whether the scenery at `covered` is nearer than `front` only as part of a surface that runs past the capsule.
bool standsBeside(vec2 covered, vec2 axis, float front) {
    vec2 way = axis - covered;
    vec2 across = vec2(sign(way.x), 0.0);
    vec2 upwards = vec2(0.0, sign(way.y));
    vec2 hidden = covered;
    vec2 clear = axis;
    // Software GL runs even the branches not taken, but does leave a loop that is not unrolled.
    while (distance(hidden, clear) > 0.5) {
        vec2 middle = 0.5 * (hidden + clear);
        if (sceneryAhead(middle) < front) {
            hidden = middle;
        } else {
            clear = middle;
        }
    }
    // A surface seen at a glance steps deeper with every pixel, so a jump is measured against the steps around it.
    float before = sceneryAhead(hidden);
    float after = sceneryAhead(clear);
    float stepBefore = before - min(sceneryAhead(hidden - across), sceneryAhead(hidden - upwards));
    float stepAfter = min(sceneryAhead(clear + across) - after, vCapsule.x);
    bool unbroken = after - before < 0.25 * vCapsule.x + 3.0 * max(max(stepBefore, stepAfter), 0.0);

    // Something else may stand well in front of that wall. The wall's own plane has the character on the eye's side,
    // and across a plane the inverse of distance changes evenly.
    float here = sceneryAhead(covered);
    vec2 change = 1.0 / vec2(sceneryAhead(covered + across), sceneryAhead(covered + upwards)) - 1.0 / here;
    bool passesBehind = 1.0 / here + dot(change, abs(way)) < 1.0 / front;
    return unbroken && (passesBehind || front - here < 2.0 * vCapsule.x);
}

void main() {
    float inset = min(vCapsule.x, 0.5 * vCapsule.y);
    vec4 axis = toClip(vFeet + vec3(0.0, clamp(vHeight, inset, vCapsule.y - inset), 0.0));
    float front = axis.w - 0.8 * inset;
    // The bias keeps line art crisp between two mipmaps.
    vec4 texel = texture(uTexture0, vUv, -0.6);
    if (texel.a < 0.02 || (sceneryAhead(gl_FragCoord.xy) < front) != COVERED) {
        discard;
    }
    if (COVERED) {
        vec2 axisPixel = clamp(0.5 + 0.5 * axis.xy / axis.w, 0.0, 1.0) * uPixels;
        if (sceneryAhead(axisPixel) < front || !standsBeside(gl_FragCoord.xy, axisPixel, front)) {
            discard;
        }
    }
    result = vec4(mix(texel.rgb * vLightAndOpacity.rgb, uFogColor.rgb * texel.a, vFog), texel.a) * vLightAndOpacity.a;
}
)";

/// The pixels that have scenery in front of them are drawn apart, since software GL would do their work for all.
gl::Program makeProgram(bool isForCovered, Diagnostics& faults) {
    const std::string head = isForCovered ? "#define COVERED true\n" : "#define COVERED false\n";
    return {std::string(head).append(roomShader).append(cutoutVertexShader),
            std::string(head).append(cutoutFragmentShader), faults};
}

/// Degrees that paper leans away from a camera that looks down, which would otherwise see only its edge.
double leanFor(double pitch) {
    constexpr double uprightUpTo = 20;
    return std::copysign(std::clamp(std::abs(pitch) - uprightUpTo, 0.0, 70.0), pitch);
}

/// Where a sprite's frame hangs in the map.
class Sheet {
public:
    Sheet(const Cutout& cutout, const Sprite& sprite, const SpriteFrame& frame, const View& view)
        : feet_(cutout.feet), pivot_(frame.pivot), metresHigh_(cutout.scale.y / sprite.pixelsPerMetre) {
        const SinCos turn = sinCos(cutout.flip);
        const SinCos tilt = sinCos(cutout.tilt);
        const double lean = leanFor(view.pitch);
        const Vec3 ahead = fromEyeFrame({turn.cos, 0, turn.sin}, view.heading, lean);
        const Vec3 above = fromEyeFrame(up, view.heading, lean);
        const double metresWide = (sprite.faces == Facing::Left ? -1 : 1) * cutout.scale.x / sprite.pixelsPerMetre;
        across_ = (ahead * tilt.cos - above * tilt.sin) * metresWide;
        upwards_ = above * tilt.cos + ahead * tilt.sin;
    }

    /// Both take pixels from the frame's top left.
    [[nodiscard]] double heightAt(double y) const { return (pivot_.y - y) * metresHigh_; }
    [[nodiscard]] Vec3 at(double x, double y) const {
        return feet_ + across_ * (x - pivot_.x) + upwards_ * heightAt(y);
    }

private:
    Vec3 feet_;
    Vec2 pivot_;
    double metresHigh_;
    Vec3 across_;
    Vec3 upwards_;
};

const SpriteFrame& frameOf(const Cutout& cutout, const Sprite& sprite) {
    return cutout.sprite && cutout.frame != nullptr ? *cutout.frame : sprite.clips.at("idle").frames.front();
}

/// It goes by the screen's pixels, and not by those of the lens, so that a change of render scale redraws no SVG.
Cutting cuttingOf(const Cutout& cutout, const Sprite& sprite, const Lens& lens, double screenHeight) {
    return {.magnification = lens.pixelsPerMetre(lens.toEyeFrame(cutout.feet).z) * (screenHeight / lens.height) /
                             sprite.pixelsPerMetre,
            .filter = sprite.filter,
            .outline = sprite.outline * sprite.pixelsPerMetre,
            .outlineColor = sprite.outlineColor};
}

} // namespace

CutoutPainter::CutoutPainter(Textures& textures, Diagnostics& faults)
    : textures_(textures), clear_(makeProgram(false, faults)), covered_(makeProgram(true, faults)) {}

void CutoutPainter::expect(std::span<const Cutout> cutouts, const Lens& lens) {
    constexpr double nearlyInSight = 4;
    // Closer than this, pictures are large and soon out of view.
    constexpr double closest = 5;
    constexpr std::size_t mostFramesOfClip = 8;
    screenHeight_ = lens.height;
    for (const Cutout& cutout : cutouts) {
        if (lens.toEyeFrame(cutout.feet).z < closest || !lens.sees(Bounds{}.with(cutout.feet).grown(nearlyInSight))) {
            continue;
        }
        const Sprite& sprite = spriteOf(cutout);
        const Cutting cutting = cuttingOf(cutout, sprite, lens, screenHeight_);
        textures_.expectCut(frameOf(cutout, sprite), cutting);
        for (const auto& clip : {sprite.clips.find("idle"), sprite.clips.find("walk")}) {
            const std::size_t count = clip != sprite.clips.end() ? clip->second.frames.size() : 0;
            for (std::size_t i = 0; i < std::min(count, mostFramesOfClip); ++i) {
                textures_.expectCut(clip->second.frames[i], cutting);
            }
        }
    }
}

int CutoutPainter::markSeeThrough(std::span<const Cutout> cutouts, const Lens& lens, const Lighting& lighting,
                                  GLuint sceneryDepth) {
    gl::bindTexture(1, sceneryDepth);
    int drawn = 0;
    for (const Cutout& cutout : cutouts) {
        drawn += drawOne(cutout, lens, lighting.of(cutout.room), true);
    }
    return drawn;
}

int CutoutPainter::draw(std::span<const Cutout> cutouts, const Lens& lens, const Lighting& lighting,
                        GLuint sceneryDepth) {
    std::vector<const Cutout*> order;
    for (const Cutout& cutout : cutouts) {
        order.push_back(&cutout);
    }
    // Along the ground, so that a jump never changes who is in front. Of two alike, the earlier is.
    const Vec3 forward = directionOf(lens.view.heading);
    std::ranges::sort(order, std::greater{}, [&](const Cutout* cutout) {
        return std::pair(dot(cutout->feet - lens.view.eye, forward) + cutout->depthOffset, cutout - cutouts.data());
    });

    gl::bindTexture(1, sceneryDepth);
    int drawn = 0;
    for (const Cutout* cutout : order) {
        drawn += drawOne(*cutout, lens, lighting.of(cutout->room), false);
    }
    figures_.endFrame();
    return drawn;
}

const Sprite& CutoutPainter::spriteOf(const Cutout& cutout) {
    if (cutout.sprite) {
        return *cutout.sprite;
    }
    // One picture serves a figure at every scale.
    const double radius = std::round(cutout.radius / cutout.growth.x * 1e6) / 1e6;
    const double height = std::round(cutout.height / cutout.growth.y * 1e6) / 1e6;
    const auto make = [&] { return Figure{makeFigure(cutout.color, radius, height, cutout.scowls)}; };
    return figures_.get({gl::premultiplied(cutout.color), radius, height, cutout.scowls}, make).sprite;
}

int CutoutPainter::drawOne(const Cutout& cutout, const Lens& lens, const RoomLight& light, bool onlyMarks) {
    const Sprite& sprite = spriteOf(cutout);
    const SpriteFrame& frame = frameOf(cutout, sprite);
    const Sheet sheet(cutout, sprite, frame, lens.view);
    const Bounds bounds = Bounds{}
                              .with(sheet.at(0, 0))
                              .with(sheet.at(frame.width, 0))
                              .with(sheet.at(0, frame.height))
                              .with(sheet.at(frame.width, frame.height));
    if (!lens.sees(bounds.grown(sprite.outline))) {
        return 0;
    }

    const Picture& picture = textures_.cut(frame, cuttingOf(cutout, sprite, lens, screenHeight_));
    if (onlyMarks && cutout.opacity >= 1 && !picture.isSeeThrough) {
        return 0;
    }
    const Rect& area = picture.area;
    const Vec3 topLeft = sheet.at(area.x, area.y);
    const std::array values{
        gl::pack(cutout.feet - lens.view.eye, cutout.radius),
        gl::pack(topLeft - lens.view.eye, cutout.height),
        gl::pack(sheet.at(area.x + area.width, area.y) - topLeft, sheet.heightAt(area.y)),
        gl::pack(sheet.at(area.x, area.y + area.height) - topLeft, sheet.heightAt(area.y + area.height)),
        gl::pack(light.lamps().lightAt(cutout.feet + up * (cutout.height / 2)), cutout.opacity),
        gl::Float4{cutout.tint.r, cutout.tint.g, cutout.tint.b, 1}};
    light.bind();
    gl::bindTexture(0, picture.texture.id());
    if (onlyMarks) {
        clear_.use();
        gl::setMode({.depthTest = GL_LEQUAL, .writesDepth = true, .writesColor = false, .stencil = gl::Stencil::Marks});
        quads_.draw(values, values.size());
        return 1;
    }
    covered_.use();
    gl::setMode({.depthTest = GL_GEQUAL});
    quads_.draw(values, values.size());
    clear_.use();
    // The shader does the hiding. Depth is written for the translucent things that follow.
    gl::setMode({.writesDepth = true});
    quads_.draw(values, values.size());
    return 2;
}

} // namespace diorama
