#pragma once

#include "check/search/search_space.h"
#include "world/motion.h"

namespace diorama {

/// Puts a platform at one of its stations for as long as it lives.
class TemporaryPose {
public:
    TemporaryPose(World& world, const Station& station)
        : world_(world), entity_(world.entities[station.platform]), before_(entity_) {
        entity_.exists = true;
        entity_.removed = false;
        setPose(world, entity_, station.position, station.heading);
    }
    ~TemporaryPose() {
        setPose(world_, entity_, before_.position(), before_.heading);
        entity_ = before_;
    }
    TemporaryPose(const TemporaryPose&) = delete;
    TemporaryPose& operator=(const TemporaryPose&) = delete;

private:
    World& world_;
    Entity& entity_;
    Entity before_;
};

} // namespace diorama
