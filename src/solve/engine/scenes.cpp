#include "solve/engine/scenes.h"

#include "solve/engine/transfer.h"
#include "world/routes/planner.h"
#include "world/solids.h"
#include "world/types/entity_rules.h"

#include <algorithm>

namespace diorama::solver {
namespace {

constexpr std::size_t mostScenesOfMap = 64;
/// Something that changes in each of two such waits is taken to change by itself.
constexpr int driftingTicks = 65;

bool mattersToPlayer(const Entity& entity) {
    const EntityDefinition& definition = *entity.definition;
    return shapesGround(entity) || !definition.interact.kind.empty() || definition.as<Gift>() != nullptr ||
           rulesOf(entity).zone == Zone::Event || rulesOf(entity).tripping != nullptr ||
           (definition.as<Actor>() != nullptr && definition.as<Actor>()->isEnemy);
}

void addRoughly(Hasher& hasher, Vec3 point) {
    for (const double coordinate : {point.x, point.y, point.z}) {
        hasher.add(std::lround(coordinate * 2 + 0.27));
    }
}

bool staysPut(const Entity& entity) {
    const EntityDefinition& definition = *entity.definition;
    const bool isCarried = entity.body.footing && entity.body.footing->owner.movable;
    const bool isScripted = definition.as<Actor>() != nullptr && definition.as<Actor>()->behavior == Behavior::Scripted;
    const bool travels = definition.as<Course>() != nullptr && definition.as<Course>()->path.size() > 1;
    return !roams(entity) && !isCarried && !isScripted && !travels && !canBeBlock(definition);
}

std::uint64_t shapeOf(const GameState& state) {
    const World& world = state.world;
    Hasher hasher;
    hasher.add(world.map->id);
    hasher.add(world.leaderIndex);
    for (const SuspendedMap& beneath : state.suspended) {
        hasher.add(beneath.world.map->id);
    }
    for (EntityIndex index = 1; index < world.firstFollower(); ++index) {
        const Entity& entity = world.entities[index];
        if (!mattersToPlayer(entity) || (entity.serial != 0 && entity.removed) || index == world.leaderIndex) {
            continue;
        }
        const EntityDefinition& definition = *entity.definition;
        hasher.add(digestOf(index, entity.place, definition.solid, definition.interact.params, definition.type));
        addRoughly(hasher, definition.size);
        // One that is removed or absent has not had the time to come down to the ground.
        const bool hasMoved = length(flat(entity.position() - definition.position)) > 0.1 || entity.tweenedAt ||
                              (definition.movement == Movement::Disabled && entity.position() != definition.position);
        addRoughly(hasher, staysPut(entity) && hasMoved ? entity.position() : definition.position);
        hasher.add(entity.tweenedAt && staysPut(entity) ? std::lround(entity.heading / 10) : 0);
    }
    return hasher.digest();
}

bool hasOpenGroundRound(World& world, const Entity& entity) {
    Entity& leader = world.leader();
    const double extent = entity.isFigure() ? entity.body.capsule.radius : length(flat(entity.definition->size)) / 2;
    const double radius = 1.09 * (extent + leader.body.capsule.radius + 0.1);
    const Capsule ring{entity.box().base, radius + leader.body.capsule.radius, 4 * radius};
    for (const Entity& other : std::span(world.entities).first(world.firstFollower()).subspan(1)) {
        if (&other != &entity && mattersToPlayer(other) && !roams(other) &&
            other.distanceTo(ring.at(ring.feet - up * radius)) < 0) {
            return false;
        }
    }
    world.place = std::max(entity.place, Place::Outside);
    const auto corner = [&](int number) { return entity.box().base + directionOf(45.0 * number) * radius; };
    leader.body.capsule.feet = corner(0);
    for (int number = 1; number <= 9; ++number) {
        leader.body.capsule.feet = tryWalk(world, leader, corner(number)).feet;
        if (length(leader.position() - corner(number)) > 0.1) {
            return false;
        }
    }
    return true;
}

std::vector<EntityIndex> islandsOf(World world) {
    std::vector<EntityIndex> islands;
    for (const EntityIndex index : world.roster->interactables) {
        const Entity& entity = world.entities[index];
        if (entity.definition->solid && entity.definition->gate() == nullptr && staysPut(entity) &&
            hasOpenGroundRound(world, entity)) {
            islands.push_back(index);
        }
    }
    return islands;
}

} // namespace

Scenes::Scenes(Playthrough& game, Variables& variables, const Locals& locals, std::span<const Stretch> stretches)
    : game_(game), variables_(variables), locals_(locals), stretches_(stretches) {
    std::vector<Site> opening(1);
    name(opening);
    all_.push_back({game.snapshot(), storyOf(variables, game.state(), game.scripts(), {}), 0, 0, std::move(opening)});
}

std::uint64_t Scenes::digestOfLocals(const ById<std::uint64_t>& locals) const {
    std::uint64_t digest = 0;
    for (const auto& [local, value] : locals) {
        digest += driftingLocals_.contains(local) ? 0 : digestOf(local, value);
    }
    return digest;
}

std::optional<SceneId> Scenes::likeThatOf(const Playthrough& other, const Locals& itsLocals) const {
    const auto known = ofMap_.find(other.world().map->id);
    if (known == ofMap_.end()) {
        return std::nullopt;
    }
    const std::uint64_t shape = shapeOf(other.state());
    const std::uint64_t locals = digestOfLocals(itsLocals.read(other.scripts()));
    return std::ranges::min(known->second, {},
                            [&](SceneId id) { return std::pair(all_[id].shape != shape, all_[id].locals != locals); });
}

SceneId Scenes::present() {
    const std::string map = game_.world().map->id;
    if (const std::optional<SceneId> like = likeThatOf(game_, locals_)) {
        if (all_[*like].shape == shapeOf(game_.state()) &&
            all_[*like].locals == digestOfLocals(locals_.read(game_.scripts()))) {
            return *like;
        }
        if (ofMap_[map].size() == mostScenesOfMap) {
            overflowed_.insert(map);
            return *like;
        }
    }
    const Playthrough::Snapshot snapshot = game_.snapshot();
    findAmbience();
    game_.restore(snapshot);
    std::vector<Site> sites = sitesOf(game_.scripts(), stretches_);
    for (Site& site : sites) {
        // A gift can nearly always be gone round, so it is in the way only for one who must do without it.
        if (const Gift* gift = game_.world().entities[site.entity].definition->as<Gift>();
            gift != nullptr && site.isStop) {
            site.isStop = std::ranges::count(variables_.shunned, variables_.idOf(Variable::Kind::Item, gift->item)) > 0;
        }
    }
    name(sites);
    all_.push_back({snapshot, storyOf(variables_, game_.state(), game_.scripts(), all_.back().story),
                    shapeOf(game_.state()), digestOfLocals(locals_.read(game_.scripts())), std::move(sites),
                    islandsOf(game_.world())});
    return ofMap_[map].emplace_back(static_cast<SceneId>(all_.size() - 1));
}

void Scenes::name(std::vector<Site>& sites) {
    for (Site& site : sites) {
        site.map = game_.world().map->id;
        const std::uint64_t key = digestOf(site.map, site.id, site.way, site.blow, site.from, site.to);
        site.name = names_.try_emplace(key, static_cast<SiteName>(names_.size())).first->second;
    }
}

/// Lets the game run with no input, to see what changes all the same, and what follows the leader's position.
void Scenes::findAmbience() {
    Scripts& scripts = game_.scripts();
    const GameState& state = game_.state();
    if (state.scripts.behaviors.empty() && scripts.hooks.get(static_cast<int>(Hook::Draw)).length() == 0) {
        return;
    }
    ById<int> timesSet;
    std::int64_t lookedAt = -1;
    auto usual = std::exchange(scripts.watcher, [&](Access access, std::string_view flag) {
        lookedAt = access == Access::Place ? state.tick : lookedAt;
        timesSet[std::string(flag)] += access == Access::FlagSet && lookedAt == state.tick ? 1 : 0;
    });
    std::array<Story, 3> stories;
    std::array<ById<std::uint64_t>, 3> locals;
    for (std::size_t round = 0; round < stories.size(); ++round) {
        for (int tick = 0; round > 0 && tick < driftingTicks && &game_.state() == &state; ++tick) {
            game_.step({});
        }
        stories[round] = storyOf(variables_, state, scripts, stories.front());
        locals[round] = locals_.read(scripts);
    }
    scripts.watcher = std::move(usual);

    for (const Change& change : stories[0].changesTo(stories[1])) {
        Variable& variable = variables_[change.variable];
        variable.isAmbient = variable.kind != Variable::Kind::Entity && stories[2][change.variable] != change.value;
    }
    for (const VariableId flag : variables_.flags) {
        variables_[flag].isAmbient |= timesSet[variables_[flag].name] > 2;
    }
    for (const auto& [local, digest] : locals[1]) {
        if (digest != locals[0][local] && digest != locals[2][local]) {
            driftingLocals_.insert(local);
        }
    }
}

} // namespace diorama::solver
