#include "solve/engine/acts.h"

#include "base/ticks.h"
#include "script/scripts.h"
#include "world/abilities/blows.h"
#include "world/blocks.h"
#include "world/contacts.h"
#include "world/items.h"
#include "world/motion.h"
#include "world/placement.h"
#include "world/presence.h"
#include "world/types/entity_rules.h"

namespace diorama::solver {
namespace {

constexpr int lingeringTicks = 2 * ticksPerSecond;
constexpr int waitingTicks = 30 * ticksPerSecond;

void useAtOnce(World& world, EntityIndex index) {
    const Interaction& interaction = world.entities[index].definition->interact;
    if (interaction.kind == "item") {
        collect(world, index, interaction.item, interaction.count);
    } else {
        world.reports.requests.emplace_back(InteractionRequest{index});
    }
}

void touchAtOnce(World& world, const Site& site) {
    const Entity& entity = world.entities[site.entity];
    if (const Gift* gift = entity.definition->as<Gift>()) {
        collect(world, site.entity, gift->item, gift->count);
    } else if (rulesOf(entity).enter != nullptr) {
        rulesOf(entity).enter(world, site.entity);
    } else {
        hit(world, site.entity, site.blow);
    }
}

void pushAtOnce(World& world, Entity& block, Vec3 rest) {
    block.isFrozen = !block.definition->pushable;
    teleport(world, block, rest);
    rememberBlock(world, block);
}

void beginByInput(Player& player, const Site& site, std::optional<Vec3> aim) {
    World& world = player.state.world;
    if (site.way == Site::Way::Linger) {
        player.wait(site.entity != 0 ? lingeringTicks : waitingTicks);
    } else if (site.way == Site::Way::OwnAction) {
        player.press(*world.game->actions.find(site.id));
    } else if (site.way == Site::Way::Menu) {
        player.wait(world.menuDelay);
        player.press(Action::Menu);
    } else if (const auto member = memberWith(world, site.id); member && player.lead(member->first)) {
        if (aim) {
            player.face(*aim);
        }
        player.press(member->second);
    }
}

} // namespace

bool isBegunByInput(const Site& site) {
    using enum Site::Way;
    return site.way == Linger || site.way == OwnAbility || site.way == OwnAction || site.way == Menu;
}

void putParty(World& world, const Anchor& anchor) {
    Whereabouts whereabouts = whereaboutsOf(world);
    whereabouts.position = anchor.feet;
    whereabouts.inside = world.map->idOf(anchor.place);
    whereabouts.ride.reset();
    placeParty(world, whereabouts);
}

void setOff(Player& player, const Site& site, const Meeting& meeting, const Anchors& anchors) {
    World& world = player.state.world;
    Entity& entity = world.entities[site.entity];
    std::vector<Request>& requests = world.reports.requests;
    switch (site.way) {
    case Site::Way::Use:
        useAtOnce(world, site.entity);
        break;
    case Site::Way::Touch:
    case Site::Way::Hit:
        touchAtOnce(world, site);
        break;
    case Site::Way::Pass:
        tryGate(world, site.entity);
        break;
    case Site::Way::Enter:
        requests.emplace_back(InsideChanged{site.from, site.to});
        break;
    case Site::Way::Push:
        pushAtOnce(world, entity, anchors[*meeting.aim].feet);
        break;
    case Site::Way::Fight:
        requests.emplace_back(BattleRequest{site.entity});
        break;
    case Site::Way::BeSeen:
        requests.emplace_back(EventRequest{entity.definition->as<Actor>()->onSpot, site.entity});
        break;
    case Site::Way::Crumble:
        removeEntity(world, site.entity);
        break;
    default:
        if (isBegunByInput(site)) {
            beginByInput(player, site, meeting.aim ? std::optional(anchors[*meeting.aim].feet) : std::nullopt);
        }
    }
}

} // namespace diorama::solver
