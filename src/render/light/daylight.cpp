#include "render/light/daylight.h"

#include "base/angles.h"
#include "render/gl/objects.h"

namespace diorama {
namespace {

/// Two lights together. The sRGB curve is carried on above 1.
Vec3 sumOf(Color first, Color second) {
    const auto channel = [one = gl::linear(first), other = gl::linear(second)](std::size_t c) {
        const double light = one[c] + other[c];
        return light < 0.0031308 ? 12.92 * light : 1.055 * std::pow(light, 1 / 2.4) - 0.055;
    };
    return {channel(0), channel(1), channel(2)};
}

} // namespace

Daylight::Daylight(const Light& light)
    : towardsSun(fromEyeFrame({0, 0, -1}, light.heading, -light.elevation)),
      shade{light.ambient.r, light.ambient.g, light.ambient.b}, sun(sumOf(light.color, light.ambient) - shade),
      lampGain(std::clamp(1.9 - 1.6 * dot(shade + sun, {0.3, 0.55, 0.15}), 0.3, 1.0)) {}

} // namespace diorama
