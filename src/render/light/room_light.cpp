#include "render/light/room_light.h"

#include "render/light/daylight.h"

namespace diorama {
namespace {

constexpr double coarseTexels = 5e6;
constexpr double fineTexels = 20e6;
/// Scenery this wide has one shadow map for good.
constexpr double widestWhole = 90;
constexpr double widestPlayArea = 220;
/// Half the size of what is shaded round the eye on a map that is wider still.
constexpr Vec3 window{50, 12, 50};

bool isWellWithin(Vec3 point, const Bounds& area) {
    return area.grown({-10, 20, -10}).overlaps(Bounds{}.with(point));
}

double widthOf(const Bounds& box) {
    return std::max(box.size().x, box.size().z);
}

} // namespace

Bounds RoomLight::areaRound(Vec3 focus) const {
    if (!scenery_.empty() && widthOf(scenery_) < widestWhole && scenery_.size().y < 2 * window.y) {
        return scenery_.grown(1e6);
    }
    if (widthOf(playArea_) < widestPlayArea && isWellWithin(focus, playArea_)) {
        return playArea_;
    }
    return Bounds{}.with(focus).grown(window);
}

void RoomLight::aim(const std::optional<Vec3>& towardsSun, Vec3 focus) {
    towardsSun_ = towardsSun;
    area_ = areaRound(focus);
    // With room for the entities that stand on the scenery.
    const Bounds content = scenery_.empty() ? area_ : scenery_.grown(2);
    const Vec3 least = highest(area_.min, content.min);
    region_ = {least, towardsSun ? highest(lowest(area_.max, content.max), least) : least};
    const Vec2 heights{std::max(content.min.y, region_.min.y - 60) - 1, region_.max.y + 60};
    shadows_.emplace(region_, heights, towardsSun.value_or(up), isFine_ ? fineTexels : coarseTexels);
}

int RoomLight::update(const Light& light, Casters casters, std::vector<Lamp> lamps, const Lens& lens,
                      CasterPainter& painter) {
    const Daylight daylight(light);
    const auto towardsSun = light.shadows && light.elevation > 0 ? std::optional(daylight.towardsSun) : std::nullopt;
    const Vec3 eye = lens.view.eye;
    if (const Vec3 focus = eye + lens.ahead * 8;
        !shadows_ || towardsSun != towardsSun_ || !isWellWithin(focus, area_)) {
        aim(towardsSun, focus);
    }
    const int drawCalls =
        towardsSun ? shadows_->update(std::move(casters.fixed), std::move(casters.moving), painter) : 0;
    lamps_.update(std::move(lamps), daylight.lampGain, lens);

    const auto rows = gl::pack(shadows_->toTexture() * Transform::placing(eye));
    const Vec2 texels = shadows_->texels();
    const auto [eyeOnLampMap, lampScales] = lamps_.uniforms(eye);
    const std::array values{rows[0],      rows[1],
                            rows[2],      gl::pack(1 / texels.x, 1 / texels.y, shadows_->texelSize(), 0),
                            eyeOnLampMap, lampScales};
    gl::fill<gl::Float4>(uniforms_, GL_UNIFORM_BUFFER, values, GL_STREAM_DRAW);
    return drawCalls;
}

void RoomLight::bind() const {
    glBindBufferBase(GL_UNIFORM_BUFFER, gl::roomBinding, uniforms_.id());
    gl::bindTexture(gl::shadowUnit, shadows_->texture());
    gl::bindTexture(gl::lampUnit, lamps_.texture());
}

} // namespace diorama
