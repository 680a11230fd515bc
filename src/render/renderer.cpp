#include "render/renderer.h"

#include "render/gl/canvas.h"
#include "render/ink/ink_painter.h"
#include "render/ink/rims.h"
#include "render/overlay_painter.h"
#include "render/paper/cutout_painter.h"
#include "render/paper/fan_painter.h"
#include "render/paper/particle_painter.h"
#include "render/paper/shadow_painter.h"
#include "render/scenery/scenery_painter.h"
#include "render/scenery/sky_painter.h"
#include "render/software_gl.h"
#include "render/transition_painter.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace diorama {
namespace {

/// Of textures, in one frame.
constexpr std::size_t bytesUploadedInPlay = std::size_t{1} << 20U;
constexpr std::size_t bytesUploadedWhileLoading = std::size_t{16} << 20U;

Overlay bannerFor(std::string_view notice, Fonts& fonts, double screenWidth) {
    constexpr double margin = 20;
    constexpr double padding = 16;
    constexpr std::size_t mostLines = 12;
    constexpr std::size_t mostBytes = 4096;
    constexpr TextStyle style{.size = 22, .bold = true};

    const double width = screenWidth - 2 * margin;
    notice = notice.substr(0, notice.find_last_not_of('\n') + 1).substr(0, mostBytes);
    const std::span rows =
        fonts.layOut({std::string(notice), {{notice.size(), style.bold}}, (width - 2 * padding) / style.size}).rows;
    const std::span lines = rows.first(std::min(rows.size(), mostLines));
    const double height = static_cast<double>(lines.size()) * style.lineHeight() + 2 * padding;
    Overlay banner{OverlayBox{{margin, margin, width, height}, Color::hex(0x7a1c26), 12, {3, Color::hex(0xffd9d2)}}};
    Vec2 pen{margin + padding, margin + padding};
    for (const TextLayout::Row& line : lines) {
        const bool isCut = rows.size() > mostLines && &line == &lines.back();
        banner.emplace_back(isCut ? OverlayText{pen, "…", style} : OverlayText{pen, "", style, {}, line.glyphs});
        pen.y += style.lineHeight();
    }
    return banner;
}

Overlay bubblesFor(const Frame& frame, Fonts& fonts, int pixelsWide, int pixelsHigh) {
    Overlay bubbles;
    for (const Badge& badge : frame.badges) {
        const std::optional<Vec2> tip = projectToOverlay(frame.view, badge.position, pixelsWide, pixelsHigh);
        if (!tip) {
            continue;
        }
        const Border ink{2.5, badge.ink};
        // Whole sizes, since the fonts keep pictures for each.
        const TextStyle style{.size = std::max(4.0, 4 * std::round(8 * badge.scale)), .bold = true};
        const double textWidth = fonts.measure(badge.text, style);
        const double height = 1.1 * style.lineHeight();
        const double width = std::max(height, textWidth + style.size * 0.7);
        const double tail = style.size / 4;
        const Rect rect{tip->x - width / 2, tip->y - tail - height, width, height};
        const double root = tip->y - tail - 2 * ink.width;
        bubbles.emplace_back(OverlayTriangle{{*tip, {tip->x - tail, root}, {tip->x + tail, root}}, ink.color});
        bubbles.emplace_back(OverlayBox{rect, badge.paper, height * 0.4, ink});
        bubbles.emplace_back(OverlayText{{tip->x - textWidth / 2, rect.y + height * 0.05},
                                         badge.text,
                                         style,
                                         badge.text.starts_with('!') ? badge.alarm : ink.color});
    }
    return bubbles;
}

} // namespace

bool isSoftwareGl() {
    constexpr std::array names{"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"};
    const std::string_view driver = gl::driverName();
    return std::ranges::any_of(names, [&](const char* name) { return driver.contains(name); });
}

RenderSettings RenderSettings::recommended() {
    return isSoftwareGl() ? RenderSettings() : best();
}

struct Renderer::State {
    State(const RenderSettings& wanted, std::shared_ptr<Jobs> jobs)
        : settings(wanted), textures(std::move(jobs), faults) {}

