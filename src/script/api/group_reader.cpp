#include "base/text.h"
#include "dialogue/key_tags.h"
#include "script/api/drawing.h"
#include "world/party/members.h"
#include "world/shaping.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace diorama {
namespace {

/// The table of one part of a group. It notes which keys are asked for, so that any other can be refused.
class PartTable {
public:
    PartTable(lua::Call& call, const lua::Ref& table) : call_(call) {
        constexpr std::size_t mostEntries = 10'000;
        std::optional<lua::Entries> entries = table.entries(mostEntries);
        if (!entries) {
            call.fail("drawing is over the limit of 10,000 things in one tick");
        }
        constexpr std::size_t mostAsked = 32;
        asked_.reserve(mostAsked);
        named_.reserve(entries->size());
        for (auto& [key, value] : *entries) {
            if (key.plain() != nullptr && key.plain()->as<std::int64_t>() != nullptr) {
                listed.push_back(std::move(value));
            } else {
                named_.emplace_back(key.plain() != nullptr ? toText(*key.plain()) : "?", std::move(value));
            }
        }
    }

    [[nodiscard]] const lua::Any* find(std::string_view key) {
        asked_.push_back(key);
        const auto found = std::ranges::find(named_, key, &Named::first);
        return found != named_.end() ? &found->second : nullptr;
    }

    [[nodiscard]] std::optional<bool> boolean(std::string_view key) { return plain<bool>(key, "true or false"); }
    [[nodiscard]] std::optional<std::string> name(std::string_view key) { return plain<std::string>(key, "a string"); }

    /// Takes a number too.
    [[nodiscard]] std::optional<std::string> text(std::string_view key) {
        const lua::Any* given = find(key);
        const bool isNumber = given != nullptr && given->plain() != nullptr && given->plain()->number();
        std::optional<std::string> found = isNumber ? toText(*given->plain()) : name(key);
        requireShort(call_, found.value_or(""));
        return found;
    }

    /// Takes infinities, and what is not a number, too.
    [[nodiscard]] std::optional<double> anyNumber(std::string_view key) {
        const lua::Any* given = find(key);
        if (given != nullptr && (given->plain() == nullptr || !given->plain()->number())) {
            reject(key, "a number");
        }
        return given != nullptr ? given->plain()->number() : std::nullopt;
    }

    [[nodiscard]] std::optional<double> number(std::string_view key, double least = 0, double most = furthestDrawn) {
        const std::optional<double> given = anyNumber(key);
        if (given && (std::isnan(*given) || *given < least || *given > most)) {
            reject(key, fmt::format("from {} to {}, not {}", least, most, *given));
        }
        return given;
    }

    [[nodiscard]] std::optional<std::size_t> choice(std::string_view key, std::span<const std::string_view> names) {
        const std::optional<std::string> given = name(key);
        if (given && std::ranges::count(names, *given) == 0) {
            failUnknown(call_, key, *given, {names.begin(), names.end()});
        }
        return given ? std::optional<std::size_t>(std::ranges::find(names, *given) - names.begin()) : std::nullopt;
    }

    void refuseOtherKeys() const {
        for (const auto& [key, value] : named_) {
            if (std::ranges::count(asked_, key) == 0) {
                failUnknown(call_, "option", key, {asked_.begin(), asked_.end()});
            }
        }
    }

    [[noreturn]] void reject(std::string_view key, std::string_view wanted) const {
        call_.fail(fmt::format("in a group, {} must be {}", inQuotes(key), wanted));
    }

    /// The entries whose keys are whole numbers, in order.
    std::vector<lua::Any> listed;

private:
    using Named = std::pair<std::string, lua::Any>;

    template <class T>
    std::optional<T> plain(std::string_view key, std::string_view wanted) {
        const lua::Any* given = find(key);
        if (given != nullptr && (given->plain() == nullptr || given->plain()->as<T>() == nullptr)) {
            reject(key, wanted);
        }
        return given != nullptr ? std::optional(*given->plain()->as<T>()) : std::nullopt;
    }

    lua::Call& call_;
    std::vector<Named> named_;
    std::vector<std::string_view> asked_;
};

class GroupReader {
public:
    GroupReader(lua::Call& call, Scripts& scripts, DrawingKit& kit) : call_(call), scripts_(scripts), kit_(kit) {}

    Canvas::Group read() {
        constexpr std::size_t bottom = 7;
        PartTable table(call_, call_.table(1));
        Canvas::Group group{.base = baseOf(table), .offset = offsetOf(table)};
        const bool isOnMap = table.find("above") != nullptr;
        group.anchor = anchorAt(table.choice("anchor", anchorNames).value_or(isOnMap ? bottom : 0));
        group.opacity = shareOf(table.anyNumber("opacity").value_or(1));
        group.fades = table.boolean("fades").value_or(isOnMap);
        group.widget = std::make_shared<const Widget>(widgetOf(table, 0));
        return group;
    }

private:
    /// Health over a greatest health of 0 is not a number, and should not stop the game.
    static double shareOf(double number) { return std::isnan(number) ? 0 : std::clamp(number, 0.0, 1.0); }

