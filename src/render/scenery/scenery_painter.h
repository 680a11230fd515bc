#pragma once

#include "render/kept_while_alive.h"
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
    /// Returns the number of draw calls.
    int drawRims(Color ink);
    void drawSprites();
    [[nodiscard]] bool hasTranslucent() const { return !translucent_.empty(); }
    /// What shows through a cutout must be drawn before it. Returns the number of draw calls.
    int drawTranslucentBehindMarks(GLuint sceneryDepth);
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
        /// Metres along the view, to its far side and to its centre.
        double farSide = 0;
        double ahead = 0;
        /// It is far off or it bends, so no part of it is ground that is worth lighting at each pixel.
        bool isAllCoarse = false;
        MeshBuffer::Faces faces = MeshBuffer::Faces::All;
        /// Of its first instance.
        const Part* part = nullptr;

        /// A solid that is fading shows its nearest skin alone, not its insides.
        [[nodiscard]] bool isFadingSolid() const {
            const bool isSolid = surface->alphaMode != AlphaMode::Blend || showing.share == SurfaceShader::Share::Solid;
            return showing.opacity < 1 && isSolid && !surface->flat;
        }
    };

    void placeModels(const Frame& frame);
    [[nodiscard]] Run runOf(const Part& part, const GroupState& state, const Lens& lens) const;
    /// One run, or two if the part is solid in places and translucent in others.
    [[nodiscard]] std::pair<Run, std::optional<Run>> sharesOf(Run run);
    void add(const Run& run);
    void orderTranslucent();
    [[nodiscard]] std::vector<Run> splitByLighting(const std::vector<Run>& runs) const;
    [[nodiscard]] static bool isTranslucent(const Run& run);
    void draw(const Run& run, const gl::Mode& mode);

    SurfaceTextures textures_;
    SurfaceShader shader_;
    Lighting lighting_;
    RenderSettings settings_;
    SceneryStock::Chunks chunks_;
    KeptWhileAlive<Backdrop, SceneryStock> stocks_;
    SceneryStock* stock_ = nullptr;
    /// No frame of this backdrop has been prepared yet.
    bool isNew_ = false;
    double seconds_ = 0;
    View view_;
    std::vector<Part> moving_;
    PoseTable poses_;
    std::vector<Run> opaque_;
    std::vector<Run> sprites_;
    std::vector<Run> translucent_;
    std::vector<SurfaceShader::Instance> instances_;
    gl::Buffer instanceBuffer_;
};

} // namespace diorama