    RenderSettings settings;
    Diagnostics faults;
    RenderStats stats;
    std::optional<std::shared_ptr<const Backdrop>> backdrop;
    /// The backdrop has yet to be drawn.
    bool isLoading = false;
    std::optional<gl::Canvas> canvas;
    /// The world is drawn here first if it has fewer pixels than the screen.
    std::optional<gl::Canvas> smallCanvas;
    gl::SceneUniforms uniforms;
    Textures textures;
    SceneryPainter scenery{textures, settings, faults};
    SkyPainter sky{textures, faults};
    InkPainter ink{faults};
    TransitionPainter transition{faults};
    ShadowPainter shadows{faults};
    CutoutPainter cutouts{textures, faults};
    FanPainter fans{faults};
    ParticlePainter particles{faults};
    OverlayPainter overlays{textures, faults};

    /// Leaves the picture in the window, or else on the canvas.
    std::expected<void, std::string> paint(const Frame& frame, int width, int height, bool isForWindow) {
        if (!canvas || !canvas->hasSize(width, height)) {
            canvas.emplace(width, height, settings.multisampling, faults);
        }
        if (!canvas->usable()) {
            return std::unexpected(fmt::format("the graphics driver cannot draw {} by {} pixels", width, height));
        }
        const Lens lens(frame.view, width, height);
        if (backdrop != frame.backdrop) {
            adopt(frame);
        }
        cutouts.expect(frame.cutouts, lens);
        uniforms.update(lens, frame.shownAtmosphere(), frame.skyBrightness, frame.seconds);
        textures.mayMakeDo = isForWindow;
        // After a slow frame, the fade-in may already have begun.
        constexpr double darkEnough = 0.5;
        const bool staysBlack = isLoading && isForWindow && frame.blackout >= darkEnough && textures.isBusy();
        // This spares software GL a pass over every pixel. A graphics card has the canvas smooth the overlay's edges.
        const bool skipsCanvas = isForWindow && !staysBlack && frame.worldScale < 1 && settings.multisampling == 1;
        if (staysBlack) {
            canvas->begin();
            transition.draw({.blackout = 1, .transition = frame.transition}, lens);
        } else {
            paintWorldAtItsScale(frame, lens, skipsCanvas);
            overlays.draw(bubblesFor(frame, overlays.fonts(), width, height), height);
            overlays.draw(frame.overlay, height);
            transition.draw(frame, lens);
        }
        paintOverBlackout(frame, lens);
        if (isForWindow && !skipsCanvas) {
            canvas->copyToWindow();
        }
        textures.endFrame(isLoading ? bytesUploadedWhileLoading : bytesUploadedInPlay);
        overlays.endFrame();
        return {};
    }

    void adopt(const Frame& frame) {
        backdrop = frame.backdrop;
        isLoading = true;
        if (const ImageRef image = frame.shownAtmosphere().sky.image) {
            textures.expectWhole(image, false);
        }
        scenery.adopt(frame);
        textures.forgetOtherScenery();
    }

    void paintWorldAtItsScale(const Frame& frame, const Lens& lens, bool skipsCanvas) {
        if (frame.worldScale >= 1) {
            smallCanvas.reset();
            paintWorld(frame, lens, *canvas);
            return;
        }
        const auto scaled = [&](int pixels) { return std::max(1, static_cast<int>(pixels * frame.worldScale)); };
        const Lens small(frame.view, scaled(lens.width), scaled(lens.height));
        if (!smallCanvas || !smallCanvas->hasSize(small.width, small.height)) {
            smallCanvas.emplace(small.width, small.height, settings.multisampling, faults);
        }
        uniforms.update(small, frame.shownAtmosphere(), frame.skyBrightness, frame.seconds);
        paintWorld(frame, small, *smallCanvas);
        uniforms.update(lens, frame.shownAtmosphere(), frame.skyBrightness, frame.seconds);
        if (skipsCanvas) {
            smallCanvas->stretchOverWindow(lens.width, lens.height);
        } else {
            smallCanvas->stretchOver(*canvas);
        }
    }

