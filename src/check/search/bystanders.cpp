#include "check/search/bystanders.h"

#include "base/ticks.h"

namespace diorama {
namespace {

/// More than a mover looks beyond its own motion, as for a step or for the ground.
constexpr double lookingDistance = 3;
/// So that the tree is asked only now and then.
constexpr double spareDistance = 3;

} // namespace

Bystanders::Bystanders(World& world)
    : roster_(std::make_shared<Roster>(*world.roster)), all_(roster_->solidFigures),
      tree_(static_cast<std::uint32_t>(all_.size()), [&](std::uint32_t i) {
          const Bounds bounds = world.entities[all_[i]].body.capsule.bounds();
          return Bounds{flat(bounds.min), flat(bounds.max)};
      }) {
    world.roster = roster_;
}

void Bystanders::keepNear(const Bounds& region) {
    const Bounds wanted = Bounds{flat(region.min), flat(region.max)}.grown(lookingDistance);
    if (const Bounds both = covered_.with(wanted); both.min == covered_.min && both.max == covered_.max) {
        return;
    }
    covered_ = wanted.grown(spareDistance);
    tree_.find(covered_, found_);
    roster_->solidFigures.clear();
    for (const std::uint32_t i : found_) {
        roster_->solidFigures.push_back(all_[i]);
    }
}

void Bystanders::keepNear(const Body& leader) {
    keepNear(leader.capsule.bounds().swept(leader.velocity * tickSeconds));
}

} // namespace diorama
