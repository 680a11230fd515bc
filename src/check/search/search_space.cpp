#include "check/search/search_space.h"

#include "check/search/alternatives.h"
#include "check/search/shoves.h"
#include "check/search/sides.h"
#include "world/motion.h"
#include "world/solids.h"
#include "world/types/entity_rules.h"

namespace diorama {
namespace {

constexpr double stationSpacing = 1.5;
constexpr int mostStationsOnLeg = 200;
/// A platform that only spins is tried at this many headings.
constexpr int spinningStations = 8;

void addLeads(SearchSpace& space, SearchSpace::Scope scope) {
    const World& world = space.world;
    space.leads.push_back({world.leader().character, world.leader().body.capsule});
    const bool canSwitch = world.leaderIndex == 0 && world.progress.vehicle.empty();
    const auto add = [&](const std::string& id, bool isInParty) {
        if (canSwitch && std::ranges::count(space.leads, id, &Lead::character) == 0) {
            const Character& character = world.game->characters.at(id);
            space.leads.push_back(
                {id, {{}, character.radius, character.height}, isInParty ? Needs{} : Needs{.members = {id}}});
        }
    };
    for (const std::string& id : world.progress.party) {
        add(id, true);
    }
    for (const auto& [id, character] : world.game->characters) {
        if (scope == SearchSpace::Scope::AsItCouldBe && !character.abilities.empty()) {
            add(id, false);
        }
    }

    double narrowest = Bounds::endless;
    for (std::size_t i = 0; i < space.leads.size(); ++i) {
        const Capsule& capsule = space.leads[i].capsule;
        const auto fitsAsWell = [&](std::size_t other) {
            const Capsule& known = space.leads[other].capsule;
            return known.radius <= capsule.radius && known.height <= capsule.height;
        };
        if (std::ranges::none_of(space.walkers, fitsAsWell)) {
            space.walkers.push_back(i);
        }
        narrowest = std::min(narrowest, capsule.radius);
    }
    space.cell = std::clamp(narrowest * 4 / 3, 0.2, 1.0);
}

void addTalent(SearchSpace& space, Talent talent) {
    const auto trouble = [](const Talent& of) {
        return std::tuple(of.needs.takesPlaying, of.needs.members.size(), of.needs.items.size(), of.needs.flags.size());
    };
    const auto known = std::ranges::find(space.talents, talent.rules, &Talent::rules);
    if (known == space.talents.end()) {
        space.talents.push_back(std::move(talent));
    } else if (trouble(talent) < trouble(*known)) {
        *known = std::move(talent);
    }
}

/// `alternatives` is null for a map as it is.
std::optional<Needs> needsWithin(Alternatives* alternatives, GameFunctions* functions, World& world,
                                 const Condition& condition) {
    if (holds(world, functions, condition)) {
        return Needs{};
    }
    return alternatives != nullptr ? alternatives->needsToFlip(condition) : std::nullopt;
}

/// The search space's own copy of the game has no conditions on abilities: the talents have taken account of them.
void addTalents(SearchSpace& space, Alternatives* alternatives, GameFunctions* functions) {
    auto game = std::make_shared<GameDefinition>(*space.world.game);
    for (std::size_t lead = 0; lead < space.leads.size() && space.world.progress.vehicle.empty(); ++lead) {
        const auto character = game->characters.find(space.leads[lead].character);
        for (std::size_t i = 0; character != game->characters.end() && i < character->second.abilities.size(); ++i) {
            AbilitySlot& slot = character->second.abilities[i];
            const Ability ability = abilityIn(space.world, slot);
            if (std::optional<Needs> needs =
                    needsWithin(alternatives, functions, space.world, std::exchange(slot.when, {}));
                needs && ability != Ability::Scripted) {
                needs->include(space.leads[lead].needs);
                addTalent(space, {&rulesOf(ability), i == 0 ? Action::Ability : Action::Ability2, lead, *needs});
            }
        }
    }
    space.world.game = std::move(game);
}

/// The map with all that one ability can cut or freeze.
Variant variantAfter(World& world, Blow blow) {
    Variant variant;
    for (Entity& entity : world.entities) {
        if (rulesOf(entity).removedBy == blow && entity.isPresent()) {
            variant.parts.push_back({Variant::Part::Kind::Entity, world.indexOf(entity)});
        } else if (rulesOf(entity).frozenBy == blow && !entity.isFrozen) {
            // Ice falls.
            if (const std::optional<Ground> ground = findGround(world, entity.body.capsule, 3)) {
                setPose(world, entity, ground->feet, entity.heading);
            }
            variant.parts.push_back({Variant::Part::Kind::Ice, world.indexOf(entity)});
        }
    }
    return variant;
}

void addToolVariants(SearchSpace& space) {
    for (const AbilityRules& ability : allAbilities()) {
        const auto talent = std::ranges::find(space.talents, &ability, &Talent::rules);
        Variant variant =
            ability.blow && talent != space.talents.end() ? variantAfter(space.world, *ability.blow) : Variant{};
        if (!variant.parts.empty()) {
            variant.needs = talent->needs;
            variant.tool = static_cast<std::size_t>(talent - space.talents.begin());
            space.variants.push_back(std::move(variant));
        }
    }
}

std::vector<Station> stationsOf(const Entity& entity, EntityIndex index) {
    const Course& platform = *entity.definition->as<Course>();
    const std::size_t corners = platform.path.size();
    std::vector<Station> stations;
    for (std::size_t i = 0; i < corners; ++i) {
        const Vec3 from = platform.path[i].at;
        const Vec3 to =
            i + 1 < corners || platform.pathMode == PathMode::Loop ? platform.path[(i + 1) % corners].at : from;
        const int count = corners == 1 ? spinningStations
                                       : std::clamp(static_cast<int>(std::ceil(length(to - from) / stationSpacing)), 1,
                                                    mostStationsOnLeg);
        for (int k = 0; k < count; ++k) {
            const double turn = corners == 1 ? 360.0 * k / count : 0;
            stations.push_back({index, mix(from, to, 1.0 * k / count), entity.heading + turn});
        }
    }
    return stations;
}

void addStations(SearchSpace& space, Alternatives* alternatives, GameFunctions* functions, EntityIndex index) {
    Entity& entity = space.world.entities[index];
    const Course& platform = *entity.definition->as<Course>();
    const bool hasFinished = platform.pathMode == PathMode::Once && entity.position() == platform.path.back().at;
    const bool moves = platform.spin != 0 || (platform.path.size() > 1 && !hasFinished);
    std::optional<Needs> needs = needsWithin(alternatives, functions, space.world, entity.definition->activeWhen);
    const std::optional<Needs> toExist = needsWithin(alternatives, functions, space.world, entity.definition->when);
    if (!moves || !needs || !toExist || entity.removed || !entity.collider) {
        return;
    }
    entity.removed = holds(space.world, functions, entity.definition->activeWhen);
    setPose(space.world, entity, entity.position(), entity.heading);
    needs->include(*toExist);

    std::vector<Station> stations = stationsOf(entity, index);
    const std::size_t first = space.stations.size();
    const bool goesRound = platform.pathMode == PathMode::Loop || platform.path.size() == 1;
    for (std::size_t i = 0; i < stations.size(); ++i) {
        if (i + 1 < stations.size() || goesRound) {
            stations[i].next.push_back(first + (i + 1) % stations.size());
        }
        if (i > 0 && platform.pathMode == PathMode::PingPong) {
            stations[i].next.push_back(first + i - 1);
        }
        stations[i].needs = *needs;
        space.stations.push_back(std::move(stations[i]));
    }
}

/// Leaves only what will still be in the way when the player gets there.
void holdStill(World& world) {
    world.entities.resize(world.firstFollower());
    world.chain.followers.clear();
    world.locks = {};
    world.passage.reset();
    world.jump.reset();
    world.departure.reset();
    world.arrival.reset();
    world.respawn.reset();
    world.ability.reset();
    world.boomerang.reset();
    world.tweens.clear();
    world.leader().isSteered = false;
    world.leader().walk.reset();
    world.camera.framing.heading = 0;
    world.held = {};
    world.isSpared = false;
    auto roster = std::make_shared<Roster>(*world.roster);
    std::erase_if(roster->solidFigures, [&](EntityIndex index) {
        const Actor* actor = world.entities[index].definition->as<Actor>();
        return actor != nullptr && (actor->isEnemy || !actor->path.empty() || actor->behavior == Behavior::Wander ||
                                    actor->reactsToLeader());
    });
    world.roster = std::move(roster);
}

Bounds boundsOf(const Entity& entity) {
    const StandingBox box = entity.box();
    return entity.isFigure()
               ? entity.body.capsule.bounds()
               : Transform::placing(box.base, box.heading, box.size).bounds({{-0.5, 0, -0.5}, {0.5, 1, 0.5}});
}

void addEntityLandmarks(SearchSpace& space) {
    for (EntityIndex index = 1; index < space.world.entities.size(); ++index) {
        const Entity& entity = space.world.entities[index];
        const EntityDefinition& definition = *entity.definition;
        const EntityRules& rules = rulesOf(definition);
        const bool isPassedBy = !space.seeksGifts && definition.as<Gift>() && !isUsable(definition);
        if ((isPrize(definition) && !isPassedBy) || rules.zone > Zone::View || rules.harms ||
            std::ranges::binary_search(space.stops, index) || (rules.carries() && !definition.as<Course>())) {
            space.landmarks.push_back(
                {Landmark::Kind::Entity, index, boundsOf(entity).grown(isUsable(definition) ? definition.reach : 0.1)});
        }
    }
}

void addVariantLandmarks(SearchSpace& space, std::size_t index) {
    const std::vector<Variant::Part>& parts = space.variants[index].parts;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const Bounds bounds = parts[i].kind == Variant::Part::Kind::Scenery
                                  ? space.world.map->scenery[parts[i].index].collider->bounds
                                  : boundsOf(space.world.entities[parts[i].index]);
        Bounds influence = bounds;
        if (parts[i].kind != Variant::Part::Kind::Scenery) {
            const Entity& entity = space.world.entities[parts[i].index];
            influence = bounds.grown(isUsable(*entity.definition) ? entity.definition->reach : 0)
                            .with(entity.collider ? entity.collider->bounds : Bounds{});
        }
        // The mover feels a little way round it for steps, and a jump looks down for somewhere to land.
        influence = influence.grown({0.3, 1, 0.3}).swept(up * 0.6);
        space.landmarks.push_back({Landmark::Kind::Variant, index, bounds, i, influence});
    }
}

} // namespace

