#pragma once

#include "render/gl/program.h"
#include "render/scenery/surface_textures.h"

namespace diorama {

/// Lights and colours scenery. Each mix of features is compiled apart, because software GL pays for every branch.
class SurfaceShader {
public:
    /// What each instance gives the shader: the rows of its transform and of its projection, its colour, its sway
    /// and its pose.
    using Instance = std::array<gl::Float4, 9>;
    [[nodiscard]] static Instance instanceOf(const Part& part, Vec3 eye);

    /// What is partly solid and partly translucent is drawn as two things.
    enum class Share { Whole, Solid, Translucent };

    struct Showing {
        double brightness = 1;
        double opacity = 1;
        /// Whether it reads the shadow map and the lamp map of the room that is bound.
        bool isShadowed = false;
        bool isLamplit = false;
        bool bends = false;
        /// Daylight and shadow are found at its corners alone, which halves what a pixel costs.
        bool isCoarse = false;
        Share share = Share::Whole;
        /// The depth test is busy with something else, so the shader must see what the scenery hides.
        bool readsSceneryDepth = false;

        bool operator==(const Showing&) const = default;
    };

    SurfaceShader(SurfaceTextures& textures, bool softShadows, Diagnostics& faults)
        : textures_(textures), softShadows_(softShadows), faults_(faults) {}

    void use(const Surface& surface, const Showing& showing, double seconds);
    /// Draws the same instances a little larger, and all in ink.
    void useForRim(Color ink, bool bends);

private:
    SurfaceTextures& textures_;
    bool softShadows_;
    Diagnostics& faults_;
    /// By a bit for each feature.
    std::map<unsigned, gl::Program> programs_;
    /// By whether it bends.
    std::map<bool, gl::Program> rimPrograms_;
};

} // namespace diorama
