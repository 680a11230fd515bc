#include "content/keys/tables.h"
#include "content/keys/values.h"

namespace diorama {

const KeyTable& keysOf(Tag<TitleScreen>) {
    static const KeyTable table{
        "game.toml: title_screen",
        {key("logo", &TitleScreen::logo, "Shown in place of the title."),
         key("music", &TitleScreen::music, "Default: that of the first map.").is(Meaning::Music)}};
    return table;
}

const KeyTable& keysOf(Tag<StartPoint>) {
    static const KeyTable table{
        "game.toml: start",
        {key("map", &StartPoint::map, "Default: the first map in alphabetical order.").is(Meaning::Map),
         key("spawn", &StartPoint::spawn, "Default: the map's first.")}};
    return table;
}

/// Only the scripts, which are loaded later, can tell whether there is such an ability.
void readValue(Reader& reader, const Key& key, const Node& node, AbilityName& into) {
    readValue(reader, Key{.name = key.name, .isRequired = true}, node, static_cast<Reference&>(into));
}

std::string typeText(Tag<AbilityName>, Meaning /*meaning*/) {
    return choicesText(namesOf(Ability{})) + std::string(orScriptsOwn);
}

const KeyTable& keysOf(Tag<OwnAction>) {
    static const KeyTable table{
        "game.toml: actions.ID",
        {key("name", &OwnAction::name, "Shown in the hints and the settings. Default: the id."),
         key("keys", &OwnAction::keys, "Its keys and buttons, which the engine's actions then lose."),
         key("hint", &OwnAction::hint, "Whether it is listed with the leader's abilities.")}};
    return table;
}

const KeyTable& keysOf(Tag<AbilitySlot>) {
    static const KeyTable table{"game.toml: characters.ID.abilities",
                                {key("name", &AbilitySlot::name, "Which ability.").required(),
                                 key("label", &AbilitySlot::label, "Shown in the hints. Default: from its name."),
                                 key("when", &AbilitySlot::when, "It works only while this holds.")}};
    return table;
}

void readValue(Reader& reader, const Key& key, const Node& node, AbilitySlot& into) {
    if (node.as<Node::Table>() != nullptr) {
        reader.readTable(node, "ability", keysOf(Tag<AbilitySlot>{}), &into);
    } else {
        readValue(reader, Key{.name = "ability", .help = key.help}, node, into.name);
    }
}

const KeyTable& keysOf(Tag<Character>) {
    using T = Character;
    static const KeyTable table{
        "game.toml: characters.ID",
        {key("name", &T::name, "Shown to players. Default: the id."),
         key("sprite", &T::sprite, "An image, a sheet description or Aseprite's JSON. Default: a plain cut-out."),
         key<T>("model", &T::model, "The path of a glTF file, shown on maps in place of the sprite. Its front is +Z."),
         key<T>("scale", &T::scale, "Of its model.").is(Meaning::Scale),
         key<T>("clips", &T::clips, "The model's animation for each clip. Default: the one of that name, in any case."),
         key<T>("hide", &T::hide, "Nodes of its model that are not drawn, with all that they hold."),
         key("color", &T::color, "Of the plain cut-out, which otherwise has one of its own. On a model, a tint."),
         key("radius", &T::radius, "Of its capsule.").range(0.05, 50),
         key("height", &T::height, "Of its capsule; twice the radius if that is more.").range(0.1, 100),
         key("follow_limit", &T::followLimit, "Further than this from the one ahead, it teleports there.").range(0),
         key("abilities", &T::abilities, "Up to two, for `ability` and `ability2`; each may be just its name."),
         key("portraits", &T::portraits, "Shown beside its lines: the one that a line's tag names, or else `default`."),
         key("data", &T::data, "For scripts.")}};
    return table;
}

const KeyTable& keysOf(Tag<Companion>) {
    static const KeyTable table{
        "game.toml: [[companions]]",
        {key("character", &Companion::character, "Who comes along.").is(Meaning::Character).required(),
         key("when", &Companion::when, "It is on every map while this holds.")}};
    return table;
}

const KeyTable& keysOf(Tag<Item>) {
    static const KeyTable table{"game.toml: items.ID",
                                {key("name", &Item::name, "Shown to players. Default: the id."),
                                 key("icon", &Item::icon, "Shown in the menu, and on the map for a pickup."),
                                 key("description", &Item::description, "Shown in the menu."),
                                 key("data", &Item::data, "For scripts.")}};
    return table;
}

const KeyTable& keysOf(Tag<Music>) {
    static const KeyTable table{
        "game.toml: music.ID",
        {key("file", &Music::file, "Ogg Vorbis, WAV, FLAC or MP3.").is(Meaning::File).required(),
         key("name", &Music::name, "Shown by the jukebox. Default: the id."),
         key("ambient", &Music::ambient, "Keeps it off the list of heard tracks."),
         key("loop_start", &Music::loopStart,
             "Seconds into the file to which it loops back from its end. Without this key, the file's own loop points "
             "are used.")
             .range(0)}};
    return table;
}

const KeyTable& keysOf(Tag<Area>) {
    static const KeyTable table{
        "game.toml: areas.ID",
        {key("stealth", &Area::stealth, "How arriving on one of its maps sets stealth mode."),
         key("except", &Area::except, R"(Maps on which `stealth = "on"` turns it off instead.)").is(Meaning::Map),
         key("allowed_followers", &Area::allowedFollowers, "Guests admitted on all its maps."),
         key("outside_fade", &Area::outsideFade, "False keeps the outside lit on all its maps.")}};
    return table;
}

const KeyTable& keysOf(Tag<MovementSettings>) {
    using T = MovementSettings;
    static const KeyTable table{
        "game.toml: movement",
        {key("walk_speed", &T::walkSpeed, "The player's.").range(0.1, 1000),
         key("npc_speed", &T::npcSpeed, "For characters that have no `speed`.").range(0.1, 1000),
         key("gravity", &T::gravity, "In m/s².").range(0.1, 1000),
         key("max_fall_speed", &T::maxFallSpeed, "No fall is faster.").range(0.1, 1000),
         key("jump_speed", &T::jumpSpeed, "A jump peaks at its square over twice the gravity.").range(0, 1000),
         key("start_time", &T::startTime, "From rest to full speed.").range(0, 10),
         key("stop_time", &T::stopTime, "From full speed to rest.").range(0, 10),
         key("step_height", &T::stepHeight, "The highest ledge that is walked up.").range(0, 5),
         key("max_slope", &T::maxSlope, "The steepest ground, in degrees.").range(5, 85),
         key("coyote_time", &T::coyoteTime, "A jump still works this long after leaving a ledge.").range(0, 10),
         key("jump_buffer", &T::jumpBuffer, "A jump pressed this long before landing is kept.").range(0, 10)}};
    return table;
}

const KeyTable& keysOf(Tag<FontFiles>) {
    using T = FontFiles;
    static const KeyTable table{
        "game.toml: fonts",
        {key("regular", &T::regular, "A TrueType or OpenType file. Default: Comic Neue.").is(Meaning::File),
         key("bold", &T::bold, "Default: made from the regular one.").is(Meaning::File),
         key("italic", &T::italic, "Default: made from the regular one.").is(Meaning::File),
         key("fallbacks", &T::fallbacks, "Tried for other scripts, before the system's fonts.").is(Meaning::File)}};
    return table;
}

const KeyTable& keysOf(Tag<PackSettings>) {
    static const KeyTable table{
        "game.toml: pack",
        {key("icon", &PackSettings::icon, "A square picture for the window, and for the page's tab in a browser."),
         key("include", &PackSettings::include,
             "Patterns such as `extras/**` of further files to ship. Nothing in `sources/` ships otherwise."),
         key("exclude", &PackSettings::exclude, "Patterns of files that never ship.")}};
    return table;
}

const KeyTable& keysOf(Tag<InputBindings>) {
    static const KeyTable table = [] {
        KeyTable made{"game.toml: input", {}};
        for (const std::string_view action : actionNames) {
            Key bindings = loaderKey(action, "a list of keys and buttons", "Replaces the engine's.");
            bindings.read = [action](Reader& reader, const Key& self, const Node& node, void* object) {
                readValue(reader, self, node, (*static_cast<InputBindings*>(object))[std::string(action)]);
            };
            made.keys.push_back(std::move(bindings));
        }
        return made;
    }();
    return table;
}

const KeyTable& keysOf(Tag<GameDefinition>) {
    using T = GameDefinition;
    static const KeyTable table{
        "game.toml",
        {key("format", &T::format, "The version of these formats that the game is written in.").range(1),
         key("title", &T::title, "Default: the folder's name."),
         key("id", &T::id, "Names the folder of saves; `diorama new` makes a unique one. Default: from the title."),
         key("version", &T::version, "The game's own, stored in saves.").range(0, 2e9),
         key("languages", &T::languages, "The first is the one that the files are written in."),
         key("title_screen", &T::titleScreen, "What the game opens with, over a view of its first map."),
         key("start", &T::start, "Where a new game begins."),
         key("goal", &T::goal, "The game is finished once this holds. `diorama solve` looks for ways to it."),
         key("vouched", &T::vouched, "Playtests that play a stretch for `diorama solve`, which then assumes it."),
         loaderKey("kits", "a list of names", "Kits, whose scripts run before the game's own. Each adds a table."),
         key("party", &T::party, "The first leads. Default: one plain cut-out.").is(Meaning::Character),
         key("followers", &T::followers, "Guests at the start.").is(Meaning::Character),
         loaderKey("flags", "a table", "Every flag with its first value: true or false, a number or text."),
         key("characters", &T::characters, "Everyone who can lead or follow, and any whom maps share."),
         key("companions", &T::companions, "Followers who come on every map."),
         key("items", &T::items, "What the inventory can hold."),
         key("music", &T::music, "The game's tracks."),
         key("sounds", &T::sounds, "New sounds, and replacements for the engine's.").is(Meaning::File),
         key("areas", &T::areas, "Groups of maps."),
         key("movement", &T::movement, "How characters move."),
         key("map_defaults", &T::mapDefaults, "Any keys of a map, for every map that does not give them."),
         key("templates", &T::templates, "Keys of an entity, which it takes with `template`."),
         key("theme", &T::theme, "How dialogue, menus and notices look."),
         key("fonts", &T::fonts, "The game's own fonts."),
         key("pack", &T::pack, "Which files `diorama pack` ships, besides those that the game uses."),
         key("actions", &T::ownActions, "The game's own, for scripts: at most 20."),
         key("input", &T::input, "The default bindings.")}};
    return table;
}

} // namespace diorama
