#include "render/scenery/scenery_painter.h"

#include "render/ink/rims.h"
#include "render/scenery/painting_order.h"

#include <algorithm>
#include <ranges>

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
      lighting_(textures_, settings.softShadows, faults), settings_(settings) {}

RenderStats SceneryPainter::prepare(const Frame& frame, const Lens& lens) {
    const bool isNew = std::exchange(isNew_, false);
    seconds_ = frame.seconds;
    view_ = frame.view;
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
        const auto [run, rest] = sharesOf(runOf(*part, state, lens));
        instances_.push_back(SurfaceShader::instanceOf(*part, lens.view.eye));
        add(run);
        if (rest) {
            add(*rest);
        }
    }
    // Near things first spare the shading of what they hide; the ground, which is near and far, hides little.
    // A room that is seen from outside is mostly behind its walls.
    std::ranges::sort(opaque_, {},
                      [](const Run& run) { return std::tuple(run.room != outdoors, run.farSide, run.first); });
    opaque_ = splitByLighting(opaque_);
    std::ranges::sort(sprites_, {}, [](const Run& run) { return std::pair(-run.ahead, run.first); });
    orderTranslucent();
    gl::fill<SurfaceShader::Instance>(instanceBuffer_, GL_ARRAY_BUFFER, instances_, GL_STREAM_DRAW);

    for (const std::vector<Run>* runs : {&opaque_, &sprites_, &translucent_}) {
        for (const Run& run : *runs) {
            stats.drawCalls += run.isFadingSolid() ? 2 : 1;
            stats.sceneryTriangles += run.count * run.geometry->triangles(run.faces);
        }
    }
    return stats;
}

void SceneryPainter::adopt(const Frame& frame) {
    isNew_ = true;
    const Backdrop empty;
    const Backdrop& backdrop = frame.backdrop ? *frame.backdrop : empty;
    stock_ = &stocks_.get(frame.backdrop, [&] { return SceneryStock(backdrop, chunks_); });
    lighting_.adopt(backdrop, stock_->fixedParts());
    placeModels(frame);
    const auto expect = [this](std::span<const Part> parts) {
        for (const Part& part : parts) {
            textures_.expect(*part.surface);
        }
    };
    stocks_.forEach([&](const SceneryStock& stock) { expect(stock.fixedParts()); });
    expect(moving_);
}

/// Parts of one geometry become neighbours, in the order in which each geometry first came.
void SceneryPainter::placeModels(const Frame& frame) {
    moving_.clear();
    std::map<const MeshBuffer*, std::size_t> order;
    const bool skinsHaveRims = hasRims(frame, settings_);
    for (const PlacedLook& placed : frame.models) {
        const bool hasRim = skinsHaveRims && placed.look->finish.outline && isPosedSkin(placed);
        for (const Part& part : stock_->partsOf(placed, poses_)) {
            order.try_emplace(part.geometry, order.size());
            moving_.emplace_back(part).hasRim = hasRim && part.surface->alphaMode == AlphaMode::Opaque;
        }
    }
    poses_.send();
    std::ranges::stable_sort(moving_, {}, [&](const Part& part) { return order.at(part.geometry); });
}

