#include "world/locator.h"

#include "world/types/entity_rules.h"

namespace diorama {
namespace {

bool isHarmful(const Entity& entity) {
    return rulesOf(entity).harms;
}

bool isLauncher(const Entity& entity) {
    return entity.definition->as<Launcher>() != nullptr;
}

bool mayBeBlock(const Entity& entity) {
    return canBeBlock(*entity.definition);
}

bool isSolidFigure(const Entity& entity) {
    return entity.definition->solid && entity.isFigure();
}

MovingBounds housing(std::span<const Entity> entities, bool (*belongs)(const Entity&)) {
    std::vector<MovingBounds::Home> homes;
    for (std::uint32_t index = 0; index < entities.size(); ++index) {
        if (belongs(entities[index])) {
            homes.push_back({index, entities[index].position()});
        }
    }
    return MovingBounds(std::move(homes));
}

} // namespace

Locator::Locator(std::span<const Entity> entities)
    : solids(housing(entities, [](const Entity& entity) { return entity.collider.has_value(); })),
      figures(housing(entities, isSolidFigure)), dangers(housing(entities, isHarmful)),
      launchers(housing(entities, isLauncher)), blocks(housing(entities, mayBeBlock)) {
    for (EntityIndex index = 0; index < entities.size(); ++index) {
        follow(index, entities[index]);
    }
}

void Locator::follow(EntityIndex index, const Entity& entity) {
    const auto box = static_cast<std::uint32_t>(index);
    if (entity.collider) {
        solids.place(box, entity.collider->bounds);
    } else if (isSolidFigure(entity)) {
        figures.place(box, entity.body.capsule.bounds());
    }
    if (isHarmful(entity)) {
        dangers.place(box, roomyBoundsOf(entity));
    } else if (isLauncher(entity)) {
        launchers.place(box, roomyBoundsOf(entity));
    } else if (mayBeBlock(entity)) {
        blocks.place(box, roomyBoundsOf(entity));
    }
}

void Locator::forget(EntityIndex index) {
    for (MovingBounds* boxes : {&solids, &figures, &dangers, &launchers, &blocks}) {
        boxes->clear(static_cast<std::uint32_t>(index));
    }
}

Bounds roomyBoundsOf(const Entity& entity) {
    constexpr double touchingMargin = 0.25;
    const EntityDefinition& definition = *entity.definition;
    const double reach = length(flat(definition.boxOffset)) + length(flat(definition.size)) / 2;
    const Vec3 base = entity.position() + up * definition.boxOffset.y;
    const Bounds box = Bounds{base, base + up * definition.size.y}.grown({reach, 0, reach});
    return box.with(entity.body.capsule.bounds()).grown(touchingMargin);
}

} // namespace diorama