    Canvas::Group::Base baseOf(PartTable& table) {
        const std::optional<double> x = table.number("x", -furthestDrawn);
        const std::optional<double> y = table.number("y", -furthestDrawn);
        if (x.has_value() != y.has_value() || (x && table.find("above") != nullptr)) {
            call_.fail(R"(a group takes both "x" and "y", or "above", or neither; "offset" moves it from its place)");
        }
        if (table.find("above") == nullptr) {
            return x ? Canvas::Group::Base(Vec2{*x, *y}) : Canvas::Group::Base();
        }
        const Handles& handles = scripts_.handles;
        const lua::Ref target = call_.table(1).get("above");
        const Vec3 point = handles.point(call_, target);
        const std::string id = target.isTable() ? "" : toText(target.toValue().value_or(""));
        if (handles.isHandle(target) || findEntity(scripts_.world, id) || findMember(scripts_.world, id)) {
            // A spawned entity that has been removed stands for the place where it last was.
            if (EntityName name = handles.name(call_, target); handles.indexOf(name)) {
                return name;
            }
        }
        return point;
    }

    static Vec2 offsetOf(PartTable& table) {
        const lua::Any* given = table.find("offset");
        if (given == nullptr) {
            return {};
        }
        const auto along = [&](int axis) {
            const Value value = given->object() != nullptr ? given->object()->get(axis).toValue().value_or("") : "";
            if (!value.number() || !(std::abs(*value.number()) <= furthestDrawn)) {
                table.reject("offset", "{x, y}, within ±100,000");
            }
            return *value.number();
        };
        return {along(1), along(2)};
    }

    Widget widgetOf(PartTable& table, int depth) {
        static constexpr auto sides = spelled("left", "center", "right", "top", "bottom");
        static constexpr std::array shares{0.0, 0.5, 1.0, 0.0, 1.0};
        Widget widget{Widget::Stack{}};
        readContent(table, depth, widget);
        if (const std::optional<std::string> color = table.name("color")) {
            widget.color = kit_.color(call_, *color);
        }
        widget.width = table.number("width");
        if (const std::optional<double> height = table.number("height")) {
            widget.height = height;
        }
        if (const std::optional<std::size_t> side = table.choice("align", sides)) {
            widget.alignment = shares.at(*side);
        }
        widget.grows = table.boolean("grow").value_or(false);
        table.refuseOtherKeys();
        if (!table.listed.empty()) {
            call_.fail(
                R"(a text, a heading, a sprite, a bar or a cursor holds no other parts; give it a table of its own)");
        }
        return widget;
    }

    void readContent(PartTable& table, int depth, Widget& widget) {
        if (const std::optional<std::string> text = table.text("text")) {
            Widget::Label label = labelOf(*text);
            label.size = table.number("size", 1, 500).value_or(label.size);
            label.bold = table.boolean("bold").value_or(false);
            label.isOutlined = table.boolean("outline");
            widget.content = std::move(label);
        } else if (std::optional<std::string> heading = table.text("heading")) {
            widget.content =
                Widget::Heading{std::move(*heading), table.number("size", 1, 500).value_or(Widget::Heading{}.size)};
        } else if (const std::optional<std::string> name = table.name("sprite")) {
            const DrawingKit::Figure& figure = kit_.figure(call_, *name);
            const std::optional<std::string> portrait = table.name("portrait");
            widget.content = Widget::Icon{portrait ? kit_.portrait(call_, *name, *portrait) : figure.sprite,
                                          table.name("clip").value_or("idle"), table.number("time", 0, 1e9),
                                          table.boolean("flip").value_or(false)};
            widget.color = portrait ? Color{} : figure.tint;
            widget.height = table.number("size");
        } else if (const std::optional<double> share = table.anyNumber("bar")) {
            widget.content = Widget::Bar{shareOf(*share)};
        } else if (const std::optional<bool> isShown = table.boolean("cursor")) {
            widget.content = Widget::Cursor{*isShown};
        } else {
            widget.content = stackOf(table, depth);
        }
    }

    Widget::Label labelOf(std::string_view text) {
        requireShort(call_, text);
        auto read = dialogue::readKeyTags(text, scripts_.world.game->actions);
        if (!read) {
            call_.fail(read.error());
        }
        return {std::move(*read)};
    }

    Widget::Stack stackOf(PartTable& table, int depth) {
        constexpr int deepest = 32;
        if (depth == deepest) {
            call_.fail("groups are nested deeper than the limit of 32; does one hold itself?");
        }
        Widget::Stack stack{.isRow = table.choice("direction", spelled("column", "row")) == 1U,
                            .gap = table.number("gap").value_or(Widget::Stack{}.gap),
                            .padding = table.number("padding"),
                            .hasPanel = table.boolean("panel").value_or(false),
                            .isSelected = table.boolean("selected").value_or(false),
                            .title = table.text("title").value_or("")};
        for (const lua::Any& child : std::exchange(table.listed, {})) {
            // `false` is passed over, so that `is_poisoned and { … }` can stand in the list.
            if (child.plain() == nullptr || *child.plain() != Value(false)) {
                stack.children.push_back(childOf(child, depth + 1));
            }
        }
        return stack;
    }

    Widget childOf(const lua::Any& child, int depth) {
        requireRoom(call_, scripts_.state.canvas);
        ++scripts_.state.canvas.widgetCount;
        if (const Value* plain = child.plain(); plain != nullptr && plain->as<bool>() == nullptr) {
            return {labelOf(toText(*plain))};
        }
        if (child.object() == nullptr || !child.object()->isTable()) {
            call_.fail("a part of a group must be a table, a string, a number or false");
        }
        PartTable table(call_, *child.object());
        return widgetOf(table, depth);
    }

    lua::Call& call_;
    Scripts& scripts_;
    DrawingKit& kit_;
};

} // namespace

Canvas::Group readGroup(lua::Call& call, Scripts& scripts, DrawingKit& kit) {
    return GroupReader(call, scripts, kit).read();
}

} // namespace diorama