void SceneryPainter::rehearse(const Frame& frame, const Lens& lens) {
    std::set<std::tuple<const Surface*, bool, bool, bool>> done;
    const auto tryShare = [&](Run run) {
        run.first = 0;
        if (isTranslucent(run) || run.surface->flat) {
            draw(run, isTranslucent(run) ? translucentMode : spriteMode);
            return;
        }
        for (const Run& piece : splitByLighting({run})) {
            draw(piece, opaqueMode);
        }
    };
    const auto tryOut = [&](const Part& part, bool isVisible) {
        if (!isVisible || instances_.empty()) {
            return;
        }
        Run whole = runOf(part, {}, lens);
        // What is far off now will be near later.
        whole.isAllCoarse = whole.showing.bends;
        if (done.emplace(part.surface, whole.showing.bends, whole.showing.isShadowed, whole.showing.isLamplit).second) {
            const auto [run, rest] = sharesOf(whole);
            tryShare(run);
            if (rest) {
                tryShare(*rest);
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
                        .isLamplit = !surface.unlit && light.lamps().reaches(part.bounds),
                        .bends = part.geometry->bends()},
            .first = instances_.size(),
            .farSide = dot(offset, lens.ahead) + dot(part.bounds.size(), highest(lens.ahead, -lens.ahead)) / 2,
            .ahead = dot(offset, flat(lens.ahead)),
            .isAllCoarse = part.geometry->bends() ||
                           length(highest(part.bounds.min, lowest(lens.view.eye, part.bounds.max)) - lens.view.eye) >
                               finelyLitWithin,
            .part = &part};
}

std::pair<SceneryPainter::Run, std::optional<SceneryPainter::Run>> SceneryPainter::sharesOf(Run run) {
    // Blender exports a material as blended whenever its alpha is linked, though most of it may be solid.
    const bool isMixed = run.surface->flat
                             ? run.showing.opacity >= 1 && textures_.isSeeThrough(*run.surface)
                             : run.surface->alphaMode == AlphaMode::Blend && run.part->color[3] >= solidAlpha;
    if (!isMixed) {
        return {run, std::nullopt};
    }
    Run rest = run;
    run.showing.share = SurfaceShader::Share::Solid;
    rest.showing.share = SurfaceShader::Share::Translucent;
    return {run, rest};
}

bool SceneryPainter::isTranslucent(const Run& run) {
    using Share = SurfaceShader::Share;
    return run.showing.opacity < 1 || run.showing.share == Share::Translucent ||
           (run.showing.share == Share::Whole && run.surface->alphaMode == AlphaMode::Blend);
}

void SceneryPainter::orderTranslucent() {
    std::ranges::sort(translucent_, {},
                      [](const Run& run) { return std::tuple(-run.farSide, run.first, run.showing.share); });
    std::vector<Bounds> bounds;
    bounds.reserve(translucent_.size());
    for (const Run& run : translucent_) {
        bounds.push_back(run.part->bounds);
    }
    std::vector<Run> ordered;
    ordered.reserve(translucent_.size());
    for (const std::size_t index : paintingOrder(bounds, view_.eye)) {
        ordered.push_back(translucent_[index]);
    }
    translucent_ = std::move(ordered);

    // Sorting the faces within a mesh takes time in every frame, so the nearest meshes have first call on it.
    std::size_t facesLeft = 20'000;
    for (Run& run : std::views::reverse(translucent_)) {
        if (run.surface->alphaMode == AlphaMode::Blend && run.geometry->triangles() <= facesLeft &&
            std::isnormal(run.part->transform.determinant())) {
            facesLeft -= run.geometry->triangles();
            run.faces = MeshBuffer::Faces::Sorted;
        }
    }
}

void SceneryPainter::add(const Run& run) {
    if (isTranslucent(run)) {
        translucent_.push_back(run);
        return;
    }
    std::vector<Run>& runs = run.surface->flat ? sprites_ : opaque_;
    const auto likeness = [](const Run& of) {
        return std::tie(of.geometry, of.surface, of.mirrored, of.room, of.showing.brightness, of.part->hasRim);
    };
    if (!runs.empty() && likeness(runs.back()) == likeness(run) && runs.back().first + runs.back().count == run.first) {
        ++runs.back().count;
        runs.back().isAllCoarse &= run.isAllCoarse;
        runs.back().showing.isShadowed |= run.showing.isShadowed;
        runs.back().showing.isLamplit |= run.showing.isLamplit;
    } else {
        runs.push_back(run);
    }
}

/// Shadows are seen on the ground nearby, so only that is worth lighting at each pixel. It hides little, and comes
/// last.
std::vector<SceneryPainter::Run> SceneryPainter::splitByLighting(const std::vector<Run>& runs) const {
    if (settings_.lightsEachPixel) {
        return runs;
    }
    std::vector<Run> split;
    using Faces = MeshBuffer::Faces;
    for (const Faces faces : {Faces::Steep, Faces::Ground}) {
        for (Run run : runs) {
            run.showing.isCoarse = faces == Faces::Steep;
            run.faces = run.isAllCoarse ? Faces::All : faces;
            if (run.isAllCoarse ? run.showing.isCoarse : run.geometry->triangles(faces) > 0) {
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

int SceneryPainter::drawRims(Color ink) {
    int drawCalls = 0;
    for (const Run& run : opaque_) {
        if (!run.part->hasRim || ink.a <= 0) {
            continue;
        }
        gl::setMode(translucentMode);
        glEnable(GL_CULL_FACE);
        glFrontFace(run.mirrored ? GL_CCW : GL_CW);
        shader_.useForRim(ink, run.showing.bends);
        run.geometry->draw(instanceBuffer_, std::tuple_size_v<SurfaceShader::Instance>, run.first, run.count,
                           view_.heading, run.faces);
        ++drawCalls;
    }
    return drawCalls;
}

void SceneryPainter::drawSprites() {
    for (const Run& run : sprites_) {
        draw(run, spriteMode);
    }
}

int SceneryPainter::drawTranslucentBehindMarks(GLuint sceneryDepth) {
    gl::bindTexture(gl::sceneryDepthUnit, sceneryDepth);
    for (Run run : translucent_) {
        run.showing.readsSceneryDepth = true;
        draw(run, {.depthTest = GL_GREATER, .stencil = gl::Stencil::OnlyMarked});
    }
    return static_cast<int>(translucent_.size());
}

void SceneryPainter::drawTranslucent() {
    for (const Run& run : translucent_) {
        if (run.isFadingSolid()) {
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
    if (run.faces == MeshBuffer::Faces::Sorted) {
        run.geometry->sortFrom(run.part->transform.inverse().point(view_.eye));
    }
    run.geometry->draw(instanceBuffer_, std::tuple_size_v<SurfaceShader::Instance>, run.first, run.count, view_.heading,
                       run.faces);
}

} // namespace diorama
