#pragma once

#include "base/diagnostics.h"
#include "base/jobs.h"
#include "platform/pixels.h"
#include "render/frame.h"
#include "render/text/fonts.h"

#include <expected>
#include <memory>
#include <string>

namespace diorama {

struct RenderSettings {
    /// Samples a pixel, for smooth edges; 1 is off.
    int multisampling = 1;
    /// Keeps textures sharp at a glancing angle; 1 is off.
    int anisotropy = 1;
    /// Shadows are finer, and their edges are smoothed.
    bool softShadows = false;
    /// Off, only the ground is; the rest takes its daylight and shadows at its corners.
    bool lightsEachPixel = false;

    /// For the current context: all on for a graphics card, and off for software GL, which they slow severalfold.
    [[nodiscard]] static RenderSettings recommended();
    [[nodiscard]] static RenderSettings best() {
        return {.multisampling = 4, .anisotropy = 8, .softShadows = true, .lightsEachPixel = true};
    }
};

/// What the world took to draw in the last frame; the overlay is not counted.
struct RenderStats {
    int drawCalls = 0;
    std::size_t sceneryTriangles = 0;
    std::size_t inkLines = 0;
};

/// Draws frames. Make it after the `Window`, and destroy it before.
class Renderer {
public:
    /// Pictures are decoded by `jobs`. The error is a whole message.
    [[nodiscard]] static std::expected<Renderer, std::string>
    create(const RenderSettings& settings = RenderSettings::recommended(),
           std::shared_ptr<Jobs> jobs = makeThreadedJobs());

    Renderer(Renderer&& other) noexcept;
    Renderer& operator=(Renderer&& other) noexcept;
    ~Renderer();

    /// Draws into the window, whose drawable size is given.
    void draw(const Frame& frame, int width, int height);
    /// A new backdrop that comes under a blackout takes some frames to arrive, which `draw` leaves black. The game
    /// should wait meanwhile: if the blackout lifts, the rest is done in one slow frame.
    [[nodiscard]] bool isLoading() const;
    /// Draws into memory, at any size that the driver allows. The error is a whole message.
    [[nodiscard]] std::expected<Pixels, std::string> screenshot(const Frame& frame, int width, int height);

    /// What went wrong since the last call, such as an image that would not decode and was drawn as a chequerboard.
    [[nodiscard]] Diagnostics takeFaults();
    [[nodiscard]] RenderStats stats() const;

    /// Those that the overlay is drawn with, for laying it out.
    [[nodiscard]] Fonts& fonts();
    void setFonts(Fonts fonts);

private:
    struct State;

    explicit Renderer(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

} // namespace diorama
