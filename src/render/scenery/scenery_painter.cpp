#include "render/scenery/scenery_painter.h"

#include <algorithm>

namespace diorama {
namespace {

constexpr gl::Mode opaqueMode{.depthTest = GL_LEQUAL, .writesDepth = true, .blends = false};
constexpr gl::Mode spriteMode{.depthTest = GL_LEQUAL, .writesDepth = true};
constexpr gl::Mode translucentMode{.depthTest = GL_LEQUAL};
/// Metres from the eye.
constexpr double finelyLitWithin = 32;

} // namespace

SceneryPainter::SceneryPainter(Textures& textures, const RenderSettings& settings, Diagnostics& faults)
    : textures_(textures, settings.anisotropy), shader_(textures_, settings.softShadows, faults),
      lighting_(textures_, settings.softShadows, faults), lightsEachPixel_(settings.lightsEachPixel) {}

RenderStats SceneryPainter::prepare(const Frame& frame, const Lens& lens) {
    const bool isNew = std::exchange(isNew_, false);
    seconds_ = frame.seconds;
    viewHeading_ = frame.view.heading;
    placeModels(frame);

    std::vector<std::pair<const Part*, GroupState>> seen;
    std::set<Room> rooms;
    const auto consider = [&](const Part& part, const GroupState& state) {
        const bool isSeen = state.visible && state.opacity * part.opacity > 0 && lens.sees(part.bounds);
        if (isSeen) {
            seen.emplace_back(&part, state);
        }
        if (isSeen || (state.visible && isNew)) {
            rooms.insert(part.room);
        }
    };
    for (const Part& part : stock_->fixedParts()) {
        consider(part, frame.stateOf(part.group));
    }
    for (const Part& part : moving_) {
        consider(part, {});
    }
    for (const Cutout& cutout : frame.cutouts) {
        rooms.insert(cutout.room);
    }
    RenderStats stats{.drawCalls = lighting_.update(rooms, frame, moving_, lens)};

    opaque_.clear();
    sprites_.clear();
    translucent_.clear();
    instances_.clear();
    for (const auto& [part, state] : seen) {
        add(*part, state, lens);
    }
    // Near things first spare the shading of what they hide; the ground, which is near and far, hides little.
    // A room that is seen from outside is mostly behind its walls.
    std::ranges::sort(opaque_, {},
                      [](const Run& run) { return std::tuple(run.room != outdoors, run.farSide, run.first); });
    opaque_ = splitByLighting(opaque_);
    std::ranges::sort(sprites_, {}, [](const Run& run) { return std::pair(-run.ahead, run.first); });
    std::ranges::sort(translucent_, {}, [](const Run& run) { return std::pair(-run.distance, run.first); });
    gl::fill<SurfaceShader::Instance>(instanceBuffer_, GL_ARRAY_BUFFER, instances_, GL_STREAM_DRAW);

    for (const std::vector<Run>* runs : {&opaque_, &sprites_, &translucent_}) {
        for (const Run& run : *runs) {
            stats.drawCalls += run.showing.opacity < 1 && !run.blended() ? 2 : 1;
            stats.sceneryTriangles += run.count * run.geometry->triangles(run.faces);
        }
    }
    return stats;
}

void SceneryPainter::adopt(const Frame& frame) {
    backdrop_ = frame.backdrop;
    isNew_ = true;
    const Backdrop empty;
    stock_.emplace(backdrop_ ? *backdrop_ : empty);
    lighting_.adopt(backdrop_ ? *backdrop_ : empty, stock_->fixedParts());
    placeModels(frame);
    for (const std::span<const Part> parts : {std::span(stock_->fixedParts()), std::span(std::as_const(moving_))}) {
        for (const Part& part : parts) {
            textures_.expect(*part.surface);
        }
    }
}

/// Parts of one geometry become neighbours, in the order in which each geometry first came.
void SceneryPainter::placeModels(const Frame& frame) {
    moving_.clear();
    std::map<const MeshBuffer*, std::size_t> order;
    for (const PlacedLook& placed : frame.models) {
        for (const Part& part : stock_->partsOf(placed)) {
            order.try_emplace(part.geometry, order.size());
            moving_.push_back(part);
        }
    }
    std::ranges::stable_sort(moving_, {}, [&](const Part& part) { return order.at(part.geometry); });
}

void SceneryPainter::rehearse(const Frame& frame, const Lens& lens) {
    std::set<const Surface*> done;
    const auto tryOut = [&](const Part& part, bool isVisible) {
        if (isVisible && !instances_.empty() && done.insert(part.surface).second) {
            Run run = runOf(part, {}, lens);
            run.first = 0;
            if (run.blended() || part.surface->flat) {
                draw(run, run.blended() ? translucentMode : spriteMode);
                return;
            }
            for (const Run& piece : splitByLighting({run})) {
                draw(piece, opaqueMode);
            }
        }
    };
    for (const Part& part : stock_->fixedParts()) {
        tryOut(part, frame.stateOf(part.group).visible);
    }
    for (const Part& part : moving_) {
        tryOut(part, true);
    }
}

SceneryPainter::Run SceneryPainter::runOf(const Part& part, const GroupState& state, const Lens& lens) const {
    const RoomLight& light = lighting_.of(part.room);
    const Surface& surface = *part.surface;
    const Vec3 offset = part.bounds.centre() - lens.view.eye;
    return {.geometry = part.geometry,
            .surface = part.surface,
            .mirrored = part.transform.determinant() < 0,
            .room = part.room,
            .showing = {.brightness = state.brightness * part.brightness,
                        .opacity = std::min(state.opacity * part.opacity, 1.0),
                        .isShadowed = !surface.unlit && surface.receivesShadow && light.shades(part.bounds),
                        .isLamplit = !surface.unlit && light.lamps().reaches(part.bounds)},
            .first = instances_.size(),
            .distance = length(offset),
            .farSide = dot(offset, lens.ahead) + dot(part.bounds.size(), highest(lens.ahead, -lens.ahead)) / 2,
            .ahead = dot(offset, flat(lens.ahead)),
            .isDistant = length(highest(part.bounds.min, lowest(lens.view.eye, part.bounds.max)) - lens.view.eye) >
                         finelyLitWithin};
}

void SceneryPainter::add(const Part& part, const GroupState& state, const Lens& lens) {
    const Run run = runOf(part, state, lens);
    instances_.push_back(SurfaceShader::instanceOf(part, lens.view.eye));
    if (run.showing.opacity < 1 || run.blended()) {
        translucent_.push_back(run);
        return;
    }
    std::vector<Run>& runs = part.surface->flat ? sprites_ : opaque_;
    const auto likeness = [](const Run& of) {
        return std::tie(of.geometry, of.surface, of.mirrored, of.room, of.showing.brightness);
    };
    if (!runs.empty() && likeness(runs.back()) == likeness(run) && runs.back().first + runs.back().count == run.first) {
        ++runs.back().count;
        runs.back().isDistant &= run.isDistant;
        runs.back().showing.isShadowed |= run.showing.isShadowed;
        runs.back().showing.isLamplit |= run.showing.isLamplit;
    } else {
        runs.push_back(run);
    }
}

/// Shadows are seen on the ground nearby, so only that is worth lighting at each pixel. It hides little, and comes
/// last.
std::vector<SceneryPainter::Run> SceneryPainter::splitByLighting(const std::vector<Run>& runs) const {
    if (lightsEachPixel_) {
        return runs;
    }
    std::vector<Run> split;
    using Faces = MeshBuffer::Faces;
    for (const Faces faces : {Faces::Steep, Faces::Ground}) {
        for (Run run : runs) {
            run.showing.isCoarse = faces == Faces::Steep;
            run.faces = run.isDistant ? Faces::All : faces;
            if (run.isDistant ? run.showing.isCoarse : run.geometry->triangles(faces) > 0) {
                split.push_back(run);
            }
        }
    }
    return split;
}

void SceneryPainter::drawOpaque() {
    constexpr std::size_t trianglesInBatch = 5000;
    std::size_t waiting = 0;
    for (const Run& run : opaque_) {
        draw(run, opaqueMode);
        // Software GL's other threads fill one batch while this one sets up the next.
        if (waiting += run.count * run.geometry->triangles(run.faces); waiting > trianglesInBatch) {
            glFlush();
            waiting = 0;
        }
    }
}

void SceneryPainter::drawSprites() {
    for (const Run& run : sprites_) {
        draw(run, spriteMode);
    }
}

void SceneryPainter::drawTranslucent() {
    for (const Run& run : translucent_) {
        if (!run.blended()) {
            // A solid that is fading shows its nearest skin alone, not its insides.
            draw(run, {.depthTest = GL_LEQUAL, .writesDepth = true, .writesColor = false});
        }
        draw(run, translucentMode);
    }
}

void SceneryPainter::draw(const Run& run, const gl::Mode& mode) {
    gl::setMode(mode);
    // A single-sided wall vanishes from behind, which lets the camera look into a room from outside it.
    gl::enable(GL_CULL_FACE, !run.surface->doubleSided);
    glFrontFace(run.mirrored ? GL_CW : GL_CCW);
    lighting_.of(run.room).bind();
    shader_.use(*run.surface, run.showing, seconds_);
    run.geometry->draw(instanceBuffer_, std::tuple_size_v<SurfaceShader::Instance>, run.first, run.count, viewHeading_,
                       run.faces);
}

} // namespace diorama
