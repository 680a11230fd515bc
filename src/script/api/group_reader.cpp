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

/// Takes a number too.
std::string labelTextOf(const lua::Entry& entry) {
    if (entry.type == "string") {
        return std::string(entry.text);
    }
    return toText(entry.whole ? Value(*entry.whole) : Value(entry.number));
}

/// The table of one part of a group. It notes which keys are asked for, so that any other can be refused.
class PartTable {
public:
    PartTable(lua::Call& call, lua::TableView& table) : view(table), call_(call) {
        constexpr std::size_t mostEntries = 10'000;
        if (view.named.size() + view.positions.size() > mostEntries) {
            call.fail("drawing is over the limit of 10,000 things in one tick");
        }
    }

    /// Each key can be taken once.
    [[nodiscard]] std::optional<lua::Entry> take(std::string_view key) {
        asked_.at(askedCount_++) = key;
        const auto found = std::ranges::find(view.named, key, &lua::Entry::key);
        if (found == view.named.end()) {
            return std::nullopt;
        }
        const lua::Entry taken = std::exchange(*found, view.named.back());
        view.named.pop_back();
        return taken;
    }

    [[nodiscard]] std::optional<bool> boolean(std::string_view key) {
        return take(key, "boolean", "true or false").transform([](const lua::Entry& it) { return it.boolean; });
    }

    [[nodiscard]] std::optional<std::string_view> name(std::string_view key) {
        return take(key, "string", "a string").transform([](const lua::Entry& it) { return it.text; });
    }

    [[nodiscard]] std::optional<std::string> text(std::string_view key) {
        const std::optional<lua::Entry> given = take(key);
        if (given && given->type != "string" && given->type != "number") {
            reject(key, "a string");
        }
        requireShort(call_, given ? given->text : "");
        return given.transform(labelTextOf);
    }

    /// Takes infinities, and what is not a number, too.
    [[nodiscard]] std::optional<double> anyNumber(std::string_view key) {
        return take(key, "number", "a number").transform([](const lua::Entry& it) { return it.number; });
    }

    [[nodiscard]] std::optional<double> number(std::string_view key, double least = 0, double most = furthestDrawn) {
        const std::optional<double> given = anyNumber(key);
        if (given && (std::isnan(*given) || *given < least || *given > most)) {
            reject(key, fmt::format("from {} to {}, not {}", least, most, *given));
        }
        return given;
    }

    [[nodiscard]] std::optional<std::size_t> choice(std::string_view key, std::span<const std::string_view> names) {
        const std::optional<std::string_view> given = name(key);
        if (given && std::ranges::count(names, *given) == 0) {
            failUnknown(call_, key, std::string(*given), {names.begin(), names.end()});
        }
        return given ? std::optional<std::size_t>(std::ranges::find(names, *given) - names.begin()) : std::nullopt;
    }

    void refuseOtherKeys() const {
        if (!view.named.empty()) {
            // The least, so that every run names the same one.
            const std::string stray(std::ranges::min(view.named, {}, &lua::Entry::key).key);
            failUnknown(call_, "option", stray, {asked_.begin(), asked_.begin() + askedCount_});
        }
    }

    [[noreturn]] void reject(std::string_view key, std::string_view wanted) const {
        call_.fail(fmt::format("in a group, {} must be {}", inQuotes(key), wanted));
    }

    /// Holds what has not been taken yet.
    lua::TableView& view;

private:
    static constexpr std::size_t mostAsked = 32;

    std::optional<lua::Entry> take(std::string_view key, std::string_view type, std::string_view wanted) {
        std::optional<lua::Entry> given = take(key);
        if (given && given->type != type) {
            reject(key, wanted);
        }
        return given;
    }

    lua::Call& call_;
    std::array<std::string_view, mostAsked> asked_;
    std::size_t askedCount_ = 0;
};

class GroupReader {
public:
    GroupReader(lua::Call& call, Scripts& scripts, DrawingKit& kit) : call_(call), scripts_(scripts), kit_(kit) {}

    Canvas::Group read() {
        constexpr std::size_t bottom = 7;
        lua::TableView view = call_.tableView(1);
        PartTable table(call_, view);
        const bool isOnMap = table.take("above").has_value();
        Canvas::Group group{.base = baseOf(table, isOnMap), .offset = offsetOf(table)};
        group.anchor = anchorAt(table.choice("anchor", anchorNames).value_or(isOnMap ? bottom : 0));
        group.opacity = shareOf(table.anyNumber("opacity").value_or(1));
        group.fades = table.boolean("fades").value_or(isOnMap);
        group.widget = std::make_shared<const Widget>(widgetOf(table, 0));
        return group;
    }

private:
    /// Health over a greatest health of 0 is not a number, and should not stop the game.
    static double shareOf(double number) { return std::isnan(number) ? 0 : std::clamp(number, 0.0, 1.0); }

    Canvas::Group::Base baseOf(PartTable& table, bool isOnMap) {
        const std::optional<double> x = table.number("x", -furthestDrawn);
        const std::optional<double> y = table.number("y", -furthestDrawn);
        if (x.has_value() != y.has_value() || (x && isOnMap)) {
            call_.fail(R"(a group takes both "x" and "y", or "above", or neither; "offset" moves it from its place)");
        }
        if (!isOnMap) {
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

    Vec2 offsetOf(PartTable& table) const {
        if (!table.take("offset")) {
            return {};
        }
        const lua::Ref given = call_.table(1).get("offset");
        const auto along = [&](int axis) {
            const Value value = given.get(axis).toValue().value_or("");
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
        if (const std::optional<std::string_view> color = table.name("color")) {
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
        if (!table.view.positions.empty()) {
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
        } else if (const std::optional<std::string> name{table.name("sprite")}) {
            const DrawingKit::Figure& figure = kit_.figure(call_, *name);
            const std::optional<std::string> portrait(table.name("portrait"));
            widget.content = Widget::Icon{portrait ? kit_.portrait(call_, *name, *portrait) : figure.sprite,
                                          std::string(table.name("clip").value_or("idle")),
                                          table.number("time", 0, 1e9), table.boolean("flip").value_or(false)};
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
        constexpr std::size_t usualChildren = 8;
        stack.children.reserve(std::min(table.view.positions.size(), usualChildren));
        for (const std::int64_t position : std::exchange(table.view.positions, {})) {
            table.view.withElement(position, [&](const lua::Entry& child, lua::TableView* inner) {
                // `false` is passed over, so that `is_poisoned and { … }` can stand in the list.
                if (child.type != "boolean" || child.boolean) {
                    stack.children.push_back(childOf(child, inner, depth + 1));
                }
            });
        }
        return stack;
    }

    Widget childOf(const lua::Entry& child, lua::TableView* inner, int depth) {
        requireRoom(call_, scripts_.state.canvas);
        ++scripts_.state.canvas.widgetCount;
        if (child.type == "string" || child.type == "number") {
            return {labelOf(labelTextOf(child))};
        }
        if (inner == nullptr) {
            call_.fail("a part of a group must be a table, a string, a number or false");
        }
        PartTable table(call_, *inner);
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
