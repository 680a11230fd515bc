#include "world/types/toolkit.h"

namespace diorama {

EntityRules propType() {
    return {{.name = "prop",
             .help = "A thing: a sign, a chest, a crate.",
             .defaults = {.solid = true},
             .isPlainBox = true}};
}

} // namespace diorama
