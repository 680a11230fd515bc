#include "world/blocks.h"
#include "world/types/toolkit.h"

namespace diorama {
namespace {

enum class SwitchMode { Latch, Toggle, Hold };
constexpr auto namesOf(SwitchMode) {
    return spelled("latch", "toggle", "hold");
}

struct Switch {
    bool isPlate = false;
    SwitchMode mode = SwitchMode::Latch;
    std::optional<double> resetAfter;
    std::vector<Blow> hitBy{Blow::Throw, Blow::Strike};
    /// The names in `hit_by` that are scripts' abilities.
    std::vector<std::string> hitByScripts;
};

struct SwitchState {
    bool isPressed = false;
    int ticksSinceTripped = 0;

    [[nodiscard]] auto fields() const { return std::tie(isPressed, ticksSinceTripped); }
};

/// A solid switch can only be come up against.
constexpr double switchTouchingDistance = 0.02;

bool answersTo(const Switch& definition, Blow blow) {
    return std::ranges::find(definition.hitBy, blow) != definition.hitBy.end();
}

bool answersTo(const Switch& definition, const std::string& ability) {
    return std::ranges::count(definition.hitByScripts, ability) > 0;
}

void readHitBy(Reader& reader, const Key& key, const Node& node, void* entity) {
    auto& definition = static_cast<EntityDefinition*>(entity)->details.edit<Switch>();
    constexpr auto blows = namesOf(Blow{});
    std::vector<std::string_view> names(blows.begin(), blows.end());
    names.insert(names.end(), reader.extensions.abilities.begin(), reader.extensions.abilities.end());
    definition.hitBy.clear();
    for (const Node& element : elementsOf(reader, key.name, node)) {
        reader.checkErrorCount(element.where);
        const std::optional<std::size_t> index = readChoice(reader, key, element, names);
        if (index && *index < blows.size()) {
            definition.hitBy.push_back(static_cast<Blow>(*index));
        } else if (index) {
            definition.hitByScripts.emplace_back(names[*index]);
        }
    }
}

bool isHeldOn(const World& world, const std::string& flag) {
    return std::ranges::any_of(world.roster->of<Switch>(), [&](EntityIndex index) {
        const Entity& entity = world.entities[index];
        const Switch& definition = *entity.definition->as<Switch>();
        return definition.mode == SwitchMode::Hold && entity.definition->flag == flag && entity.isPresent() &&
               entity.state.get<SwitchState>().isPressed;
    });
}

void turnSwitch(World& world, Entity& entity, bool on) {
    const Switch& definition = *entity.definition->as<Switch>();
    entity.isOn = on;
    if (!entity.definition->flag.empty()) {
        world.progress.flags.at(entity.definition->flag) = on || isHeldOn(world, entity.definition->flag);
    }
    remember(world, entity, {.on = on});
    const char* onSound = definition.isPlate ? "plate" : "switch";
    world.reports.sound(on ? onSound : "switch_off");
    entity.bouncedAt = world.tick;
}

void trip(World& world, EntityIndex index) {
    Entity& entity = world.entities[index];
    const Switch& definition = *entity.definition->as<Switch>();
    auto& state = entity.state.get<SwitchState>();
    state.ticksSinceTripped = 0;
    if (entity.isOn && definition.mode != SwitchMode::Toggle) {
        return;
    }
    turnSwitch(world, entity, !entity.isOn);
    if (entity.definition->event) {
        world.reports.requests.emplace_back(EventRequest{entity.definition->event, index});
    }
}

bool isPressed(const World& world, const Entity& entity, const Switch& definition) {
    const bool answersToLeader = answersTo(definition, Blow::Touch) ||
                                 (answersTo(definition, Blow::Dash) && world.isCharging()) ||
                                 (world.isUsing(Ability::Scripted) && answersTo(definition, world.ability->name));
    if (answersToLeader && !world.jump && touchOfLeader(world, entity, switchTouchingDistance) >= Touch::Crossed) {
        return true;
    }
    const bool answersToAnyBlock = answersTo(definition, Blow::Block);
    return (answersToAnyBlock || answersTo(definition, Blow::Ice)) &&
           isTouchedByBlock(world, entity, switchTouchingDistance, !answersToAnyBlock);
}

void stepSwitches(World& world, std::span<const EntityIndex> switches) {
    for (const EntityIndex index : switches) {
        Entity& entity = world.entities[index];
        const Switch& definition = *entity.definition->as<Switch>();
        auto& state = entity.state.get<SwitchState>();
        if (!isRunning(world, entity)) {
            continue;
        }
        // The flag is the truth, so that scripts and other switches can set this one. A held one goes by its weight.
        if (!entity.definition->flag.empty() && (definition.mode != SwitchMode::Hold || world.tick == 1)) {
            entity.isOn = isTruthy(world.progress.flags.at(entity.definition->flag));
        }

        const bool wasPressed = std::exchange(state.isPressed, isPressed(world, entity, definition));
        // What was left standing on a toggle does not flip it again each time that the map is loaded.
        const bool wasLeftThere = world.tick == 1 && definition.mode == SwitchMode::Toggle;
        if (state.isPressed && !wasPressed && !wasLeftThere) {
            trip(world, index);
        }
        state.ticksSinceTripped = state.isPressed || !entity.isOn ? 0 : state.ticksSinceTripped + 1;
        const bool turnsOff = definition.resetAfter || definition.mode == SwitchMode::Hold;
        if (turnsOff && state.ticksSinceTripped > toTicks(definition.resetAfter.value_or(0))) {
            turnSwitch(world, entity, false);
        }
    }
}

void hitSwitch(World& world, EntityIndex index, Blow blow) {
    if (answersTo(*world.entities[index].definition->as<Switch>(), blow)) {
        trip(world, index);
    }
}

void drawSwitch(const StandIn& standIn) {
    const bool isOn = standIn.entity.isOn;
    const Color color = isOn ? Color::hex(0x6fe07a) : standIn.colorOr(paints::red);
    if (standIn.entity.definition->as<Switch>()->isPlate) {
        standIn.stack(Shape::Box, 0, 0.4, 1, paints::stone);
        standIn.stack(Shape::Box, 0, isOn ? 0.5 : 1.3, 0.8, color);
        return;
    }
    standIn.stack(Shape::Cylinder, 0, 0.12, 1, paints::stone);
    standIn.stack(Shape::Cylinder, 0.12, 0.42, 0.45, paints::stone);
    standIn.stack(Shape::Cylinder, 0.4, 0.48, 0.75, paints::gold);
    const double swell = 0.25 * standIn.recoil;
    standIn.stack(Shape::Sphere, 0.45, 1 + swell / 2, 0.95 + swell, color);
}

EntityRules switchLike(EntityRules type) {
    type.keys.keys = {
        key("flag", &EntityDefinition::flag, "Is true while it is on.").is(Meaning::Flag),
        key("event", &EntityDefinition::event, "Starts each time that it is tripped."),
        detailKey("mode", &Switch::mode,
                  R"("latch" stays on, "toggle" changes each time, "hold" is on while pressed.)"),
        detailKey("reset_after", &Switch::resetAfter, "It turns off this long after it was last hit or pressed.")
            .range(0),
        detailKey(
            "hit_by", &Switch::hitBy,
            R"(What trips it; for a plate the default is "touch" and "block", which is a pushable prop or ice.)")};
    Key& hitBy = *std::ranges::find(type.keys.keys, "hit_by", &Key::name);
    hitBy.read = readHitBy;
    hitBy.typeText = [](Meaning meaning) {
        return typeText(Tag<std::vector<Blow>>{}, meaning) + std::string(orScriptsOwn);
    };
    type.start = [](Entity& entity, const EntityMemory& memory) {
        entity.state.set(SwitchState{});
        entity.isOn = memory.on;
    };
    type.phase = Phase::Weighing;
    type.step = stepSwitches;
    type.hit = hitSwitch;
    type.hitByScript = [](World& world, EntityIndex index, const std::string& ability) {
        if (answersTo(*world.entities[index].definition->as<Switch>(), ability)) {
            trip(world, index);
        }
    };
    type.tripping = [](const EntityDefinition& entity) {
        const Switch& it = *entity.as<Switch>();
        return Tripping{it.hitBy, it.hitByScripts,
                        it.mode == SwitchMode::Hold ? it.resetAfter.value_or(0) : it.resetAfter};
    };
    type.isTarget = true;
    type.drawStandIn = drawSwitch;
    type.outline = Color::hex(0xffa14f);
    return type;
}

} // namespace

EntityRules switchType() {
    return switchLike(
        {{"switch", "Is tripped by abilities.", {.details = Switch{}, .size = {0.8, 1.4, 0.8}, .solid = true}}});
}

EntityRules plateType() {
    const Switch plate{.isPlate = true, .hitBy = {Blow::Touch, Blow::Block}};
    EntityRules type = switchLike({{"plate", "Is tripped by weight.", {.details = plate, .size = {1.5, 0.1, 1.5}}}});
    type.flourish = [](const Glimpse& glimpse) { return Flourish{.height = glimpse.entity.isOn ? 0.4 : 1}; };
    return type;
}

} // namespace diorama
