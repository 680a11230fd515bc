#include "render/light/caster_painter.h"

#include <algorithm>

namespace diorama {
namespace {

constexpr std::string_view casterVertexShader = R"(
layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec2 aUv;
layout(location = 2) in vec4 aColor;
layout(location = 3) in vec4 aNormalAndCasting;
layout(location = 4) in mat3x4 aTransformRows;
layout(location = 7) in vec4 aPose;
out vec2 vUv;
out float vAlpha;

void main() {
    vUv = aUv;
    vAlpha = aColor.a;
    vec3 position = aPosition;
    vec3 normal = vec3(0.0);
    bend(position, normal, aPose);
    // What casts no shadow shrinks to a point.
    gl_Position = vec4((vec4(position, 1.0) * aTransformRows * 2.0 - 1.0) * aNormalAndCasting.w, 1.0);
}
)";

constexpr std::string_view solidShader = R"(
void main() {}
)";

constexpr std::string_view maskedShader = R"(
in vec2 vUv;
in float vAlpha;
// The cutoff, and 1 if there is no texture to read.
uniform vec4 uCutoff;

void main() {
    if (max(texture(uTexture0, vUv).a, uCutoff.y) * vAlpha < uCutoff.x) {
        discard;
    }
}
)";

auto likenessOf(const Part* part) {
    return std::tuple(part->geometry, part->surface, part->transform.determinant() < 0);
}

} // namespace

int CasterPainter::draw(std::vector<const Part*> parts, const Transform& toTexture) {
    // The nearest depth wins in any order.
    std::ranges::sort(parts, {}, likenessOf);
    std::vector<std::array<gl::Float4, 4>> rows;
    rows.reserve(parts.size());
    for (const Part* part : parts) {
        const auto [x, y, z] = gl::pack(toTexture * part->transform);
        rows.push_back({x, y, z, part->pose});
    }
    gl::fill<std::array<gl::Float4, 4>>(instances_, GL_ARRAY_BUFFER, rows, GL_STREAM_DRAW);
    gl::setMode({.depthTest = GL_LESS, .writesDepth = true, .blends = false});
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1, 2);

    int drawCalls = 0;
    for (std::size_t first = 0, end = 0; first < parts.size(); first = end, ++drawCalls) {
        const Part& part = *parts[first];
        while (end < parts.size() && likenessOf(parts[end]) == likenessOf(&part)) {
            ++end;
        }
        // Only what the sun could see stops it, so that it shines into a room as the camera looks in.
        gl::enable(GL_CULL_FACE, !part.surface->doubleSided);
        glFrontFace(part.transform.determinant() < 0 ? GL_CW : GL_CCW);
        use(*part.surface, part.geometry->bends());
        part.geometry->draw(instances_, rows.front().size(), first, end - first);
    }
    glDisable(GL_POLYGON_OFFSET_FILL);
    return drawCalls;
}

void CasterPainter::use(const Surface& surface, bool bends) {
    const bool isTextured = surface.texture && !surface.projected;
    const bool isBlended = surface.alphaMode == AlphaMode::Blend;
    const bool isMasked = isBlended || (surface.alphaMode == AlphaMode::Mask && isTextured);
    const std::pair kind{isMasked, bends};
    if (!programs_.contains(kind)) {
        programs_.try_emplace(kind, std::string(bendShader(bends)).append(casterVertexShader),
                              isMasked ? maskedShader : solidShader, faults_);
    }
    const gl::Program& program = programs_.at(kind);
    program.use();
    if (isMasked) {
        program.set("uCutoff", {isBlended ? solidAlpha : surface.alphaCutoff, isTextured ? 0.0F : 1.0F});
        textures_.bind(surface);
    }
}

} // namespace diorama
