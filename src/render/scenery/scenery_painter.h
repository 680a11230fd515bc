#pragma once

#include "render/light/lighting.h"
#include "render/renderer.h"
#include "render/scenery/surface_shader.h"

namespace diorama {

/// Draws a frame's scenery and models: what is opaque first, then sprites over the sky, and what is translucent after
/// the cutouts.
class SceneryPainter {
public:
    SceneryPainter(Textures& textures, const RenderSettings& settings, Diagnostics& faults);

    /// Takes on the frame's backdrop, and sends for its textures.
    void adopt(const Frame& frame);
    /// Finds, orders and lights what is in sight, and returns what drawing it takes. Changes the framebuffer.
    RenderStats prepare(const Frame& frame, const Lens& lens);
    /// Draws something with every surface, in no proper place. Only for the first frame of a backdrop.
    void rehearse(const Frame& frame, const Lens& lens);
    void drawOpaque();
    void drawSprites();
    void drawTranslucent();

    /// Of the rooms of all that was prepared, and of the frame's cutouts.
    [[nodiscard]] const Lighting& lighting() const { return lighting_; }

private:
    /// Neighbouring instances that one call draws.
    struct Run {
        const MeshBuffer* geometry = nullptr;
        const Surface* surface = nullptr;
        bool mirrored = false;
        Room room = outdoors;
        SurfaceShader::Showing showing;
        /// In `instances_`.
        std::size_t first = 0;
        std::size_t count = 1;
        /// Metres from the eye to its centre; and along the view, to its far side and to its centre.
        double distance = 0;
        double farSide = 0;
        double ahead = 0;
        bool isDistant = false;
        MeshBuffer::Faces faces = MeshBuffer::Faces::All;

        [[nodiscard]] bool blended() const { return surface->alphaMode == AlphaMode::Blend; }
    };

    void placeModels(const Frame& frame);
    [[nodiscard]] Run runOf(const Part& part, const GroupState& state, const Lens& lens) const;
    void add(const Part& part, const GroupState& state, const Lens& lens);
    [[nodiscard]] std::vector<Run> splitByLighting(const std::vector<Run>& runs) const;
    void draw(const Run& run, const gl::Mode& mode);

    SurfaceTextures textures_;
    SurfaceShader shader_;
    Lighting lighting_;
    bool lightsEachPixel_;
    std::shared_ptr<const Backdrop> backdrop_;
    std::optional<SceneryStock> stock_;
    /// No frame of this backdrop has been prepared yet.
    bool isNew_ = false;
    double seconds_ = 0;
    double viewHeading_ = 0;
    std::vector<Part> moving_;
    std::vector<Run> opaque_;
    std::vector<Run> sprites_;
    std::vector<Run> translucent_;
    std::vector<SurfaceShader::Instance> instances_;
    gl::Buffer instanceBuffer_;
};

} // namespace diorama