    void paintWorld(const Frame& frame, const Lens& lens, const gl::Canvas& target) {
        const Atmosphere atmosphere = frame.shownAtmosphere();
        stats = scenery.prepare(frame, lens);
        target.begin();
        if (std::exchange(isLoading, false)) {
            rehearse(frame, lens, target);
        }
        if (frame.isCovered) {
            stats = {};
            return;
        }
        scenery.drawOpaque();
        stats.drawCalls += sky.draw(atmosphere, frame.seconds);
        stats.drawCalls += scenery.drawRims(atmosphere.ink);
        scenery.drawSprites();
        glFlush();
        stats.inkLines = ink.trace(frame, lens, hasRims(frame, settings));
        const GLuint depth = target.copyDepth();
        stats.drawCalls += ink.draw(atmosphere.ink, depth);
        stats.drawCalls += fans.draw(frame.fans, lens);
        stats.drawCalls += shadows.draw(frame.cutouts, lens, depth) + shadows.draw(frame.shadowsAlone, lens, depth);
        if (scenery.hasTranslucent() || !frame.particles.empty()) {
            paintBehindSeeThroughCutouts(frame, lens, depth);
        }
        stats.drawCalls += cutouts.draw(frame.cutouts, lens, scenery.lighting(), depth);
        scenery.drawTranslucent();
        stats.drawCalls += particles.draw(frame.particles, lens);
    }

    /// A cutout writes its depth wherever it shows at all, which would cut a hole in what is drawn behind it later.
    void paintBehindSeeThroughCutouts(const Frame& frame, const Lens& lens, GLuint depth) {
        if (const int marked = cutouts.markSeeThrough(frame.cutouts, lens, scenery.lighting(), depth)) {
            stats.drawCalls += marked + scenery.drawTranslucentBehindMarks(depth);
            stats.drawCalls += particles.drawBehindMarks(frame.particles, lens, depth);
        }
    }

    /// Drivers compile a shader when it is first used. Using each on one pixel, which is then drawn over, has them do
    /// that while the screen is black, and not with a stutter later.
    void rehearse(const Frame& frame, const Lens& lens, const gl::Canvas& target) {
        glEnable(GL_SCISSOR_TEST);
        glScissor(0, 0, 1, 1);
        scenery.rehearse(frame, lens);
        const Vec3 inSight = lens.view.eye + lens.ahead;
        particles.draw(std::array{Particle{Particle::Shape::Halo, inSight}, Particle{Particle::Shape::Disc, inSight}},
                       lens);
        transition.draw({.blackout = 1, .transition = frame.transition}, lens);
        target.begin();
        glDisable(GL_SCISSOR_TEST);
    }

    void paintOverBlackout(const Frame& frame, const Lens& lens) {
        overlays.draw(frame.topOverlay, lens.height);
        if (!frame.notice.empty()) {
            overlays.draw(bannerFor(frame.notice, overlays.fonts(), overlayWidth(lens.width, lens.height)),
                          lens.height);
        }
    }
};

std::expected<Renderer, std::string> Renderer::create(const RenderSettings& settings, std::shared_ptr<Jobs> jobs) {
    auto state = std::make_unique<State>(settings, std::move(jobs));
    if (state->faults.hasErrors()) {
        return std::unexpected(state->faults.all().front().message);
    }
    return Renderer(std::move(state));
}

Renderer::Renderer(std::unique_ptr<State> state) : state_(std::move(state)) {}
Renderer::Renderer(Renderer&& other) noexcept = default;
Renderer& Renderer::operator=(Renderer&& other) noexcept = default;
Renderer::~Renderer() = default;

void Renderer::draw(const Frame& frame, int width, int height) {
    // A minimised window may have no pixels.
    if (width <= 0 || height <= 0) {
        return;
    }
    if (const auto painted = state_->paint(frame, width, height, true); !painted) {
        state_->faults.error({}, painted.error());
    }
}

std::expected<Pixels, std::string> Renderer::screenshot(const Frame& frame, int width, int height) {
    if (const auto painted = state_->paint(frame, width, height, false); !painted) {
        return std::unexpected(painted.error());
    }
    return state_->canvas->read();
}

bool Renderer::isLoading() const {
    return state_->isLoading;
}

Diagnostics Renderer::takeFaults() {
    return std::exchange(state_->faults, {});
}

RenderStats Renderer::stats() const {
    return state_->stats;
}

Fonts& Renderer::fonts() {
    return state_->overlays.fonts();
}

void Renderer::setFonts(Fonts fonts) {
    state_->overlays.setFonts(std::move(fonts));
}

} // namespace diorama
