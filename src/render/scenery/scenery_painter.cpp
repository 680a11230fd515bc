#include "render/scenery/scenery_painter.h"

#include <algorithm>

namespace diorama {

SceneryPainter::SceneryPainter(Textures& textures, const RenderSettings& settings, Diagnostics& faults)
    : shader_(textures, settings, faults) {}

RenderStats SceneryPainter::prepare(const Frame& frame, const Lens& lens) {
    if (!stock_ || backdrop_ != frame.backdrop) {
        adopt(frame.backdrop);
    }
    opaque_.clear();
    translucent_.clear();
    instances_.clear();
    for (const Part& part : stock_->fixedParts()) {
        add(part, part.group < frame.groups.size() ? frame.groups[part.group] : GroupState{}, lens);
    }
    for (const PlacedLook& placed : frame.models) {
        for (const Part& part : stock_->partsOf(placed)) {
            add(part, {.brightness = placed.brightness}, lens);
        }
    }
    // Near things first spare the shading of what they hide; the ground, which is near and far, hides little.
    std::ranges::sort(opaque_, {}, [](const Run& run) { return std::pair(run.farSide, run.first); });
    std::ranges::sort(translucent_, {}, [](const Run& run) { return std::pair(-run.distance, run.first); });
    gl::fill<SurfaceShader::Instance>(instanceBuffer_, GL_ARRAY_BUFFER, instances_, GL_STREAM_DRAW);

    RenderStats stats;
    for (const std::vector<Run>* runs : {&opaque_, &translucent_}) {
        for (const Run& run : *runs) {
            stats.drawCalls += run.opacity < 1 && !run.blended() ? 2 : 1;
            stats.sceneryTriangles += run.count * run.geometry->triangles();
        }
    }
    return stats;
}

void SceneryPainter::adopt(std::shared_ptr<const Backdrop> backdrop) {
    backdrop_ = std::move(backdrop);
    const Backdrop empty;
    stock_.emplace(backdrop_ ? *backdrop_ : empty);
    // Textures are decoded now, while a map fades in, and not with a stutter when each first comes into sight.
    const Surface* last = nullptr;
    for (const Part& part : stock_->fixedParts()) {
        if (std::exchange(last, part.surface) != part.surface) {
            shader_.use(*part.surface, 1, 1);
        }
    }
}

void SceneryPainter::add(const Part& part, const GroupState& state, const Lens& lens) {
    const double opacity = std::min(state.opacity * part.opacity, 1.0);
    if (!state.visible || opacity <= 0 || !lens.sees(part.bounds)) {
        return;
    }
    const double distance = length(part.bounds.centre() - lens.view.eye);
    const Run run{.geometry = part.geometry,
                  .surface = part.surface,
                  .mirrored = part.transform.determinant() < 0,
                  .brightness = state.brightness,
                  .opacity = opacity,
                  .first = instances_.size(),
                  .distance = distance,
                  .farSide = distance + length(part.bounds.size()) / 2};
    instances_.push_back(SurfaceShader::instanceOf(part, lens.view.eye));

    const auto likeness = [](const Run& of) { return std::tie(of.geometry, of.surface, of.mirrored, of.brightness); };
    if (opacity < 1 || run.blended()) {
        translucent_.push_back(run);
    } else if (!opaque_.empty() && likeness(opaque_.back()) == likeness(run) &&
               opaque_.back().first + opaque_.back().count == run.first) {
        ++opaque_.back().count;
    } else {
        opaque_.push_back(run);
    }
}

void SceneryPainter::drawOpaque() {
    for (const Run& run : opaque_) {
        draw(run, {.depthTest = GL_LEQUAL, .writesDepth = true, .blends = false});
    }
}

void SceneryPainter::drawTranslucent() {
    for (const Run& run : translucent_) {
        if (!run.blended()) {
            // A solid that is fading shows its nearest skin alone, not its insides.
            draw(run, {.depthTest = GL_LEQUAL, .writesDepth = true, .writesColor = false});
        }
        draw(run, {.depthTest = GL_LEQUAL});
    }
}

void SceneryPainter::draw(const Run& run, const gl::Mode& mode) {
    gl::setMode(mode);
    // A single-sided wall vanishes from behind, which lets the camera look into a room from outside it.
    gl::enable(GL_CULL_FACE, !run.surface->doubleSided);
    glFrontFace(run.mirrored ? GL_CW : GL_CCW);
    shader_.use(*run.surface, run.brightness, run.opacity);
    run.geometry->bind();
    glBindBuffer(GL_ARRAY_BUFFER, instanceBuffer_.id());
    gl::describeInstances(Geometry::firstFreeAttribute, std::tuple_size_v<SurfaceShader::Instance>,
                          run.first * sizeof(SurfaceShader::Instance));
    run.geometry->draw(run.count);
}

} // namespace diorama
