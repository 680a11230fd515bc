#include "render/scene/lamps.h"

#include "base/angles.h"
#include "render/light/daylight.h"

namespace diorama {

void drawLamp(const Lamp& lamp, const Transform& transform, Room room, Frame& frame) {
    PlacedLamp placed{lamp, room};
    placed.position = transform.point(lamp.position);
    // Three waves that never fall into step, begun differently for each place.
    const double phase = dot(placed.position, {131, 57, 89});
    const auto wave = [&](double perSecond) { return sinCos(perSecond * (phase + 360 * frame.seconds)).sin; };
    const double wavering = frame.isCalm ? 0 : 0.22 * wave(1.3) + 0.17 * wave(3.7) + 0.11 * wave(8.9);
    const double steadiness = 1 - lamp.flicker * (0.5 + wavering);
    placed.intensity *= steadiness;
    frame.lamps.push_back(placed);
    if (lamp.halo > 0) {
        Color color = lamp.color;
        color.a = static_cast<float>(std::min(2 * placed.intensity, steadiness) *
                                     Daylight(frame.shownAtmosphere().light).lampGain);
        frame.particles.push_back(
            {Particle::Shape::Halo, placed.position, 1.5 * lamp.halo * mix(0.7, 1, steadiness), color});
    }
}

} // namespace diorama
