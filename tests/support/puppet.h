#pragma once

#include <string>

namespace diorama {

struct PuppetSize {
    int joints = 2;
    /// Bands of triangles from its foot to its top, and pairs of triangles in each.
    int bands = 8;
    int sides = 8;
};

/// The .glb of a white, skinned column, 2 m high and 0.5 m wide. Its joints are evenly spaced from its foot up. The
/// node "Body" holds the column; "Sword" holds a triangle and sits on its top; "Flame" is a lamp at the sword's root.
///
/// Each animation takes a second. "Idle" stands still, "Walking" and "Rig|Jump" sway, "Bow" bends the joints above the
/// first by a quarter turn in all towards +X, and "Swell" is a morph to three times the width.
[[nodiscard]] std::string puppetGlb(PuppetSize size = {});

} // namespace diorama
