#include "dialogue/key_tags.h"
#include "script/api/drawing.h"

namespace diorama {
namespace {

using lua::Call;

Color colorOption(Call& call, const DrawingKit& kit, const Options& options, std::string_view key, Color otherwise) {
    const std::optional<std::string_view> text = options.view(key);
    return text ? kit.color(call, *text) : otherwise;
}

Vec2 pairAt(Call& call, int first) {
    const double x = call.numberIn(first, -furthestDrawn, furthestDrawn);
    return {x, call.numberIn(first + 1, -furthestDrawn, furthestDrawn)};
}

Canvas::Box boxOf(Call& call, const DrawingKit& kit) {
    const Options options(call, 5, {"color", "radius", "border", "border_color"});
    return {pairAt(call, 1),
            pairAt(call, 3),
            colorOption(call, kit, options, "color", {}),
            options.number("radius", 0, furthestDrawn).value_or(0),
            options.number("border", 0, furthestDrawn).value_or(0),
            colorOption(call, kit, options, "border_color", kit.ink())};
}

Canvas::Text textOf(Call& call, const DrawingKit& kit, const ActionList& actions) {
    const Options options(call, 4, {"size", "color", "bold", "align", "width"});
    std::string text = call.type(1) == "string" ? call.text(1) : toText(call.value(1));
    requireShort(call, text);
    if (text.contains('[')) {
        if (const auto read = dialogue::readKeyTags(text, actions); !read) {
            call.fail(read.error());
        }
    }
    return {std::move(text),
            pairAt(call, 2),
            options.number("size", 1, 500).value_or(28),
            colorOption(call, kit, options, "color", kit.ink()),
            options.boolean("bold").value_or(false),
            static_cast<double>(options.choice("align", spelled("left", "center", "right")).value_or(0)) / 2,
            options.number("width", 0, furthestDrawn).value_or(0)};
}

Canvas::Picture pictureOf(Call& call, DrawingKit& kit) {
    const Options options(call, 4, {"clip", "time", "scale", "flip", "color"});
    const DrawingKit::Figure& figure = kit.figure(call, call.text(1));
    return {.sprite = figure.sprite,
            .clip = std::string(options.view("clip").value_or("idle")),
            .seconds = options.number("time", 0, 1e9).value_or(0),
            .feet = pairAt(call, 2),
            .scale = options.number("scale", 0, 5000).value_or(100),
            .facesLeft = options.boolean("flip").value_or(false),
            .tint = colorOption(call, kit, options, "color", figure.tint)};
}

Canvas::Fill fillOf(Call& call, DrawingKit& kit) {
    const std::string name = call.text(1);
    return name.contains('.') ? Canvas::Fill{kit.figure(call, name).sprite} : Canvas::Fill{{}, kit.color(call, name)};
}

} // namespace

void bindDrawing(Scripts& scripts) {
    const auto define = [&scripts, kit = std::make_shared<DrawingKit>(scripts)](std::string_view name, auto read) {
        scripts.define(name, [&canvas = scripts.state.canvas, kit, read](Call& call) {
            requireRoom(call, canvas);
            canvas.items.emplace_back(read(call, *kit));
        });
    };
    define("draw.box", boxOf);
    define("draw.text",
           [&scripts](Call& call, DrawingKit& kit) { return textOf(call, kit, scripts.world.game->actions); });
    define("draw.sprite", pictureOf);
    define("draw.fill", fillOf);
    define("draw.flash",
           [](Call& call, DrawingKit& kit) { return Canvas::Fill{{}, kit.color(call, call.view(1)), true}; });
    define("draw.panel", [](Call& call, DrawingKit&) { return Canvas::Panel{pairAt(call, 1), pairAt(call, 3)}; });
    define("draw.curtains", [](Call&, DrawingKit&) { return Canvas::Curtains{}; });
    define("draw.shake", [](Call& call, DrawingKit&) { return Canvas::Shake{pairAt(call, 1)}; });
    define("draw.group", [&scripts](Call& call, DrawingKit& kit) { return readGroup(call, scripts, kit); });
}

} // namespace diorama
