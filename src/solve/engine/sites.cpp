#include "solve/engine/sites.h"

#include "content/keys/reader.h"
#include "world/abilities/ability_rules.h"
#include "world/types/entity_rules.h"

#include <algorithm>
#include <set>

namespace diorama::solver {
namespace {

using Way = Site::Way;

void addTrippingSites(const Entity& entity, const Site& common, std::vector<Site>& sites) {
    const Tripping tripping = rulesOf(entity).tripping(*entity.definition);
    for (const Blow blow : tripping.blows) {
        const bool isTouch =
            blow == Blow::Touch || (blow == Blow::Dash && std::ranges::count(tripping.blows, Blow::Touch) == 0);
        if (isTouch || blow < Blow::Dash) {
            Site& site = sites.emplace_back(common);
            site.way = isTouch ? Way::Touch : Way::Hit;
            site.blow = blow;
            site.isStop = blow == Blow::Touch && !entity.definition->solid;
            site.isTimed = tripping.lastsFor > 0;
        }
    }
}

void addEntitySites(const World& world, EntityIndex index, std::vector<Site>& sites) {
    const Entity& entity = world.entities[index];
    const EntityDefinition& definition = *entity.definition;
    const Site common{.entity = index, .id = definition.id};
    const auto addIf = [&](bool has, Way way) {
        if (has) {
            sites.emplace_back(common).way = way;
            sites.back().isStop = way == Way::Touch;
        }
    };
    const Actor* actor = definition.as<Actor>();
    const Course* course = definition.as<Course>();
    addIf(!definition.interact.kind.empty() && definition.interact.kind != "save", Way::Use);
    addIf(definition.as<Gift>() != nullptr || rulesOf(entity).zone == Zone::Event, Way::Touch);
    addIf(definition.as<WayOut>() != nullptr || (definition.gate() != nullptr && definition.gate()->onLocked),
          Way::Pass);
    addIf(canBeBlock(definition), Way::Push);
    addIf(std::ranges::binary_search(world.roster->fighters, index), Way::Fight);
    addIf(actor != nullptr && actor->onSpot, Way::BeSeen);
    addIf(actor != nullptr && actor->behavior == Behavior::Scripted, Way::Linger);
    addIf(course != nullptr && course->crumbleAfter && definition.persist != Persist::Visit, Way::Crumble);
    if (rulesOf(entity).tripping != nullptr) {
        addTrippingSites(entity, common, sites);
    }
}

void addEnteringSites(const World& world, std::vector<Site>& sites) {
    std::set<std::pair<Place, Place>> known;
    for (const EntityIndex index : world.roster->of<Junction>()) {
        const EntityDefinition& definition = *world.entities[index].definition;
        const Junction& door = *definition.as<Junction>();
        for (const auto& [from, to] : {std::pair(door.from, door.to), std::pair(door.to, door.from)}) {
            if (known.emplace(from, to).second) {
                sites.push_back({.way = Way::Enter, .id = definition.id, .from = from, .to = to});
            }
        }
    }
}

} // namespace

AnchorId Anchors::idOf(const Anchor& anchor) {
    const Vec3 feet = anchor.feet * 100;
    const std::uint64_t key = digestOf(std::lround(feet.x), std::lround(feet.y), std::lround(feet.z), anchor.place);
    const auto [known, isNew] = ids_.try_emplace(key, static_cast<AnchorId>(all_.size()));
    if (isNew) {
        all_.push_back(anchor);
    }
    return known->second;
}

std::vector<Site> sitesOf(const Scripts& scripts, std::span<const Stretch> stretches) {
    const World& world = scripts.world;
    const auto hasHook = [&](Hook hook) { return scripts.hooks.get(static_cast<int>(hook)).length() > 0; };
    std::vector<Site> sites;
    for (EntityIndex index = 1; index < world.firstFollower(); ++index) {
        if (world.entities[index].serial == 0 || !world.entities[index].removed) {
            addEntitySites(world, index, sites);
        }
    }
    if (hasHook(Hook::InsideChanged)) {
        addEnteringSites(world, sites);
    }
    if (std::ranges::any_of(sites, [](const Site& it) { return it.way == Way::Linger || it.isTimed; })) {
        sites.push_back({.way = Way::Linger});
    }
    sites.push_back({.way = Way::Fall});
    for (const std::string& name : world.scriptedAbilities) {
        sites.push_back({.way = Way::OwnAbility, .id = name});
    }
    for (const std::string& name : hasHook(Hook::Action) ? idsOf(world.game->ownActions) : std::vector<std::string>()) {
        sites.push_back({.way = Way::OwnAction, .id = name});
    }
    if (hasHook(Hook::Menu)) {
        sites.push_back({.way = Way::Menu});
    }
    for (const Stretch& stretch : stretches) {
        if (stretch.map == world.map->id) {
            sites.push_back({.way = Way::Vouched, .id = stretch.name, .stretch = &stretch});
        }
    }
    return sites;
}

bool roams(const Entity& entity) {
    const Actor* actor = entity.definition->as<Actor>();
    return actor != nullptr &&
           (actor->isEnemy || !actor->path.empty() || actor->behavior == Behavior::Wander || actor->reactsToLeader());
}

bool shapesGround(const Entity& entity) {
    const EntityDefinition& definition = *entity.definition;
    const EntityRules& rules = rulesOf(definition);
    return (definition.solid && !roams(entity)) || definition.gate() != nullptr ||
           definition.as<Launcher>() != nullptr || rules.harms || rules.freezes || rules.zone == Zone::RespawnPoint;
}

std::optional<std::pair<std::string, Action>> memberWith(const World& world, std::string_view ability) {
    for (const std::string& member : world.progress.party) {
        const auto character = world.game->characters.find(member);
        for (std::size_t slot = 0;
             character != world.game->characters.end() && slot < character->second.abilities.size(); ++slot) {
            if (character->second.abilities[slot].name.name == ability) {
                return std::pair(member, slot == 0 ? Action::Ability : Action::Ability2);
            }
        }
    }
    return std::nullopt;
}

} // namespace diorama::solver
