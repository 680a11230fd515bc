#include "world/launching.h"
#include "world/types/toolkit.h"

namespace diorama {
namespace {

void drawSpring(const StandIn& standIn) {
    const bool throwsParty = standIn.entity.definition->as<Launcher>()->target.has_value();
    const Color color = standIn.colorOr(throwsParty ? Color::hex(0x4f9be8) : paints::red);
    const double recoil = standIn.recoil;
    const double lid = 0.72 * (1 - recoil * (recoil > 0 ? 0.7 : 4));
    standIn.stack(Shape::Cylinder, 0, 0.14, 1, paints::stone);
    standIn.stack(Shape::Cylinder, 0.14, lid, 0.3, paints::stone);
    for (const double share : {0.2, 0.5, 0.8}) {
        const double middle = mix(0.14, lid, share);
        standIn.stack(Shape::Cylinder, middle - 0.05, middle + 0.05, 0.66, paints::steel);
    }
    standIn.stack(Shape::Cylinder, lid, lid + 0.24, 1.1, color);
    standIn.stack(Shape::Cylinder, lid, lid + 0.26, 0.72, paints::cream);
    standIn.stack(Shape::Cylinder, lid, lid + 0.28, 0.4, color);
}

void checkDoorOfSpring(const EntityDefinition& entity, const MapDefinition& map, Reader& reader) {
    const Reference& door = entity.as<Launcher>()->door;
    const auto index = map.entityIndices.find(door.name);
    if (!door || (index != map.entityIndices.end() && map.entities[index->second].as<Junction>())) {
        return;
    }
    std::vector<std::string> doors;
    for (const auto& [id, other] : map.entityIndices) {
        if (map.entities[other].as<Junction>()) {
            doors.push_back(id);
        }
    }
    reader.checkErrorCount(door.where);
    reader.diagnostics.error(door.where,
                             "there is no door " + inQuotes(door.name) + " on this map" + suggestion(door.name, doors));
}

} // namespace

EntityRules springType() {
    EntityRules type{
        {"spring", "Throws one character up, or the party to a point.", {.details = Launcher{}, .size = {1, 0.5, 1}}}};
    type.keys.keys = {
        detailKey("launch_speed", &Launcher::launchSpeed, "Without a target: throws any character straight up.")
            .range(0, 1000),
        detailKey("falling_only", &Launcher::fallingOnly,
                  "If true, it launches only a character who lands on it from above."),
        detailKey("target", &Launcher::target, "Throws the whole party there instead.").is(Meaning::Point),
        detailKey("arc", &Launcher::arc, "The jump passes half of it above the straight line.").range(0),
        detailKey("time_scale", &Launcher::timeScale, "2 makes the jump twice as quick.").range(0.05, 100),
        detailKey("door", &Launcher::door, "The id of a door that the jump passes.").is(Meaning::Entity)};
    type.finish = [](EntityDefinition& entity, const Node&, const GameDefinition&, Reader& reader) {
        if (const Launcher& spring = *entity.as<Launcher>(); spring.door && !spring.target) {
            reader.diagnostics.error(spring.door.where, R"(a spring that passes a door needs a "target")");
        }
    };
    type.link = checkDoorOfSpring;
    type.phase = Phase::Launching;
    type.step = [](World& world, std::span<const EntityIndex>) { launchCharacters(world); };
    type.zone = Zone::Launch;
    type.enter = throwParty;
    type.drawStandIn = drawSpring;
    type.flourish = [](const Glimpse&) { return Flourish{.softness = 0.6}; };
    type.outline = Color::hex(0xffa14f);
    return type;
}

} // namespace diorama
