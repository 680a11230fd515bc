#pragma once

#include "content/model.h"

namespace diorama {

/// Tells where a blended material is solid, so that a wall is inked and the clear rim of a leaf's card is not.
class Solidity {
public:
    /// Along the side of a triangle that starts at `corner`, which is a place in the primitive's indices.
    [[nodiscard]] bool isSolidAlong(const Primitive& primitive, std::size_t corner);

private:
    struct Mask {
        int width = 0;
        int height = 0;
        std::vector<bool> isSolid;
    };

    [[nodiscard]] const Mask& maskOf(const ImageRef& texture);

    std::map<ImageRef, Mask> masks_;
};

} // namespace diorama
