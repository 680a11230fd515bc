#include "world/types/toolkit.h"

namespace diorama {

EntityRules propType() {
    EntityRules type{{.name = "prop",
                      .help = "A thing: a sign, a chest, a crate.",
                      .defaults = {.solid = true},
                      .isPlainBox = true}};
    type.keys.keys = {key("pushable", &EntityDefinition::pushable,
                          "If true, the leader can push it square to its sides. It falls, and it presses plates.")};
    return type;
}

} // namespace diorama
