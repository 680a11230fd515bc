#include "render/light/lighting.h"

#include "render/light/daylight.h"

namespace diorama {

void Lighting::adopt(const Backdrop& backdrop, std::span<const Part> fixed) {
    lights_.clear();
    contents_.clear();
    playArea_ = backdrop.playArea;
    for (const Part& part : fixed) {
        Contents& contents = contents_[part.room];
        contents.bounds = contents.bounds.with(part.bounds);
        if (part.castsShadow) {
            contents.casters.push_back(&part);
        }
    }
}

int Lighting::update(const std::set<Room>& rooms, const Frame& frame, std::span<const Part> moving, const Lens& lens) {
    int drawCalls = 0;
    for (const Room room : rooms) {
        std::vector<Lamp> lamps;
        for (const PlacedLamp& lamp : frame.lamps) {
            if (lamp.room == room) {
                lamps.push_back(static_cast<const Lamp&>(lamp));
            }
        }
        RoomLight& light = lights_.try_emplace(room, contents_[room].bounds, playArea_, isFine_).first->second;
        drawCalls += light.update(frame.shownAtmosphere().light, castersIn(room, frame, moving, lens), std::move(lamps),
                                  lens, casters_);
    }
    return drawCalls;
}

Casters Lighting::castersIn(Room room, const Frame& frame, std::span<const Part> moving, const Lens& lens) {
    constexpr double longestShadow = 25;
    constexpr double furthestCaster = 70;
    Casters casters;
    for (const Part* part : contents_[room].casters) {
        if (frame.stateOf(part->group).visible) {
            casters.fixed.push_back(part);
        }
    }
    const Vec3 fall = Daylight(frame.shownAtmosphere().light).towardsSun * -longestShadow;
    for (const Part& part : moving) {
        if (part.room == room && part.castsShadow && lens.sees(part.bounds.swept(fall)) &&
            part.bounds.grown(furthestCaster).overlaps(Bounds{}.with(lens.view.eye))) {
            casters.moving.push_back(part);
        }
    }
    return casters;
}

} // namespace diorama
