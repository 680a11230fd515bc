#include "world/types/toolkit.h"

namespace diorama {

EntityRules lightType() {
    EntityRules type{{"light", "Lights what is near its position.", {.details = Lamp{}}}};
    type.isPoint = true;
    type.keys.keys = {
        detailKey("range", &Lamp::range, "The distance at which its light ends.").range(0, 1000),
        detailKey("intensity", &Lamp::intensity, "1 lights what is close about as the sun does.").range(0, 10),
        detailKey("flicker", &Lamp::flicker, "The share of its light that comes and goes.").range(0, 1),
        detailKey("halo", &Lamp::halo, "The radius of the glow in the air round it.").range(0, 100)};
    type.finish = [](EntityDefinition& entity, const Node&, const GameDefinition&, Reader&) {
        entity.details.edit<Lamp>().color = entity.color.value_or(Lamp{}.color);
    };
    type.outline = Color::hex(0xfff2b0);
    return type;
}

} // namespace diorama
