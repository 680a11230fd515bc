#include "world/types/toolkit.h"

namespace diorama {

EntityRules markerType() {
    return {{.name = "marker", .help = "A named point.", .isRegion = true, .isPoint = true}};
}

} // namespace diorama
