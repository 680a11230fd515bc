#include "content/keys/tables.h"
#include "content/keys/values.h"

#include <algorithm>

namespace diorama {
namespace {

KeyTable spawnKeys() {
    return {"",
            {key("walk_to", &Spawn::walkTo, "The party walks there as the map fades in.").is(Meaning::Point),
             key("jump_to", &Spawn::jumpTo, "The party arrives there by a party jump.").is(Meaning::Point),
             key("arc", &Spawn::arc, "Of that jump, which passes half of it above the straight line.").range(0)}};
}

template <class T>
KeyTable withGateKeys(std::vector<Key> keys) {
    keys.push_back(key<T>("opens_on", &Gate::opensOn, R"(With "interact" it is solid until used.)"));
    keys.push_back(key<T>("locked_when", &Gate::lockedWhen, "While this holds it is solid."));
    keys.push_back(key<T>("on_locked", &Gate::onLocked, "The event that trying it then starts."));
    return {"", std::move(keys)};
}

KeyTable exitKeys() {
    return withGateKeys<Exit>(
        {key("map", &Exit::map, "The map that it leads to.").required(),
         key("spawn", &Exit::spawn, "Default: that map's first."),
         key("walk_to", &Exit::walkTo, "The party walks there as the map fades out.").is(Meaning::Point)});
}

KeyTable doorKeys() {
    return withGateKeys<Door>(
        {key("to", &Door::to, "The inside that it enters.").required(),
         key("from", &Door::from, "Its other side. Default: the outside."),
         key("enter_to", &Door::enterTo, "Where the leader walks on entering.").is(Meaning::Point),
         key("exit_to", &Door::exitTo, "Where the leader walks on leaving.").is(Meaning::Point),
         key("music", &Door::music, "Plays within.").is(Meaning::Music),
         key("camera", &Door::camera, "The view within; what it leaves out is the stage default.")});
}

KeyTable springKeys() {
    using T = Spring;
    return {"",
            {key("launch_speed", &T::launchSpeed, "Without a target: throws any character straight up.").range(0, 1000),
             key("falling_only", &T::fallingOnly, "Only one that drops onto it."),
             key("target", &T::target, "Throws the whole party there instead.").is(Meaning::Point),
             key("arc", &T::arc, "The jump passes half of it above the straight line.").range(0),
             key("time_scale", &T::timeScale, "2 makes the jump twice as quick.").range(0.05, 100),
             key("door", &T::door, "The id of a door that the jump passes.")}};
}

KeyTable actorKeys(bool isEnemy) {
    using T = Actor;
    KeyTable table{
        "",
        {key("behavior", &T::behaviorName,
             R"("stand", "face_player", "wander", "patrol", "chase", "guard" or a script's own. Default: "guard" with `on_spot` or `vision`, "patrol" with a path, otherwise "stand".)"),
         key("speed", &T::speed, "Default: `npc_speed`.").range(tiny, 1000),
         key("path", &T::path, "The loop that a patrol or a guard walks."),
         key("pause", &T::pause, "The wait at each point, and between a wanderer's walks.").range(0),
         key("wander_radius", &T::wanderRadius, "How far from its position it wanders.").range(0, 1000),
         key("notice", &T::notice, "A chaser goes after a player whom it sees this near.").range(0),
         key("give_up", &T::giveUp, "A chaser turns back this far from its position.").range(0),
         key("vision", &T::vision, "The length of a guard's view.").range(0, 1000),
         key("range", &T::range, "A guard also looks for a leader this near, in any direction.").range(0),
         key("asleep", &T::asleep, "Shows the sleep clip, and changes nothing else."),
         key("on_spot", &T::onSpot, "The event that a guard starts on seeing the player.")}};
    if (isEnemy) {
        table.keys.push_back(
            key("encounter", &T::encounter, "For the battle handler. Without it, touching starts no battle."));
    }
    return table;
}

KeyTable platformKeys() {
    using T = Platform;
    return {"",
            {key("path", &T::path, "The points that it goes to from its position, which is by default the first."),
             key("path_mode", &T::pathMode, "What it does at the end."),
             key("speed", &T::speed, "Along the path.").range(0, 60),
             key("pause", &T::pause, "The wait at each point.").range(0),
             key("spin", &T::spin, "Degrees a second, clockwise.").range(-3600, 3600),
             key("active_when", &T::activeWhen, "It moves and spins only while this holds."),
             key("crumble_after", &T::crumbleAfter, "It gives way this long after the leader steps on it.").range(0),
             key("return_after", &T::returnAfter, "It is back this long after crumbling.").range(0),
             key("close_follow", &T::closeFollow,
                 "Followers close up while the leader is on it. Default: if it crumbles.")}};
}

KeyTable switchKeys() {
    using T = Switch;
    return {"",
            {key("flag", &T::flag, "Is true while it is on.").is(Meaning::Flag),
             key("event", &T::event, "Starts each time that it is tripped."),
             key("mode", &T::mode, R"("latch" stays on, "toggle" changes each time, "hold" is on while pressed.)"),
             key("reset_after", &T::resetAfter, "It turns off this long after it was last hit or pressed.").range(0),
             key("hit_by", &T::hitBy, R"(What trips it; for a plate the default is "touch" and "ice".)")}};
}

KeyTable emitterKeys() {
    using T = Emitter;
    return {"",
            {key("kind", &T::kind, "What they are, and how they move.").required(),
             key("rate", &T::rate, "How many appear each second.").range(0, 1000),
             key("wind", &T::wind, "A velocity that is added to their own.").range(-100, 100),
             key("particle_scale", &T::particleScale, "2 makes each twice as large.").range(0.01, 100)}};
}

EntityType region(std::string_view name, std::string_view help, EntityDefinition defaults, KeyTable keys = {}) {
    return {name, help, std::move(defaults), std::move(keys), true};
}

std::vector<EntityType> makeTypes() {
    constexpr Vec3 doorway{2, 3, 1};
    constexpr Vec3 zone{2, 2, 2};
    return {
        region("spawn", "Where the party arrives.", {.details = Spawn{}}, spawnKeys()),
        region("marker", "A named point.", {.details = Marker{}}),
        region("exit", "Leads to another map.", {.details = Exit{}, .size = zone, .place = Place::Everywhere},
               exitKeys()),
        region("door", "Joins an inside to the outside or to another inside.", {.details = Door{}, .size = doorway},
               doorKeys()),
        {"spring",
         "Throws one character up, or the party to a point.",
         {.details = Spring{}, .size = {1, 0.5, 1}},
         springKeys()},
        {"npc", "A character.", {.details = Actor{}, .movement = Movement::None, .solid = true}, actorKeys(false)},
        {"enemy",
         "A character whom abilities stun, and whose touch can start a battle.",
         {.details = Actor{.isEnemy = true}, .movement = Movement::None, .solid = true},
         actorKeys(true)},
        {"prop", "A thing: a sign, a chest, a crate.", {.details = Prop{}, .solid = true}, {}},
        region("trigger", "Starts an event when the leader enters it.", {.details = Trigger{}, .size = zone},
               {"",
                {key("event", &Trigger::event, "Starts with the trigger as its caller.").required(),
                 key("once", &Trigger::once, "It is removed once it has fired.")}}),
        {"platform", "Moving ground.", {.details = Platform{}, .size = {3, 0.5, 3}, .solid = true}, platformKeys()},
        {"pickup",
         "An item that is taken by touch.",
         {.details = Pickup{}, .size = {0.8, 0.8, 0.8}, .height = 0.8},
         {"",
          {key("item", &Pickup::item, "What it gives.").is(Meaning::Item).required(),
           key("count", &Pickup::count, "How many.").range(1)}}},
        {"switch",
         "Is tripped by abilities.",
         {.details = Switch{}, .size = {0.8, 1.4, 0.8}, .solid = true},
         switchKeys()},
        {"plate",
         "Is tripped by weight.",
         {.details = Switch{.isPlate = true, .hitBy = {Blow::Touch, Blow::Ice}}, .size = {1.5, 0.1, 1.5}},
         switchKeys()},
        region("camera_zone", "Changes the camera when the leader enters it.", {.details = CameraZone{}, .size = zone},
               {"", {key("camera", &CameraZone::camera, "What changes, until something else changes it.").required()}}),
        region("checkpoint", "Becomes the respawn point when the leader passes it.",
               {.details = Checkpoint{}, .size = zone}),
        region("hazard", "Returns the party to the respawn point.", {.details = Hazard{}, .size = zone}),
        {"grass", "Blocks the way until it is cut.", {.details = Grass{}, .size = {1, 1.5, 1}, .solid = true}, {}},
        {"droplet", "Freezes into a block of ice that can be pushed and stood on.", {.details = Droplet{}}, {}},
        {"light", "Lights what is near its position.", {.details = Lamp{}}, keysOf(Tag<Lamp>{})},
        region("particles", "Small things that appear in its box, and are only seen.", {.details = Emitter{}},
               emitterKeys()),
    };
}

} // namespace

const KeyTable& keysOf(Tag<Lamp>) {
    static const KeyTable table{
        "",
        {key("range", &Lamp::range, "The distance at which its light ends.").range(0, 1000),
         key("intensity", &Lamp::intensity, "1 lights what is close about as the sun does.").range(0, 10),
         key("flicker", &Lamp::flicker, "The share of its light that comes and goes.").range(0, 1),
         key("halo", &Lamp::halo, "The radius of the glow in the air round it.").range(0, 100)}};
    return table;
}

std::span<const EntityType> entityTypes() {
    static const std::vector<EntityType> types = makeTypes();
    return types;
}

const EntityType* findEntityType(std::string_view name) {
    const auto type = std::ranges::find(entityTypes(), name, &EntityType::name);
    return type == entityTypes().end() ? nullptr : &*type;
}

} // namespace diorama