void Needs::include(const Needs& more) {
    takesPlaying = takesPlaying || more.takesPlaying;
    for (const auto list : {&Needs::flags, &Needs::items, &Needs::members}) {
        for (const std::string& wanted : more.*list) {
            if (std::ranges::count(this->*list, wanted) == 0) {
                (this->*list).push_back(wanted);
            }
        }
    }
}

void Variant::Part::flip(World& world) const {
    const auto toggle = [](bool& value) { value = !value; };
    switch (kind) {
    case Kind::Scenery:
        world.sceneryExists[index] ^= 1U;
        break;
    case Kind::Entity:
        toggle(world.entities[index].exists);
        break;
    case Kind::Lock:
        toggle(world.entities[index].isLocked);
        break;
    case Kind::Activity:
        toggle(world.entities[index].isActive);
        break;
    case Kind::Ice:
        toggle(world.entities[index].isFrozen);
        break;
    }
}

SearchSpace::SearchSpace(const World& original, Scope scope, GameFunctions* functions) : world(original) {
    if (scope == Scope::AsItCouldBe) {
        // A hook may have set flags since the map was made.
        testConditions(world, functions, true);
    }
    holdStill(world);
    settleBlocks(world);
    addLeads(*this, scope);
    const auto alternatives = scope == Scope::AsItCouldBe ? std::make_unique<Alternatives>(world, functions) : nullptr;
    addTalents(*this, alternatives.get(), functions);
    for (const EntityIndex index : world.roster->of<Course>()) {
        addStations(*this, alternatives.get(), functions, index);
    }
    if (alternatives) {
        variants = alternatives->variants();
    }
    addToolVariants(*this);
    sides = sidesOf(world, leads);
    for (std::size_t i = 0; i < sides.size(); ++i) {
        if (!sides[i].isLanding) {
            walkedSides.try_emplace({sides[i].door, sides[i].place}, i);
        }
    }
    curves = curvesOf(world);
}

