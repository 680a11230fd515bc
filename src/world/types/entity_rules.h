#pragma once

#include "content/entity_type.h"
#include "content/shapes.h"
#include "world/types/moment.h"
#include "world/world.h"

namespace diorama {

/// An entity as one frame sees it.
struct Glimpse {
    const Entity& entity;
    Moment moment;
    /// In turns. It keeps like things from moving in step.
    double phase = 0;
    /// 1 as it lands, throws someone or is hit; it then swings about 0, and soon rests there.
    double recoil = 0;
};

/// How an entity is shown apart from where the simulation has it, whatever its picture is.
struct Flourish {
    Vec3 offset;
    /// How far above its position it floats.
    double hover = 0;
    /// Degrees clockwise.
    double turn = 0;
    /// The share of its height that a model keeps.
    double height = 1;
    /// The share by which a recoil squashes it, if that is not the usual one.
    std::optional<double> softness;
    /// It is seen although it is away.
    bool lingers = false;
};

/// Takes the shapes of an entity that has no picture of its own. The entity's box is 1 by 1 by 1 here.
struct StandIn : Glimpse {
    std::function<void(Shape, const Transform&, Color)> place;
    std::function<void(Vec3 point, double size, Color)> glint;

    /// Adds a shape on the box's axis.
    void stack(Shape shape, double bottom, double top, double width, Color color) const {
        place(shape, Transform::placing(up * bottom, 0, {width, top - bottom, width}), color);
    }
    [[nodiscard]] Color colorOr(Color usual) const { return entity.definition->color.value_or(usual); }
};

/// Says what sets an entity off, for the solver.
struct Tripping {
    std::vector<Blow> blows;
    /// Holds the names of scripts' abilities.
    std::vector<std::string> abilities;
    /// It goes off again by itself, this many seconds after it was last set off.
    std::optional<double> lastsFor;
};

/// All that the engine knows of one type of entity. What a type leaves empty, it does not do.
struct EntityRules : EntityType {
    /// Sets up a new entity's state, from what is remembered of it.
    void (*start)(Entity& entity, const EntityMemory& memory) = nullptr;
    /// Runs once a tick in its `phase`, with the entities of every type that shares the function.
    void (*step)(World& world, std::span<const EntityIndex> entities) = nullptr;
    Phase phase = Phase::Deciding;

    /// It carries whoever stands on it. This runs before they move: they go along with any change of its position,
    /// and with whatever it puts into the entity's `haul`.
    void (*drive)(World& world, Entity& ground) = nullptr;
    /// Makes it fit to stand on, as the party is put back on it.
    void (*mend)(Entity& ground) = nullptr;

    /// It is a zone. `enter` runs when the leader comes into it, and again on each tick within until it returns true.
    std::optional<Zone> zone;
    bool (*enter)(World& world, EntityIndex index) = nullptr;
    /// It sends a leader who touches it back to the respawn point.
    bool harms = false;

    void (*hit)(World& world, EntityIndex index, Blow blow) = nullptr;
    /// A script has hit it with an ability of its own.
    void (*hitByScript)(World& world, EntityIndex index, const std::string& ability) = nullptr;
    /// It is a step of the story to set it off.
    Tripping (*tripping)(const EntityDefinition& definition) = nullptr;
    /// Blows are aimed at it: it neither stops the boomerang nor shields what is behind it.
    bool isTarget = false;
    /// The blow that takes it out of the way, and the one that makes it a block. The search tries both.
    std::optional<Blow> removedBy;
    std::optional<Blow> frozenBy;

    void (*drawStandIn)(const StandIn& standIn) = nullptr;
    Flourish (*flourish)(const Glimpse& glimpse) = nullptr;
    /// The colour in which the editor and the overlays outline it.
    Color outline = Color::hex(0xe3d4ff);

    [[nodiscard]] bool carries() const { return drive != nullptr; }
};

[[nodiscard]] inline const EntityRules& rulesOf(const EntityDefinition& definition) {
    static const EntityRules none;
    return definition.kind != nullptr ? static_cast<const EntityRules&>(*definition.kind) : none;
}

[[nodiscard]] inline const EntityRules& rulesOf(const Entity& entity) {
    return rulesOf(*entity.definition);
}

} // namespace diorama
