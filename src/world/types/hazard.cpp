#include "world/types/toolkit.h"

namespace diorama {

EntityRules hazardType() {
    EntityRules type{{"hazard", "Returns the party to the respawn point.", {.size = {2, 2, 2}}}};
    type.isRegion = true;
    type.harms = true;
    type.outline = Color::hex(0xff6a5f);
    return type;
}

} // namespace diorama
