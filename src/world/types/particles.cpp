#include "world/types/toolkit.h"

namespace diorama {

EntityRules particlesType() {
    EntityRules type{{"particles", "Small things that appear in its box, and are only seen.", {.details = Emitter{}}}};
    type.isRegion = true;
    type.keys.keys = {
        detailKey("kind", &Emitter::kind, "What they are, and how they move.").required(),
        detailKey("rate", &Emitter::rate, "How many appear each second.").range(0, 1000),
        detailKey("wind", &Emitter::wind, "A velocity that is added to their own.").range(-100, 100),
        detailKey("particle_scale", &Emitter::particleScale, "2 makes each twice as large.").range(0.01, 100)};
    return type;
}

} // namespace diorama
