#include "content/gltf/lamps.h"

#include "content/srgb.h"

#include <algorithm>

namespace diorama::gltf {
namespace {

/// Our lights are not physical, so power buys reach: Blender's 10, 100 and 1,000 watts give 4, 7 and 13 metres.
double rangeOf(double candela) {
    return std::max(0.85 * std::sqrt(std::sqrt(std::max(candela, 0.0))), 2.0);
}

} // namespace

std::optional<Lamp> readLamp(Document& document, const JsonValue& node, const JsonValue& holder) {
    const JsonValue& reference = node["extensions"]["KHR_lights_punctual"]["light"];
    if (!reference) {
        return std::nullopt;
    }
    const auto lights = document.root()["extensions"]["KHR_lights_punctual"]["lights"].items();
    if (reference.whole() >= lights.size()) {
        reference.fail("there is no such light");
    }
    const JsonValue& light = lights[reference.whole()];
    if (light["type"].text() == "directional") {
        document.warn(R"(its sun is left out; use the map's "light")");
        return std::nullopt;
    }

    const auto property = [&](std::string_view name, double value, double most) {
        for (const JsonValue* owner : {&light, &holder}) {
            value = (*owner)["extras"].isObject() ? (*owner)["extras"][name].number(value) : value;
        }
        return std::clamp(value, 0.0, most);
    };
    const auto [red, green, blue] = light["color"].numbers<3>({1, 1, 1});
    const Lamp plain;
    return Lamp{.color = {toSrgb(red), toSrgb(green), toSrgb(blue)},
                .range = property("range", light["range"].number(rangeOf(light["intensity"].number(1))), 1000),
                .intensity = property("intensity", plain.intensity, 10),
                .flicker = property("flicker", plain.flicker, 1),
                .halo = property("halo", plain.halo, 100)};
}

} // namespace diorama::gltf
