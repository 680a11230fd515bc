#include "render/light/shadow_map.h"

#include <algorithm>

namespace diorama {
namespace {

constexpr double finestTexel = 0.02;
/// A lower sun's shadows are as long as this one's: the sine of 12 degrees.
constexpr double lowestSun = 0.208;
/// More places than this are drawn again as one.
constexpr std::size_t mostPatches = 48;

void addPatch(std::vector<Bounds>& patches, const Bounds& texels) {
    if (texels.empty()) {
        return;
    }
    // The many parts of one character mostly fall into one patch.
    const auto near = std::ranges::find_if(patches, [&](const Bounds& patch) { return patch.overlaps(texels); });
    if (near != patches.end()) {
        *near = near->with(texels);
    } else if (patches.size() == mostPatches) {
        patches.back() = patches.back().with(texels);
    } else {
        patches.push_back(texels);
    }
}

} // namespace

ShadowMap::ShadowMap(const Bounds& region, Vec2 heights, Vec3 towardsSun, double mostTexels) {
    const Vec3 slant = towardsSun / std::max(towardsSun.y, lowestSun);
    const Transform alongRays{{1, 0, 0}, {-slant.x, slant.z, -1}, {0, -1, 0}, {}};
    const Bounds covered = alongRays.bounds(region);
    const Vec3 size = covered.size();
    const double longestSide = std::min(gl::integer(GL_MAX_TEXTURE_SIZE), 8192) - 2;
    texelSize_ =
        std::max({finestTexel, std::sqrt(size.x * size.y / mostTexels), std::max(size.x, size.y) / longestSide});
    // Odd, because software GL compiles its shaders again for a side that is a power of two.
    width_ = std::max(static_cast<int>(size.x / texelSize_), 3) | 1;
    height_ = std::max(static_cast<int>(size.y / texelSize_), 3) | 1;
    const Vec3 scale{1 / (width_ * texelSize_), 1 / (height_ * texelSize_), 1 / (heights.y - heights.x)};
    toTexture_ =
        Transform::placing({}, 0, scale) * Transform::placing({-covered.min.x, -covered.min.y, heights.y}) * alongRays;
    allocate(kept_);
    allocate(shown_);
}

void ShadowMap::allocate(const Layer& layer) const {
    gl::bindTexture(0, layer.depth.id());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, width_, height_, 0, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT,
                 nullptr);
    gl::setSampling(GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    gl::bindTexture(0, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, layer.framebuffer.id());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, layer.depth.id(), 0);
    constexpr GLenum none = GL_NONE;
    glDrawBuffers(1, &none);
    glReadBuffer(none);
    gl::setMode({.writesDepth = true});
    glClear(GL_DEPTH_BUFFER_BIT);
}

int ShadowMap::update(std::vector<const Part*> fixed, std::vector<Part> moving, CasterPainter& painter) {
    int drawCalls = 0;
    std::vector<Bounds> patches;
    if (fixed != fixed_) {
        std::vector<const Part*> changed;
        std::ranges::set_symmetric_difference(fixed, fixed_, std::back_inserter(changed));
        fixed_ = std::move(fixed);
        Bounds texels;
        for (const Part* part : changed) {
            texels = texels.with(texelsUnder(*part));
        }
        drawCalls += texels.empty() ? 0 : redrawFixed(texels, painter);
        addPatch(patches, texels);
    }

    for (std::size_t i = 0; i < std::max(moving.size(), moving_.size()); ++i) {
        const Part* now = i < moving.size() ? &moving[i] : nullptr;
        const Part* before = i < moving_.size() ? &moving_[i] : nullptr;
        if (now == nullptr || before == nullptr || now->geometry != before->geometry ||
            now->transform != before->transform || now->geometry->bends()) {
            addPatch(patches, before != nullptr ? texelsUnder(*before) : Bounds{});
            addPatch(patches, now != nullptr ? texelsUnder(*now) : Bounds{});
        }
    }
    moving_ = std::move(moving);
    if (patches.empty()) {
        return drawCalls;
    }

    for (const Bounds& patch : patches) {
        restore(patch);
    }
    std::vector<const Part*> erased;
    for (const Part& part : moving_) {
        if (std::ranges::any_of(patches,
                                [under = texelsUnder(part)](const Bounds& patch) { return patch.overlaps(under); })) {
            erased.push_back(&part);
        }
    }
    aimAt(shown_, {{1, 1, 0}, {width_ - 1.0, height_ - 1.0, 0}});
    drawCalls += painter.draw(std::move(erased), toTexture_);
    glDisable(GL_SCISSOR_TEST);
    return drawCalls;
}

/// The outermost texels stay clear, since they stand for everything beyond them.
Bounds ShadowMap::texelsUnder(const Part& part) const {
    const Bounds box = toTexture_.bounds(part.bounds);
    const Vec3 first{std::max(std::floor(box.min.x * width_) - 1, 1.0),
                     std::max(std::floor(box.min.y * height_) - 1, 1.0), 0};
    const Vec3 end{std::min(std::ceil(box.max.x * width_) + 1, width_ - 1.0),
                   std::min(std::ceil(box.max.y * height_) + 1, height_ - 1.0), 0};
    return first.x < end.x && first.y < end.y ? Bounds{first, end} : Bounds{};
}

void ShadowMap::aimAt(const Layer& layer, const Bounds& texels) const {
    glBindFramebuffer(GL_FRAMEBUFFER, layer.framebuffer.id());
    glViewport(0, 0, width_, height_);
    glEnable(GL_SCISSOR_TEST);
    glScissor(static_cast<GLint>(texels.min.x), static_cast<GLint>(texels.min.y), static_cast<GLsizei>(texels.size().x),
              static_cast<GLsizei>(texels.size().y));
}

int ShadowMap::redrawFixed(const Bounds& texels, CasterPainter& painter) {
    std::vector<const Part*> within;
    std::ranges::copy_if(fixed_, std::back_inserter(within),
                         [&](const Part* part) { return texelsUnder(*part).overlaps(texels); });
    aimAt(kept_, texels);
    gl::setMode({.writesDepth = true});
    glClear(GL_DEPTH_BUFFER_BIT);
    const int drawCalls = painter.draw(std::move(within), toTexture_);
    glDisable(GL_SCISSOR_TEST);
    return drawCalls;
}

void ShadowMap::restore(const Bounds& texels) const {
    const auto left = static_cast<GLint>(texels.min.x);
    const auto bottom = static_cast<GLint>(texels.min.y);
    const auto right = static_cast<GLint>(texels.max.x);
    const auto top = static_cast<GLint>(texels.max.y);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, kept_.framebuffer.id());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, shown_.framebuffer.id());
    glBlitFramebuffer(left, bottom, right, top, left, bottom, right, top, GL_DEPTH_BUFFER_BIT, GL_NEAREST);
}

} // namespace diorama
