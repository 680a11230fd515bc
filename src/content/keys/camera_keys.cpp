#include "content/keys/tables.h"
#include "content/keys/values.h"

#include <fmt/core.h>

namespace diorama {
namespace {

void checkOrder(Reader& reader, const Node& table, std::string_view low, std::string_view high, bool isInOrder) {
    if (!isInOrder) {
        const Node* blamed = table.find(low) != nullptr ? table.find(low) : table.find(high);
        reader.diagnostics.error(blamed->where, fmt::format("{} is greater than {}; swap them", low, high));
    }
}

void checkLimits(Reader& reader, const Node& table, const std::optional<Vec3>& min, const std::optional<Vec3>& max) {
    checkOrder(reader, table, "limit_min", "limit_max", !min || !max || lowest(*min, *max) == *min);
}

} // namespace

const KeyTable& keysOf(Tag<CameraSettings>) {
    using T = CameraSettings;
    static const KeyTable table{
        "Map: camera",
        {key("mode", &T::mode, "A fixed view that follows, or one that the player turns."),
         key("heading", &T::heading, "Where it looks at first.").is(Meaning::Heading),
         key("pitch", &T::pitch, "Degrees down. Default: 10 on stage, `centered_pitch` in orbit.").range(-90, 90),
         key("field_of_view", &T::fieldOfView, "Vertical, in degrees.").range(1, 150),
         key("offset", &T::offset, "Stage: from the anchor to the eye, in the eye's frame (right, up, back)."),
         key("ease", &T::ease, "Stage: the share of the way to its target covered each tick.").range(0, 1),
         key("limit_min", &T::limitMin, "Stage: the anchor goes no lower on any axis."),
         key("limit_max", &T::limitMax, "Stage: the anchor goes no higher on any axis."),
         key("pivot_offset", &T::pivotOffset, "Orbit: from the leader's feet to the point that it circles."),
         key("distance", &T::distance, "Orbit: from that point to the eye.").range(tiny, 1000),
         key("min_distance", &T::minDistance, "Orbit: scenery slides the eye aside rather than push it nearer.")
             .range(0, 1000),
         key("pitch_min", &T::pitchMin, "Orbit: the lowest pitch.").range(-90, 90),
         key("pitch_max", &T::pitchMax, "Orbit: the highest pitch.").range(-90, 90),
         key("orbit_sensitivity", &T::orbitSensitivity, "Degrees a second at full stick; negative inverts."),
         key("orbit_acceleration", &T::orbitAcceleration, "Degrees a second gained each second.").range(0),
         key("orbit_friction", &T::orbitFriction, "How fast turning dies away, per second.").range(0),
         key("mouse_sensitivity", &T::mouseSensitivity, "Degrees for each pixel dragged; negative inverts.")
             .range(-100, 100),
         key("centered_delay", &T::centeredDelay, "Walking this long without camera input centres it.").range(0),
         key("centered_follow_rate", &T::centeredFollowRate, "The share of a small angle closed each second.").range(0),
         key("centered_max_follow_rate", &T::centeredMaxFollowRate, "That share grows with the angle, up to this.")
             .range(0),
         key("centered_acceleration", &T::centeredAcceleration, "Degrees a second that the swing gains each second.")
             .range(0),
         key("centered_max_yaw", &T::centeredMaxYaw, "Beyond this angle it does not swing.").range(0, 180),
         key("centered_pitch", &T::centeredPitch, "The pitch to which it returns.").range(-90, 90)}};
    return table;
}

const KeyTable& keysOf(Tag<CameraChange>) {
    using T = CameraChange;
    static const KeyTable table{"Entity: camera",
                                {key("mode", &T::mode, "Switches the camera."),
                                 key("offset", &T::offset, "As for the map's camera."),
                                 key("heading", &T::heading, "As for the map's camera.").is(Meaning::Heading),
                                 key("pitch", &T::pitch, "As for the map's camera.").range(-90, 90),
                                 key("ease", &T::ease, "As for the map's camera.").range(0, 1),
                                 key("limit_min", &T::limitMin, "As for the map's camera."),
                                 key("limit_max", &T::limitMax, "As for the map's camera.")}};
    return table;
}

void readValue(Reader& reader, const Key& key, const Node& node, CameraSettings& into) {
    reader.readTable(node, key.name, keysOf(Tag<CameraSettings>{}), &into);
    checkLimits(reader, node, into.limitMin, into.limitMax);
    checkOrder(reader, node, "pitch_min", "pitch_max", into.pitchMin <= into.pitchMax);
    if (node.find("min_distance") != nullptr) {
        checkOrder(reader, node, "min_distance", "distance", into.minDistance <= into.distance);
    }
}

void readValue(Reader& reader, const Key& key, const Node& node, CameraChange& into) {
    reader.readTable(node, key.name, keysOf(Tag<CameraChange>{}), &into);
    checkLimits(reader, node, into.limitMin, into.limitMax);
}

} // namespace diorama
