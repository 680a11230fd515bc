#include "base/text.h"
#include "dialogue/key_tags.h"
#include "script/api/api.h"

#include <unordered_map>

namespace diorama {
namespace {

using lua::Call;

constexpr std::size_t mostItems = 10'000;
constexpr std::size_t longestText = 4096;
constexpr double furthest = 100'000;
constexpr Color ink = Color::hex(0x33261f);

struct Cutout {
    SpriteRef sprite;
    Color tint;
};

/// What scripts draw by name, made ready on first use.
struct Pictures {
    explicit Pictures(const GameFolder& folder) : assets(folder, diagnostics) {}

    Diagnostics diagnostics;
    Assets assets;
    /// Only ever searched, so its order cannot show.
    std::unordered_map<std::string, Cutout> byName;
};

Color colorOption(Call& call, const Options& options, std::string_view key, Color otherwise) {
    const std::optional<std::string_view> text = options.view(key);
    const std::optional<Color> color = text ? parseColor(*text) : otherwise;
    if (!color) {
        call.fail(inQuotes(*text) + R"( is not a colour; write "#rrggbb" or "#rrggbbaa")");
    }
    return *color;
}

Vec2 pairAt(Call& call, int first) {
    const double x = call.numberIn(first, -furthest, furthest);
    return {x, call.numberIn(first + 1, -furthest, furthest)};
}

Canvas::Box boxOf(Call& call) {
    const Options options(call, 5, {"color", "radius", "border", "border_color"});
    return {pairAt(call, 1),
            pairAt(call, 3),
            colorOption(call, options, "color", {}),
            options.number("radius", 0, furthest).value_or(0),
            options.number("border", 0, furthest).value_or(0),
            colorOption(call, options, "border_color", ink)};
}

Canvas::Text textOf(Call& call) {
    const Options options(call, 4, {"size", "color", "bold", "align", "width"});
    std::string text = call.type(1) == "string" ? call.text(1) : toText(call.value(1));
    if (text.size() > longestText) {
        call.fail("the text is over the limit of 4096 bytes");
    }
    if (text.contains('[')) {
        if (const auto read = dialogue::readKeyTags(text); !read) {
            call.fail(read.error());
        }
    }
    return {std::move(text),
            pairAt(call, 2),
            options.number("size", 1, 500).value_or(28),
            colorOption(call, options, "color", ink),
            options.boolean("bold").value_or(false),
            static_cast<double>(options.choice("align", spelled("left", "center", "right")).value_or(0)) / 2,
            options.number("width", 0, furthest).value_or(0)};
}

Cutout makeCutout(Call& call, const GameDefinition& game, Pictures& pictures, const std::string& name) {
    if (const auto found = game.characters.find(name); found != game.characters.end()) {
        const Character& character = found->second;
        return {character.sprite, character.sprite ? Color{} : character.color.value_or(Color::hex(0xe0805a))};
    }
    if (const auto item = game.items.find(name); item != game.items.end()) {
        return {fitted(item->second.icon, 1)};
    }
    if (!name.contains('.')) {
        failUnknown(call, "character or item", name, idsOf(game.characters));
    }
    SpriteRef sprite = fitted(pictures.assets.sprite(name, call.where()), 1);
    if (!sprite) {
        call.fail(pictures.diagnostics.all().back().message);
    }
    return {std::move(sprite)};
}

Canvas::Picture pictureOf(Call& call, const GameDefinition& game, Pictures& pictures) {
    const Options options(call, 4, {"clip", "time", "scale", "flip", "color"});
    const std::string name = call.text(1);
    auto known = pictures.byName.find(name);
    if (known == pictures.byName.end()) {
        known = pictures.byName.emplace(name, makeCutout(call, game, pictures, name)).first;
    }
    return {.sprite = known->second.sprite,
            .clip = std::string(options.view("clip").value_or("idle")),
            .seconds = options.number("time", 0, 1e9).value_or(0),
            .feet = pairAt(call, 2),
            .scale = options.number("scale", 0, 5000).value_or(100),
            .facesLeft = options.boolean("flip").value_or(false),
            .tint = colorOption(call, options, "color", known->second.tint)};
}

} // namespace

void bindDrawing(Scripts& scripts) {
    const auto add = [&scripts](Call& call, auto item) {
        if (scripts.state.canvas.items.size() == mostItems) {
            call.fail("drawing is over the limit of 10,000 things in one tick");
        }
        scripts.state.canvas.items.emplace_back(std::move(item));
    };
    const std::shared_ptr<const GameDefinition> game = scripts.world.game;
    scripts.define("draw.box", [add](Call& call) { add(call, boxOf(call)); });
    scripts.define("draw.text", [add](Call& call) { add(call, textOf(call)); });
    scripts.define("draw.sprite", [add, game, pictures = std::make_shared<Pictures>(game->folder)](Call& call) {
        add(call, pictureOf(call, *game, *pictures));
    });
}

} // namespace diorama
