#pragma once

#include "base/game_folder.h"
#include "base/input.h"
#include "content/look.h"
#include "content/node.h"
#include "content/theme.h"
#include "content/vocabulary.h"
#include "physics/body.h"

#include <functional>
#include <map>
#include <memory>
#include <span>

namespace diorama {

template <class T>
using ById = std::map<std::string, T, std::less<>>;
using SpriteRef = std::shared_ptr<const Sprite>;

enum class Ability { Throw, Strike, Freeze, Dash, Dig, Fly, Scripted };
constexpr auto namesOf(Ability) {
    return spelled("throw", "strike", "freeze", "dash", "dig", "fly");
}

/// What something can be hit or pressed by.
enum class Blow { Throw, Strike, Freeze, Dash, Touch, Ice, Block };
constexpr auto namesOf(Blow) {
    return spelled("throw", "strike", "freeze", "dash", "touch", "ice", "block");
}

/// The name of one of the engine's abilities, or of one that a script defines.
struct AbilityName : Reference {};

struct AbilitySlot {
    AbilityName name;
    std::string label;
    Condition when;
};

/// An action that a game adds to the engine's.
struct OwnAction {
    std::string name;
    std::vector<std::string> keys;
    bool hint = true;
    /// They follow from its id and its file.
    Action action{};
    SourceLocation where;
};

/// The keys that dress a character or an entity in a model.
struct ModelKeys {
    Reference model;
    Vec3 scale{1, 1, 1};
    ById<Reference> clips;
    std::vector<Reference> hide;
};

struct Character : ModelKeys {
    std::string name;
    SpriteRef sprite;
    /// Made from its `ModelKeys`. On a map it takes the place of the sprite.
    std::optional<Look> look;
    std::optional<Color> color;
    double radius = 0.5;
    double height = 2;
    double followLimit = 4.47;
    std::vector<AbilitySlot> abilities;
    ById<SpriteRef> portraits;
    Value data;
};

struct Companion {
    std::string character;
    Condition when;
};

struct Item {
    std::string name;
    SpriteRef icon;
    std::string description;
    Value data;
};

struct Music {
    std::string file;
    bool ambient = false;
    std::optional<double> loopStart;
    std::string name;
};

enum class AreaStealth { Keep, On, Map };
constexpr auto namesOf(AreaStealth) {
    return spelled("keep", "on", "map");
}

struct Area {
    AreaStealth stealth = AreaStealth::Keep;
    std::vector<std::string> except;
    Admission allowedFollowers;
    bool outsideFade = true;
};

struct FontFiles {
    std::string regular;
    std::string bold;
    std::string italic;
    std::vector<std::string> fallbacks;
};

/// Patterns of paths, which overrule what the packer works out.
struct PackSettings {
    ImageRef icon;
    std::vector<std::string> include;
    std::vector<std::string> exclude;
};

struct TitleScreen {
    ImageRef logo;
    std::string music;
};

struct StartPoint {
    std::string map;
    Reference spawn;
};

struct Kit;
using Kits = std::vector<std::shared_ptr<const Kit>>;

/// What stands in the kits' tables of game.toml for the tools to check or to translate.
struct KitMentions {
    std::vector<Reference> texts;
    std::vector<Reference> events;
    std::vector<Condition> conditions;
};

struct EntityType;
using EntityTypes = std::span<const std::reference_wrapper<const EntityType>>;

/// What `game.toml` says, validated. Each field is explained in its key table.
struct GameDefinition {
    /// The newest `format` that this engine reads.
    static constexpr int newestFormat = 1;

    int format = newestFormat;
    std::string title;
    std::string id;
    int version = 1;
    std::vector<std::string> languages{"en"};
    TitleScreen titleScreen;
    StartPoint start;
    Condition goal;
    std::vector<Reference> vouched;
    std::vector<std::string> party;
    std::vector<std::string> followers;
    /// By whole dotted name.
    ById<Value> flags;
    ById<Character> characters;
    std::vector<Companion> companions;
    ById<Item> items;
    ById<Music> music;
    ById<std::string> sounds;
    ById<Area> areas;
    MovementSettings movement;
    FontFiles fonts;
    Theme theme;
    PackSettings pack;
    ById<OwnAction> ownActions;
    ActionList actions;
    /// Has the keys of its own actions too.
    InputBindings input;
    /// Where `[input]` is: only the window knows which keys exist.
    SourceLocation inputWhere;
    /// Kept as written, since their points and insides mean something only on a map.
    Node mapDefaults;
    ById<Node> templates;

    Kits kits;
    /// Holds each kit's table, with its defaults filled in.
    ById<Value> kitValues;
    /// Holds the ids in each of the kits' tables by id, under a name such as "KIT.KEY".
    ById<std::vector<std::string>> kitIds;
    KitMentions kitMentions;

    GameFolder folder{{}};
    std::vector<std::string> mapIds;
    /// Those that its maps may use.
    EntityTypes entityTypes;
};

/// The id of a game that gives none: "Zoë's Game" becomes "zoë-s-game".
[[nodiscard]] std::string idFromTitle(std::string_view title);

/// Reads `game.toml` and the sprites and models that it names, but no map. Null if it reported an error. `loadGame`, in
/// the layer above, calls this with the engine's own types.
[[nodiscard]] std::shared_ptr<const GameDefinition> loadGameWith(EntityTypes types, const GameFolder& folder,
                                                                 Diagnostics& diagnostics);

} // namespace diorama
