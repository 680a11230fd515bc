#pragma once

#include "render/frame.h"
#include "world/types/moment.h"
#include "world/world.h"

namespace diorama {

/// One map's scenery, sorted into groups that always show alike.
class SceneryView {
public:
    explicit SceneryView(const MapDefinition& map);

    /// Fades see-through scenery by one tick, or all the way.
    void observe(const World& world, bool atOnce);
    void draw(const World& world, Moment moment, Frame& frame) const;

private:
    struct Member {
        /// Index into the map's scenery.
        std::size_t piece = 0;
        double opacity = 1;
        /// For a door's leaf. It is not the model's rest, which is wherever the exporter's active action had it.
        Pose shut;
    };

    std::shared_ptr<const Backdrop> backdrop_;
    /// For each group, one of its pieces, which stands for all.
    std::vector<Member> groups_;
    /// They move, and so are in no group.
    std::vector<Member> leaves_;
    /// For each of the backdrop's moving looks, the group that it shows with.
    std::vector<std::size_t> groupsOfMoving_;
    /// The pieces that have lamps.
    std::vector<std::size_t> lit_;
};

} // namespace diorama
