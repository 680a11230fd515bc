// A test or a benchmark that links this file can draw SVGs, in its own process.
#include "render/images/decode.h"
#include "svg/rasterize.h"

namespace {

[[maybe_unused]] const bool drawsSvgs = (diorama::useSvgRasterizer(diorama::svg::rasterize), true);

} // namespace
