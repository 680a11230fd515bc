#pragma once

#include "render/renderer.h"
#include "render/scenery/surface_shader.h"

namespace diorama {

/// Draws a frame's scenery and models: what is opaque first, and what is translucent after the cutouts.
class SceneryPainter {
public:
    SceneryPainter(Textures& textures, const RenderSettings& settings, Diagnostics& faults);

    /// Finds and orders what is in sight, and returns what drawing it will take.
    RenderStats prepare(const Frame& frame, const Lens& lens);
    void drawOpaque();
    void drawTranslucent();

private:
    /// Neighbouring instances that one call draws.
    struct Run {
        const Geometry* geometry = nullptr;
        const Surface* surface = nullptr;
        bool mirrored = false;
        double brightness = 1;
        double opacity = 1;
        /// In `instances_`.
        std::size_t first = 0;
        std::size_t count = 1;
        /// Metres from the eye to its centre, and to its far side.
        double distance = 0;
        double farSide = 0;

        [[nodiscard]] bool blended() const { return surface->alphaMode == AlphaMode::Blend; }
    };

    void adopt(std::shared_ptr<const Backdrop> backdrop);
    void add(const Part& part, const GroupState& state, const Lens& lens);
    void draw(const Run& run, const gl::Mode& mode);

    SurfaceShader shader_;
    std::shared_ptr<const Backdrop> backdrop_;
    std::optional<SceneryStock> stock_;
    std::vector<Run> opaque_;
    std::vector<Run> translucent_;
    std::vector<SurfaceShader::Instance> instances_;
    gl::Buffer instanceBuffer_;
};

} // namespace diorama
