#include "world/party/members.h"

#include "base/limits.h"
#include "world/abilities/abilities.h"
#include "world/party/trail.h"
#include "world/presence.h"

#include <fmt/core.h>

namespace diorama {
namespace {

bool contains(const std::vector<std::string>& names, std::string_view name) {
    return std::ranges::find(names, name) != names.end();
}

const Area& areaOf(const World& world) {
    static const Area none;
    const auto area = world.game->areas.find(world.map->area);
    return area != world.game->areas.end() ? area->second : none;
}

void dress(const World& world, Entity& entity, const std::string& character, const std::string& shape) {
    entity.character = character;
    entity.body.capsule.radius = world.game->characters.at(shape).radius;
    entity.body.capsule.height = world.game->characters.at(shape).height;
}

std::vector<std::pair<std::string, Role>> wantedFollowers(const World& world) {
    const Progress& progress = world.progress;
    std::vector<std::pair<std::string, Role>> wanted;
    std::vector<std::string> seen{progress.party.front()};
    const auto want = [&](const std::string& character, Role role) {
        if (!contains(seen, character)) {
            seen.push_back(character);
            wanted.emplace_back(character, role);
        }
    };
    for (const std::string& member : progress.party) {
        want(member, Role::Party);
    }
    for (const std::string& guest : progress.guests) {
        if (contains(world.chain.presentGuests, guest)) {
            want(guest, Role::Guest);
        }
    }
    for (std::size_t i = 0; i < world.game->companions.size(); ++i) {
        if (world.chain.companionsWanted[i] != 0 && progress.vehicle.empty()) {
            want(world.game->companions[i].character, Role::Companion);
        }
    }
    return wanted;
}

/// Everyone who could ever be in the chain at once counts, so that no map or flag can overfill it later.
std::expected<void, std::string> checkRoom(const World& world, std::size_t party, std::size_t guests) {
    if (party + guests + world.game->companions.size() > limits::chainLength) {
        return std::unexpected(fmt::format("the chain would be over the limit of {}", limits::chainLength));
    }
    return {};
}

/// A follower's tweens go along with it to its new place in the chain.
void copyTweens(const World& world, EntityIndex from, EntityIndex to, std::vector<Tween>& into) {
    for (const Tween& tween : world.tweens) {
        if (tween.entity == from) {
            into.emplace_back(tween).entity = to;
        }
    }
}

} // namespace

void startChain(World& world) {
    Chain& chain = world.chain;
    const Admission& admission = world.map->allowedFollowers;
    for (const std::string& guest : world.progress.guests) {
        if (admission.everyone || contains(admission.characters, guest)) {
            chain.presentGuests.push_back(guest);
        }
    }
    const Area& area = areaOf(world);
    chain.mapWantsClose =
        world.map->closeFollow || (area.stealth == AreaStealth::On && !contains(area.except, world.map->id));
    chain.companionsWanted.assign(world.game->companions.size(), 0);
    chain.trail = {{}};
    formChain(world);
}

void formChain(World& world) {
    const Progress& progress = world.progress;
    dress(world, world.entities[0], progress.party.front(),
          progress.vehicle.empty() ? progress.party.front() : progress.vehicle);

    std::vector<Entity> entities;
    std::vector<Follower> followers;
    std::vector<Tween> tweens = world.tweens;
    std::erase_if(tweens, [&](const Tween& tween) { return tween.entity >= world.firstFollower(); });
    for (const auto& [character, role] : wantedFollowers(world)) {
        if (const std::optional<EntityIndex> known = findMember(world, character)) {
            copyTweens(world, *known, world.firstFollower() + entities.size(), tweens);
            entities.push_back(world.entities[*known]);
            followers.push_back(world.chain.followers[*known - world.firstFollower()]);
        } else {
            const Entity& ahead = entities.empty() ? world.entities[0] : entities.back();
            entities.push_back({.definition = world.map->entities.data(),
                                .body = ahead.body,
                                .heading = ahead.heading,
                                .place = Place::Everywhere});
            followers.push_back({.cursor = followers.empty() ? headOf(world.chain) : followers.back().cursor});
            dress(world, entities.back(), character, character);
        }
        followers.back().role = role;
    }
    world.entities.resize(world.firstFollower());
    std::ranges::move(entities, std::back_inserter(world.entities));
    world.chain.followers = std::move(followers);
    world.tweens = std::move(tweens);
}

std::expected<void, std::string> addGuest(World& world, const std::string& character,
                                          std::optional<EntityIndex> replaced) {
    std::vector<std::string>& guests = world.progress.guests;
    if (findMember(world, character)) {
        return {};
    }
    if (!contains(guests, character)) {
        if (auto room = checkRoom(world, world.progress.party.size(), guests.size() + 1); !room) {
            return room;
        }
        guests.push_back(character);
    }
    world.chain.presentGuests.push_back(character);
    formChain(world);

    if (replaced) {
        const EntityIndex index = *findMember(world, character);
        Entity& guest = world.entities[index];
        const Entity& npc = world.entities[*replaced];
        guest.body = {.capsule = guest.body.capsule.at(npc.position()), .footing = npc.body.footing};
        guest.heading = npc.heading;
        world.chain.followers[index - world.firstFollower()].isAstray = true;
        removeEntity(world, *replaced);
    }
    return {};
}

void removeGuest(World& world, const std::string& character) {
    std::erase(world.progress.guests, character);
    std::erase(world.chain.presentGuests, character);
    formChain(world);
}

std::expected<void, std::string> setParty(World& world, std::vector<std::string> party) {
    if (party.empty() || std::set(party.begin(), party.end()).size() != party.size()) {
        return std::unexpected("a party has at least one member, and each only once");
    }
    if (auto room = checkRoom(world, party.size(), world.progress.guests.size()); !room) {
        return room;
    }
    cancelAbility(world);
    // Faces change and places stay, so that nobody has to walk through anybody.
    for (std::size_t i = 1; i < std::min(party.size(), world.progress.party.size()); ++i) {
        dress(world, world.entities[world.firstFollower() + i - 1], party[i], party[i]);
    }
    for (const std::string& member : party) {
        std::erase(world.progress.guests, member);
    }
    world.progress.party = std::move(party);
    formChain(world);
    return {};
}

void rotateParty(World& world) {
    std::vector<std::string> party = world.progress.party;
    if (party.size() < 2 || world.leaderIndex != 0 || !world.progress.vehicle.empty()) {
        return;
    }
    std::ranges::rotate(party, party.begin() + 1);
    if (setParty(world, std::move(party))) {
        world.reports.sound("swap");
        world.show(Effect::Kind::Sparks, world.leader().body.capsule.centre());
    }
}

void setVehicle(World& world, const std::string& character) {
    cancelAbility(world);
    world.progress.vehicle = character;
    formChain(world);
    gatherChain(world);
}

void applyAreaStealth(World& world, bool isNewArea) {
    const Area& area = areaOf(world);
    bool& stealth = world.progress.stealth;
    switch (area.stealth) {
    case AreaStealth::On:
        stealth = !contains(area.except, world.map->id);
        break;
    case AreaStealth::Map:
        stealth = world.map->closeFollow;
        break;
    case AreaStealth::Keep:
        stealth = stealth && !isNewArea;
        break;
    }
}

std::optional<EntityIndex> findMember(const World& world, std::string_view character) {
    if (world.entities[0].character == character) {
        return 0;
    }
    for (EntityIndex index = world.firstFollower(); index < world.entities.size(); ++index) {
        if (world.entities[index].character == character) {
            return index;
        }
    }
    return std::nullopt;
}

} // namespace diorama
