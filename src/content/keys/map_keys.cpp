#include "base/text.h"
#include "content/keys/finish_keys.h"
#include "content/keys/placement_keys.h"
#include "content/keys/values.h"

namespace diorama {

void readValue(Reader& reader, const Key& key, const Node& node, Sky& into) {
    const auto* text = node.as<std::string>();
    const auto* list = node.as<Node::List>();
    // A mood starts with its map's sky.
    into.image = nullptr;
    if (list != nullptr && list->size() == 2) {
        readValue(reader, key, list->front(), into.zenith);
        readValue(reader, key, list->back(), into.horizon);
    } else if (text != nullptr && text->contains('.')) {
        readValue(reader, key, node, into.image);
    } else if (text != nullptr) {
        readValue(reader, key, node, into.zenith);
        into.horizon = into.zenith;
    } else {
        reader.mismatch(key.name, node, key.typeText(key.meaning));
    }
}

std::string typeText(Tag<Sky>, Meaning /*meaning*/) {
    return "a colour, a list of two, or the path of an image";
}

const KeyTable& keysOf(Tag<Light>) {
    static const KeyTable table{"Map: light",
                                {key("heading", &Light::heading, "Where the sun stands.").is(Meaning::Heading),
                                 key("elevation", &Light::elevation, "Degrees above the horizon.").range(-90, 90),
                                 key("color", &Light::color, "The sun's light."),
                                 key("ambient", &Light::ambient, "The light that reaches everything."),
                                 key("shadows", &Light::shadows, "Whether the sun casts any.")}};
    return table;
}

const KeyTable& keysOf(Tag<Fog>) {
    static const KeyTable table{
        "Map: fog",
        {key("color", &Fog::color, "Default: the sky's at the horizon."),
         key("start", &Fog::start, "Metres ahead of the eye at which it begins.").range(0),
         key("end", &Fog::end, "Metres ahead of the eye at which it hides everything.").range(tiny)}};
    return table;
}

const KeyTable& keysOf(Tag<MapMood>) {
    static const KeyTable table{
        "Map: [[mood]]",
        {key("when", &MapMood::when, "The last mood whose condition holds is shown.").required(),
         key<MapMood>("sky", &MapMood::sky, "Default: the map's."),
         key<MapMood>("light", &MapMood::light, "What it leaves out is the map's."),
         key<MapMood>("fog", &MapMood::fog, "What it leaves out is the map's."),
         key<MapMood>("stars", &MapMood::stars, "Stays the map's unless given."),
         key<MapMood>("ink", &MapMood::ink, "Stays the map's unless given.")}};
    return table;
}

const KeyTable& keysOf(Tag<Inside>) {
    static const KeyTable table{
        "Map: [[inside]]",
        {key("id", &Inside::id, "Unique among the map's insides.").required(),
         key("door_sound", &Inside::doorSound, R"("stretch", "slide", "twist", or the prefix of a game's own sounds.)"),
         key("hidden", &Inside::hidden, "It is neither shown nor solid from the outside."),
         key("outside_solid", &Inside::outsideSolid, "Whether outside scenery still blocks a player who is in it."),
         key("position", &Inside::position, "For `center_on_inside`. Default: the centre of its scenery.")
             .is(Meaning::Point)}};
    return table;
}

const KeyTable& keysOf(Tag<Silence>) {
    static const KeyTable table{
        "Map: [[silence]]",
        {key("code", &Silence::code, R"(The finding's code, such as "trap".)").required(),
         key("id", &Silence::id, "The entity or inside that it is about. Default: any."),
         key("reason", &Silence::reason, "Why it is no fault, for whoever reads the map next.").required()}};
    return table;
}

const KeyTable& keysOf(Tag<SceneryPlacement>) {
    using T = SceneryPlacement;
    static const KeyTable table{
        "Map: [[scenery]]",
        {key("shape", &T::shape, "A ramp rises towards its heading."),
         key("model", &T::model, "The path of a glTF 2.0 file, in place of a shape."),
         key("sprite", &T::sprite, "A flat, upright picture, in place of a shape. By default it is not solid."),
         key("position", &T::position, "The centre of a shape's base, or a model's origin."),
         key("heading", &T::heading, "Turns it clockwise, seen from above.").is(Meaning::Heading),
         key("rotation", &T::rotation,
             "Degrees about x, then y, then z, before `heading`. Each is anticlockwise, seen from the axis's tip."),
         key("size", &T::size, "Of a shape. A sprite also takes its height alone, or its width and height.")
             .range(tiny, 2 * limits::coordinate),
         key("scale", &T::scale, "Negative mirrors.").is(Meaning::Scale),
         key("hide", &T::hide, "Nodes of its model that are not drawn, with all that they hold. They still block.")}};
    return table;
}

const KeyTable& keysOf(Tag<SceneryTraits>) {
    using T = SceneryTraits;
    static const KeyTable table = withFinishKeys<T>(
        {"Map: [[scenery]], and a model's nodes",
         {key("color", &T::color, "A shape's colour; on a model or a texture, a tint."),
          key("texture", &T::texture, "Tiled over it."),
          key("texture_size", &T::textureSize, "Metres covered by one tile.").range(tiny),
          key("inside", &T::place, "Where it belongs. Default: the outside."),
          key("solid", &T::solid, "Whether it blocks."), key("visible", &T::visible, "Whether it is drawn."),
          key("collision", &T::collision, "A model's own triangles, or the box around them."),
          key("blocks_camera", &T::blocksCamera, "Default: if it is solid. What is not drawn never does."),
          key("see_through", &T::seeThrough, "It turns translucent while it hides the leader."),
          key("fade", &T::fade, "What outside scenery does while the player is in an inside."),
          key("diggable", &T::diggable, "Whether the party can tunnel into it."),
          key("dig_under", &T::isPassedUnder, "Whether a digging party passes under it."),
          key("when", &T::when, "It exists only while this holds.")}});
    return table;
}

namespace {

/// The atmosphere's keys stand at the top of a map's file.
template <class Value>
Key atmosphereKey(std::string_view name, Value Atmosphere::* member, std::string_view help) {
    Key made = key(name, member, help);
    made.read = [read = made.read](Reader& reader, const Key& self, const Node& node, void* map) {
        read(reader, self, node, &static_cast<MapDefinition*>(map)->atmosphere);
    };
    return made;
}

} // namespace

const KeyTable& keysOf(Tag<MapDefinition>) {
    using T = MapDefinition;
    static const KeyTable table{
        "Map",
        {key("name", &T::name, "Shown to players as they arrive, and in the list of saves. Default: none."),
         key("area", &T::area, "The area that it is part of.").is(Meaning::Area),
         key("music", &T::music, "Default: silence.").is(Meaning::Music),
         atmosphereKey("sky", &Atmosphere::sky, "Two colours run from overhead to the horizon."),
         atmosphereKey("light", &Atmosphere::light, "The sun."),
         atmosphereKey("fog", &Atmosphere::fog, "Default: none."),
         atmosphereKey("stars", &Atmosphere::stars, "Draws stars in the sky."),
         atmosphereKey("ink", &Atmosphere::ink, "The colour of outlines. A transparent one draws none."),
         loaderKey("mood", "a list, each a table", "Other skies and lights, each with its condition.",
                   &keysOf(Tag<MapMood>{})),
         key("transition", &T::transition, "How the screen goes to black and back for travel and respawning."),
         key("kill_y", &T::killY, "Below this height the party returns to the respawn point."),
         key("allowed_followers", &T::allowedFollowers, "The guests that it admits. Default: none."),
         key("follower_y_limit", &T::followerYLimit,
             "Further than this above or below the one ahead, a follower teleports.")
             .range(0),
         key("close_follow", &T::closeFollow, "In stealth mode, party members follow at half the distance."),
         key("tie_inside_doors", &T::tieInsideDoors, "Leaving by any door restores the camera from before entering."),
         key("hide_insides", &T::hideInsides, "Every inside is `hidden`."),
         key("center_on_inside", &T::centerOnInside, "In an inside, the camera looks at its `position`."),
         key("fade_speed", &T::fadeSpeed, "The share of its fade that the outside covers each tick.").range(tiny, 1),
         key("outside_fade", &T::outsideFade, "False keeps the outside lit while the player is in an inside."),
         key("show_vision", &T::showVision, "Draws what each guard can see on the ground."),
         key("on_enter", &T::onEnter, "An event that starts on arriving."),
         key("data", &T::data, "For scripts."),
         key("camera", &T::camera, "The camera."),
         key("silence", &T::silences, "Findings that `diorama check` is not to report."),
         loaderKey("inside", "a list, each a table", "Its interiors.", &keysOf(Tag<Inside>{})),
         loaderKey("scenery", "a list, each a table", "Its shapes and models.", &keysOf(Tag<SceneryPlacement>{})),
         loaderKey("tiles", "a list, each a table", "Its layers of pieces on a grid.", &keysOf(Tag<TileLayer>{})),
         loaderKey("prefab", "a list, each a table", "Other files that it places whole.",
                   &keysOf(Tag<PrefabPlacement>{})),
         loaderKey("entity", "a list, each a table", "Everything else on it.")}};
    return table;
}

} // namespace diorama