void SearchSpace::setGoals(std::vector<Goal> wanted) {
    goals = std::move(wanted);
    addEntityLandmarks(*this);
    for (std::size_t i = 0; i < variants.size(); ++i) {
        addVariantLandmarks(*this, i);
    }
    for (std::size_t i = 0; i < stations.size(); ++i) {
        Entity posed = world.entities[stations[i].platform];
        posed.body.capsule.feet = stations[i].position;
        posed.heading = stations[i].heading;
        landmarks.push_back({Landmark::Kind::Station, i, boundsOf(posed)});
    }
    for (std::size_t i = 0; i < goals.size(); ++i) {
        landmarks.push_back({Landmark::Kind::Goal, i, Bounds{}.with(goals[i].point).grown(goals[i].within)});
        if (goals[i].touch) {
            touchGoals.push_back(static_cast<std::uint32_t>(i));
        }
    }

    Bounds everything;
    for (std::size_t i = 0; i < world.map->scenery.size(); ++i) {
        const Scenery& piece = world.map->scenery[i];
        everything = everything.with(piece.bounds);
        if (piece.traits.isPassedUnder && talentThat(&AbilityTraits::goesUnder) != nullptr) {
            landmarks.push_back({Landmark::Kind::Tunnel, i, piece.bounds});
        }
    }
    for (const Entity& entity : std::span(world.entities).subspan(1)) {
        everything = everything.with(boundsOf(entity));
    }
    std::vector<Bounds> boxes;
    for (const Landmark& landmark : landmarks) {
        boxes.push_back(landmark.influence);
        everything = everything.with(landmark.bounds);
    }
    landmarkTree = BoundsTree(boxes);
    bottom = std::max(world.map->killY, everything.min.y - 0.5);
}

