#include "world/interaction.h"

#include "world/contacts.h"
#include "world/npc/actors.h"
#include "world/objects/pickups.h"
#include "world/presence.h"

namespace diorama {
namespace {

/// The nearest within reach, though any that is ahead beats all that are not.
std::optional<EntityIndex> findPrompt(const World& world) {
    const Entity& leader = world.leader();
    const Vec3 forward = directionOf(leader.heading);
    std::optional<EntityIndex> best;
    std::pair<bool, double> bestRank;
    for (const EntityIndex index : world.roster->interactables) {
        const Entity& entity = world.entities[index];
        const double distance = entity.distanceTo(leader.body.capsule);
        if (distance > entity.definition->reach || index == world.leaderIndex || !isRunning(world, entity)) {
            continue;
        }
        const std::pair rank(dot(flat(entity.position() - leader.position()), forward) <= 1e-6, distance);
        if (!best || rank < bestRank) {
            best = index;
            bestRank = rank;
        }
    }
    return best;
}

void use(World& world, EntityIndex index) {
    const EntityDefinition& definition = *world.entities[index].definition;
    const Interaction& interaction = definition.interact;
    if (interaction.kind.empty()) {
        tryGate(world, index);
    } else if (interaction.kind == "item") {
        collect(world, index, interaction.item, interaction.count);
    } else {
        attendToLeader(world, world.entities[index]);
        world.reports.requests.emplace_back(InteractionRequest{index});
    }
}

} // namespace

void stepInteraction(World& world, const Controls& controls) {
    world.prompt = world.isFree() && mayFire(world) ? findPrompt(world) : std::nullopt;
    if (world.prompt && controls.pressed.has(Action::Interact)) {
        use(world, *std::exchange(world.prompt, std::nullopt));
    }
}

} // namespace diorama
