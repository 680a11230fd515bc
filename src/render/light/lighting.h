#pragma once

#include "render/light/room_light.h"

namespace diorama {

/// The light of each room of one backdrop.
class Lighting {
public:
    Lighting(SurfaceTextures& textures, bool isFine, Diagnostics& faults)
        : casters_(textures, faults), isFine_(isFine) {}

    /// Forgets the last backdrop. `fixed` lasts until the next call.
    void adopt(const Backdrop& backdrop, std::span<const Part> fixed);
    /// Brings these rooms up to date, which changes the framebuffer. Returns the number of draw calls.
    int update(const std::set<Room>& rooms, const Frame& frame, std::span<const Part> moving, const Lens& lens);

    /// Only for one that has been updated.
    [[nodiscard]] const RoomLight& of(Room room) const { return lights_.at(room); }

private:
    [[nodiscard]] Casters castersIn(Room room, const Frame& frame, std::span<const Part> moving, const Lens& lens);

    struct Contents {
        Bounds bounds;
        std::vector<const Part*> casters;
    };

    CasterPainter casters_;
    bool isFine_;
    Bounds playArea_;
    std::map<Room, Contents> contents_;
    std::map<Room, RoomLight> lights_;
};

} // namespace diorama