std::vector<EntityIndex> SearchSpace::stopsAt(Vec3 feet, Place place) const {
    std::vector<EntityIndex> touched;
    if (stops.empty()) {
        return touched;
    }
    Capsule widest{feet, 0, 0};
    for (const Lead& lead : leads) {
        widest = {feet, std::max(widest.radius, lead.capsule.radius), std::max(widest.height, lead.capsule.height)};
    }
    std::vector<std::uint32_t> found;
    landmarkTree.find(widest.bounds(), found);
    for (const std::uint32_t near : found) {
        const Landmark& landmark = landmarks[near];
        if (landmark.kind != Landmark::Kind::Entity || !std::ranges::binary_search(stops, landmark.index)) {
            continue;
        }
        const Entity& stop = world.entities[landmark.index];
        if ((stop.place == place || stop.place == Place::Everywhere) && overlaps(widest, stop.box())) {
            touched.push_back(landmark.index);
        }
    }
    return touched;
}

const Talent* SearchSpace::talentThat(bool AbilityTraits::* trait) const {
    const auto talent = std::ranges::find_if(talents, [&](const Talent& it) { return it.rules->traits.*trait; });
    return talent == talents.end() ? nullptr : &*talent;
}

const Side* SearchSpace::sideOf(EntityIndex door, Place place) const {
    const auto side = walkedSides.find({door, place});
    return side == walkedSides.end() ? nullptr : &sides[side->second];
}

Vec3 topAt(const SearchSpace& space, const Station& station) {
    const EntityDefinition& platform = *space.world.entities[station.platform].definition;
    return station.position + turned(platform.boxOffset, station.heading) + up * platform.size.y;
}

bool isUsable(const EntityDefinition& definition) {
    const Gate* gate = definition.gate();
    return !definition.interact.kind.empty() || (gate != nullptr && gate->opensOn == OpensOn::Interact);
}

bool isPrize(const EntityDefinition& definition) {
    return definition.as<WayOut>() || definition.as<Gift>() || !definition.interact.kind.empty();
}

} // namespace diorama
