#include "solve/engine/lab.h"

#include "base/text.h"
#include "solve/engine/acts.h"
#include "solve/engine/branches.h"
#include "solve/engine/transfer.h"
#include "world/motion.h"
#include "world/party/members.h"
#include "world/solids.h"
#include "world/types/entity_rules.h"

#include <fmt/core.h>

#include <algorithm>

namespace diorama::solver {
namespace {

constexpr std::uint64_t mostSeeds = 200;
constexpr std::int64_t mostTicksOnSeeds = 3'000;
/// A script that leaves the leader this near to where it stood has not moved it.
constexpr double stayingDistance = 0.3;

/// Is the same for two runs that have done the same to everything but `state`.
std::uint64_t digestOutsideState(const GameState& state) {
    const Progress& progress = state.world.progress;
    return digestOf(progress.flags, progress.inventory, progress.party, progress.memories, state.world.map->id,
                    state.world.locks);
}

std::vector<std::string> entriesAddedToMenu(Scripts& scripts) {
    std::vector<std::string> texts;
    const auto entries = scripts.machine.call(scripts.machine.global("ui.menu_entries"));
    for (std::int64_t index = 1; entries && index <= entries->front().length(); ++index) {
        texts.push_back(toText(entries->front().get(index).get("text").toValue().value_or(Value())));
    }
    return texts;
}

std::uint64_t effectOf(const Result& result) {
    return digestOf(result.end, result.changes, result.scene, result.at);
}

std::string describeForDoubt(const Site& site) {
    return site.id.empty() ? "a script on " + inQuotes(site.map)
                           : fmt::format("{} on {}", inQuotes(site.id), inQuotes(site.map));
}

} // namespace

struct Lab::Attempt {
    SceneId scene = 0;
    const Story& story;
    const Site& site;
    const Meeting& meeting;
    std::string leader;
    std::uint64_t seed = 0;
};

Lab::Lab(Playthrough played, Variables& names, Anchors& places, std::span<const Stretch> stretches)
    : game(std::move(played)), variables(names), anchors(places), locals_(game.scripts()),
      stateWatch_(game.scripts(), variables, [this](VariableId variable) { note(variable); }),
      scenes(game, variables, locals_, stretches) {
    game.scripts().watcher = [this](Access access, std::string_view name) { note(access, name); };
}

void Lab::note(VariableId variable) {
    // The map's conditions are tested on every tick, and a HUD is drawn on every tick; neither belongs to the act.
    if (isTesting_ || (!game.world().isInCondition && game.scripts().caller != Scripts::Caller::DrawHook)) {
        reads_.variables.insert(variable);
        if (game.scripts().caller != Scripts::Caller::Behavior) {
            readBesideBehaviors_.insert(variable);
        }
    }
}

void Lab::note(Access access, std::string_view name) {
    const World& world = game.world();
    const Scripts::Caller caller = game.scripts().caller;
    if (!isTesting_ && (world.isInCondition || caller == Scripts::Caller::DrawHook)) {
        return;
    }
    if (caller != Scripts::Caller::Behavior) {
        accesses_.insert(access);
    }
    if ((access == Access::Flag || access == Access::FlagSet) && world.progress.flags.contains(name)) {
        note(variables.idOf(Variable::Kind::Flag, name));
    } else if (access == Access::Item) {
        note(variables.idOf(Variable::Kind::Item, name, 0));
    } else if (access == Access::AllItems) {
        note(variables.allItems);
    } else if (access == Access::Party || access == Access::Leader) {
        reads_.variables.insert({variables.party, variables.guests, variables.vehicle});
    } else if (access == Access::Entity) {
        entitiesRead_.emplace(name);
    }
}

bool Lab::holdsNoting(const Condition& condition, bool otherwise) {
    isTesting_ = true;
    game.scripts().machine.beginTick();
    const bool isTrue = holds(game.world(), &game.scripts(), condition, otherwise);
    isTesting_ = false;
    return isTrue;
}

void Lab::notePresence(EntityIndex index) {
    World& world = game.world();
    const EntityDefinition& definition = *world.entities[index].definition;
    if (world.entities[index].serial == 0 || definition.persist != Persist::Visit) {
        reads_.variables.insert(variableOf(variables, world, index));
    }
    world.entities[index].exists = holdsNoting(definition.when);
    if (definition.gate() != nullptr) {
        world.entities[index].isLocked = holdsNoting(definition.gate()->lockedWhen, false);
    }
}

void Lab::setUp(SceneId scene, const Story& story, std::optional<Anchor> at) {
    game.restore(scenes[scene].snapshot);
    if (scene == 0) {
        return;
    }
    World& world = game.world();
    game.scripts().machine.beginTick();
    impose(variables, game.state(), game.scripts(), scenes[scene].story, story);
    testConditions(world, &game.scripts(), true);
    if (at) {
        const Place here = std::exchange(world.place, at->place);
        const bool hasGround = findGround(world, world.leader().body.capsule.at(at->feet + up * 0.1), 0.5).has_value();
        world.place = here;
        if (hasGround) {
            putParty(world, *at);
        }
    }
    // Whoever happens to be near in the snapshot must not join in.
    world.battleGrace = world.spottingGrace = std::numeric_limits<int>::max();
}

std::pair<bool, Reads> Lab::test(const Condition& condition, SceneId scene, const Story& story) {
    setUp(scene, story);
    stateWatch_.begin();
    reads_ = {};
    const bool isTrue = holdsNoting(condition);
    return {isTrue, std::exchange(reads_, {})};
}

void Lab::lookAtEntity(const Scene& scene, EntityIndex index, Outlook& outlook, Hasher& ground) {
    World& world = game.world();
    Entity& entity = world.entities[index];
    const bool isGround = shapesGround(entity) && !std::ranges::binary_search(scene.islands, index);
    if (!isGround && std::ranges::count(scene.sites, index, &Site::entity) == 0) {
        return;
    }
    notePresence(index);
    entity.isActive = holdsNoting(entity.definition->activeWhen);
    for (std::size_t number = 0; number < scene.sites.size(); ++number) {
        if (const Site& site = scene.sites[number]; site.entity == index) {
            const bool isOpenDoor =
                site.way == Site::Way::Pass && entity.definition->as<Junction>() && !entity.isLocked;
            outlook.isOffered[number] = entity.isPresent() && !isOpenDoor;
            outlook.siteReads[number] = reads_;
        }
    }
    entity.isOn = entity.isAway = false;
    if (!isGround) {
        entity.exists = true;
        entity.removed = entity.serial != 0 && entity.removed;
    } else {
        entity.removed = entity.removed && !rulesOf(entity).removedBy;
        const Vec3 place = canBeBlock(*entity.definition) ? flat(entity.position()) * 10 : Vec3{};
        ground.add(digestOf(entity.isPresent(), entity.isLocked, entity.isActive, entity.isFrozen, std::lround(place.x),
                            std::lround(place.z)));
        outlook.groundReads.variables.merge(reads_.variables);
    }
    if (roams(entity) || entity.definition->as<Course>() != nullptr) {
        const Course* course = entity.definition->as<Course>();
        if (course == nullptr || course->path.size() > 1) {
            setPose(world, entity, entity.definition->position, entity.definition->heading);
        }
    }
    reads_ = {};
}

Outlook Lab::look(SceneId sceneId, const Story& story) {
    const Scene& scene = scenes[sceneId];
    setUp(sceneId, story);
    World& world = game.world();
    std::vector<std::string> party = world.progress.party;
    std::ranges::sort(party);
    std::ignore = setParty(world, party);
    stateWatch_.begin();
    reads_ = {};

    Outlook outlook{.isOffered = std::vector(scene.sites.size(), true),
                    .siteReads = std::vector<Reads>(scene.sites.size())};
    Hasher ground;
    ground.add(digestOf(scene.shape, party, world.progress.vehicle));
    for (EntityIndex index = 1; index < world.firstFollower(); ++index) {
        lookAtEntity(scene, index, outlook, ground);
    }
    for (const std::size_t index : world.roster->conditionalScenery) {
        const SceneryTraits& traits = world.map->scenery[index].traits;
        ground.add(traits.solid && holdsNoting(traits.when));
    }
    std::set<std::string> abilities;
    for (const std::string& member : party) {
        const auto character = world.game->characters.find(member);
        for (const AbilitySlot& slot :
             character != world.game->characters.end() ? character->second.abilities : std::vector<AbilitySlot>()) {
            if (holdsNoting(slot.when)) {
                abilities.insert(slot.name.name);
            }
        }
    }
    ground.add(abilities);
    for (std::size_t number = 0; number < scene.sites.size(); ++number) {
        if (const Site& site = scene.sites[number]; site.way == Site::Way::OwnAbility || site.blow == Blow::Dash) {
            const std::string name = site.blow == Blow::Dash ? "dash" : site.id;
            outlook.isOffered[number] = outlook.isOffered[number] && abilities.contains(name);
        }
    }
    reads_.variables.insert({variables.party, variables.vehicle});
    outlook.groundReads.variables.merge(reads_.variables);
    outlook.ground = ground.digest();
    return outlook;
}

void Lab::prepare(const Attempt& how) {
    const bool landsFirst = how.meeting.landing && !how.site.isStop && how.site.way != Site::Way::Linger;
    setUp(how.scene, how.story, anchors[landsFirst ? *how.meeting.landing : how.meeting.from]);
    World& world = game.world();
    while (!how.leader.empty() && world.progress.party.front() != how.leader && world.progress.vehicle.empty() &&
           world.leaderIndex == 0) {
        rotateParty(world);
    }
    world.progress.random = {how.seed};
}

void Lab::addResult(const Attempt& how, const Player& player, const Story& before, Result result, Rule& rule) {
    const World& world = player.state.world;
    const GameState& first = scenes[how.scene].snapshot.state();
    result.scene = result.end == Result::End::Free ? scenes.present() : how.scene;
    const auto isFirst = [&](const SuspendedMap& it) { return it.visit.number == first.scripts.visit.number; };
    const bool hasLeft = player.state.scripts.visit.number != first.scripts.visit.number &&
                         std::ranges::none_of(player.state.suspended, isFirst);
    const Story base =
        hasLeft ? variables.afterLeaving(before, first.world.map->id, world.map->area != first.world.map->area)
                : before;
    const Story after = storyOf(variables, player.state, player.scripts, before);
    result.changes = base.changesTo(after);
    std::erase_if(result.changes, [this](const Change& it) { return variables[it.variable].isAmbient; });

    const Anchor here{world.leader().position(), world.place};
    const Anchor& put = anchors[*result.at];
    const bool stays = world.map == first.world.map && !hasLeft && how.scene != 0 && here.place == put.place &&
                       length(flat(here.feet - put.feet)) < stayingDistance && std::abs(here.feet.y - put.feet.y) < 1;
    result.at = stays ? std::nullopt : std::optional(anchors.idOf(here));
    if (hasLeft || how.scene == 0) {
        const Whereabouts& point = world.respawnPoint;
        result.respawn = anchors.idOf({point.position, world.map->findInside(point.inside).value_or(Place::Outside)});
    }
    if (std::ranges::count(rule.results, effectOf(result), effectOf) == 0) {
        rule.results.push_back(std::move(result));
    }
}

/// Plays each branch again with `state` watched. If that changes what happens, all of `state` counts as read.
void Lab::watchState(const Attempt& how, std::span<const std::pair<std::vector<Input>, std::uint64_t>> branches) {
    for (const auto& [inputs, end] : branches) {
        prepare(how);
        stateWatch_.begin();
        Player player(game);
        if (!isBegunByInput(how.site)) {
            setOff(player, how.site, how.meeting, anchors);
        }
        for (const Input& input : inputs) {
            player.step(input);
        }
        if (digestOutsideState(player.state) != end) {
            reads_.variables.insert(variables.allState);
        }
    }
}

void Lab::attempt(const Attempt& how, Rule& rule) {
    prepare(how);
    Player player(game);
    const std::size_t resultsBefore = rule.results.size();
    const Story before = storyOf(variables, player.state, player.scripts, how.story);
    const AnchorId put = anchors.idOf({game.world().leader().position(), game.world().place});
    setOff(player, how.site, how.meeting, anchors);

    std::vector<std::pair<std::vector<Input>, std::uint64_t>> branches;
    Branching branching{[&] { return storyOf(variables, player.state, player.scripts, before); }};
    branching.onEnd = [&](Player::Pause pause, const std::vector<Answer>& answers) {
        work += std::ssize(player.inputs);
        branches.emplace_back(player.inputs, digestOutsideState(player.state));
        if (pause == Player::Pause::Hung && (accesses_.contains(Access::Input) || player.isAddressed())) {
            rule.isUnplayable = true;
        } else if (pause != Player::Pause::Asked) {
            using enum Result::End;
            const Result::End end = pause == Player::Pause::Free ? Free : pause == Player::Pause::Over ? Over : Hung;
            addResult(how, player, before,
                      {.end = end, .at = put, .answers = answers, .leader = how.leader, .heard = player.heard}, rule);
        }
    };
    if (how.site.way == Site::Way::Menu) {
        branching.firstItems = entriesAddedToMenu(player.scripts);
    }
    if (!takeEveryAnswer(player, variables, branching) && how.site.way != Site::Way::Menu) {
        rule.doubt = describeForDoubt(how.site) + " offers more series of answers than were tried";
    }
    hasFought = hasFought || player.hasFought;
    if (stateWatch_.isNeeded() && (how.seed == 0 || rule.results.size() > resultsBefore)) {
        watchState(how, branches);
    }
}

Rule Lab::run(SceneId scene, const Story& story, const Meeting& meeting) {
    const Site& site = scenes[scene].sites[meeting.site];
    reads_ = {};
    accesses_.clear();
    entitiesRead_.clear();
    readBesideBehaviors_.clear();
    Rule rule;
    attempt({scene, story, site, meeting}, rule);

    std::vector<std::string> leaders{""};
    if (const auto* party = variables.valueIn(story, variables.party).as<Array>();
        accesses_.contains(Access::Leader) && party->size() > 1 && scene != 0 && site.way != Site::Way::OwnAbility) {
        leaders.clear();
        rule.results.clear();
        for (const Value& member : *party) {
            attempt({scene, story, site, meeting, leaders.emplace_back(toText(member))}, rule);
        }
    }
    if (accesses_.contains(Access::Random)) {
        const std::size_t certain = rule.results.size();
        const auto [known, isFirst] = seeds_.try_emplace(site.name);
        std::vector<std::uint64_t>& seeds = known->second;
        const std::int64_t start = work;
        for (std::uint64_t seed = 1; seed < mostSeeds && (seed < 8 || work - start < mostTicksOnSeeds); ++seed) {
            const std::size_t count = rule.results.size();
            if (isFirst || seed < 4 || std::ranges::count(seeds, seed) > 0) {
                attempt({scene, story, site, meeting, leaders[seed % leaders.size()], seed}, rule);
            }
            if (rule.results.size() > count && seeds.size() < 16) {
                seeds.push_back(seed);
            }
        }
        for (Result& result : rule.results) {
            result.isRandom = rule.results.size() > certain;
            hasDrawnLots = hasDrawnLots || result.isRandom;
        }
    }
    if (rule.isUnplayable || (accesses_.contains(Access::Input) && site.way != Site::Way::OwnAbility)) {
        rule.doubt = describeForDoubt(site) + " begins a scene that takes input of its own";
    }
    reads_.includesStandpoint = accesses_.contains(Access::Place) || meeting.aim;
    finishReads(scene, story, site, rule);
    return rule;
}

/// Adds what the engine itself has looked at, and what was changed.
void Lab::finishReads(SceneId scene, const Story& story, const Site& site, Rule& rule) {
    setUp(scene, story);
    stateWatch_.begin();
    const World& world = game.world();
    const std::set<VariableId> seen = reads_.variables;
    for (Result& result : rule.results) {
        for (Change& change : result.changes) {
            const Variable& variable = variables[change.variable];
            if (variable.kind == Variable::Kind::Item && !seen.contains(change.variable) &&
                !seen.contains(variables.allItems)) {
                change.added = static_cast<int>(*variable.values[change.value].number() -
                                                *variables.valueIn(story, change.variable).number());
                continue;
            }
            reads_.variables.insert(change.variable);
            if (variable.kind == Variable::Kind::Entity && variable.owner.map == world.map->id) {
                entitiesRead_.insert(variable.owner.id);
            }
        }
    }
    for (EntityIndex index = 1; index < world.firstFollower(); ++index) {
        const EntityDefinition& definition = *world.entities[index].definition;
        const bool mayTrip = rulesOf(definition).tripping != nullptr &&
                             (index == site.entity || reads_.includesStandpoint || site.way == Site::Way::Linger);
        if (index == site.entity || mayTrip || entitiesRead_.contains(definition.id)) {
            notePresence(index);
        }
        if (mayTrip && !definition.flag.empty()) {
            reads_.variables.insert(variables.idOf(Variable::Kind::Flag, definition.flag));
        }
    }
    std::erase_if(reads_.variables,
                  [this](VariableId it) { return variables[it].isAmbient && !readBesideBehaviors_.contains(it); });
    rule.reads = std::exchange(reads_, {});
}

} // namespace diorama::solver
