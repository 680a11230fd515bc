#pragma once

#include "content/keys/values.h"
#include "content/look.h"

namespace diorama {

constexpr auto namesOf(TextureFilter) {
    return spelled("linear", "nearest");
}

/// Adds the keys that scenery and entities share. `T` is a `Finish` with an `animation`.
template <class T>
KeyTable withFinishKeys(KeyTable table) {
    table.keys.insert(
        table.keys.end(),
        {key<T>("outline", &Finish::outline, "Whether its edges are inked."),
         key<T>("shadow", &Finish::shadow, "Whether it casts a shadow."),
         key<T>("glow", &Finish::glow, "It shows its own colours, whatever the light and the fog."),
         key<T>("filter", &Finish::filter,
                R"("nearest" keeps pixel art sharp. Default: what its model or sprite says, or else "linear".)"),
         key<T>("sway", &Finish::sway, "Metres that the top of each mesh moves in the wind. Negative moves the bottom.")
             .range(-10, 10),
         key<T>("flow", &Finish::flow, "Repeats a second by which its texture slides.").range(-100, 100),
         key("animation", &T::animation, "One of its model's, which loops.")});
    return table;
}

} // namespace diorama
