// `ui.list`: reads a script's items and options, and calls its functions back.

#include "base/text.h"
#include "dialogue/key_tags.h"
#include "game/menus/lists.h"
#include "game/runtime.h"
#include "script/api/api.h"

#include <fmt/core.h>

#include <algorithm>

namespace diorama {
namespace {

constexpr std::int64_t mostListItems = 10'000;
constexpr std::size_t longestItemText = 4096;
constexpr std::size_t mostListText = 4 * limits::megabyte;
constexpr std::size_t mostTabs = 32;

/// Unwinds to `ScriptSource`, which returns it as a value.
struct ItemFault {
    std::string message;
};

/// The state cannot hold a Lua value, so each list's are in a table of their own: `items` as the script gave it,
/// `shown` as that came out for the present page, and `draw`.
lua::Ref keptFor(const Runtime& runtime, const OpenList& list) {
    return runtime.keptForMenus.get(list.number);
}

class ItemReader {
public:
    ItemReader(Runtime& runtime, std::int64_t listNumber) : runtime_(runtime), listNumber_(listNumber) {}

    ListItem read(const lua::Ref& given, std::int64_t position) {
        position_ = position;
        if (!given.isTable()) {
            return {.text = textOf(given, "it")};
        }
        ListItem item;
        bool hasText = false;
        for (const auto& [key, value] : given.entries(limits::nesting).value_or(lua::Entries())) {
            if (const auto* name = key.plain() != nullptr ? key.plain()->as<std::string>() : nullptr) {
                readKey(item, *name, value);
                hasText |= *name == "text";
            }
        }
        if (!hasText) {
            fail(R"(it needs a "text")");
        }
        return item;
    }

private:
    [[noreturn]] void fail(const std::string& cause) const {
        throw ItemFault{fmt::format("in item {} of the list, {}", position_, cause)};
    }

    static Value plainOf(const lua::Any& value) {
        return value.plain() != nullptr ? *value.plain() : value.object()->toValue().value_or(Value());
    }

    template <class T>
    T need(const lua::Any& value, const std::string& key, const char* wanted) const {
        const Value plain = plainOf(value);
        if (plain.as<T>() == nullptr) {
            fail(fmt::format("{} must be {}", inQuotes(key), wanted));
        }
        return *plain.as<T>();
    }

    dialogue::RichText textOf(const lua::Any& value, const std::string& what) {
        const Value plain = plainOf(value);
        if (plain.as<std::string>() == nullptr && !plain.number()) {
            fail(what + " must be a string or a number");
        }
        const std::string text = toText(plain);
        bytes_ += text.size();
        if (text.size() > longestItemText || bytes_ > mostListText) {
            fail("the text is over the limit of 4096 bytes, or of 4 MB for the whole list");
        }
        auto read = dialogue::readKeyTags(text, runtime_.state.world.game->actions);
        if (!read) {
            fail(read.error());
        }
        return std::move(*read);
    }

    void readKey(ListItem& item, const std::string& key, const lua::Any& value) {
        static const ById<dialogue::RichText ListItem::*> texts{{"text", &ListItem::text},
                                                                {"detail", &ListItem::detail},
                                                                {"note", &ListItem::note},
                                                                {"help", &ListItem::help}};
        if (const auto text = texts.find(key); text != texts.end()) {
            item.*text->second = textOf(value, inQuotes(key));
        } else if (key == "enabled") {
            item.isEnabled = need<bool>(value, key, "true or false");
        } else if (key == "save") {
            item.save = need<std::string>(value, key, "the name of a slot");
        } else if (key == "icon") {
            const auto icon = runtime_.scripts.pictures.find(need<std::string>(value, key, "a string"));
            if (!icon) {
                fail(icon.error());
            }
            item.icon = icon->sprite;
        } else if (key == "bar") {
            const double share = plainOf(value).number().value_or(NAN);
            if (std::isnan(share)) {
                fail(R"("bar" must be a number from 0 to 1)");
            }
            item.bar = std::clamp(share, 0.0, 1.0);
        } else if (key == "run" || key == "adjust") {
            readFunction(item, key, value);
        } else {
            rejectSlip(key);
        }
    }

    /// Scripts may keep data of their own in an item, so only a key that looks like one of ours is an error.
    void rejectSlip(const std::string& key) const {
        static const std::vector<std::string> known{"text", "detail", "help", "enabled", "icon", "adjust"};
        if (key != "next" && likelyMeant(key, known)) {
            fail("there is the unknown key " + inQuotes(key) + suggestion(key, known));
        }
    }

    void readFunction(ListItem& item, const std::string& key, const lua::Any& value) const {
        if (value.object() == nullptr || !value.object()->isFunction()) {
            fail(inQuotes(key) + " must be a function");
        }
        const auto find = [key, number = listNumber_, position = position_](const Runtime& runtime) {
            return runtime.keptForMenus.get(number).get("shown").get(position).get(key);
        };
        if (key == "run") {
            item.run = [find](Runtime& runtime, OpenList& list) {
                list.action = runtime.scripts.machine.start(find(runtime));
            };
            return;
        }
        item.adjust = [find](Runtime& runtime, int by) {
            if (const auto done = runtime.scripts.machine.call(find(runtime), {by}); !done) {
                runtime.state.world.reports.fault(done.error());
            }
        };
    }

    Runtime& runtime_;
    std::int64_t listNumber_;
    std::int64_t position_ = 0;
    std::size_t bytes_ = 0;
};

/// Returns none for anything that is no sound list of tabs.
std::vector<std::string> tabNamesIn(const lua::Ref& given) {
    const Value plain = given.toValue().value_or(Value());
    const auto* names = plain.as<Array>();
    const auto isName = [](const Value& it) { return it.as<std::string>() && toText(it).size() <= longestItemText; };
    std::vector<std::string> tabs;
    if (names != nullptr && names->size() <= mostTabs && std::ranges::all_of(*names, isName)) {
        std::ranges::transform(*names, std::back_inserter(tabs), toText);
    }
    return tabs;
}

/// Makes a list's pages from what a script gave.
struct ScriptSource {
    std::int64_t listNumber = 0;
    /// Has the title and the tabs.
    ListPage blank;
    SourceLocation where;

    std::expected<ListPage, Diagnostic> operator()(Runtime& runtime, std::size_t tab) const try {
        const lua::Ref kept = runtime.keptForMenus.get(listNumber);
        lua::Ref items = kept.get("items");
        ListPage page = blank;
        if (items.isFunction()) {
            auto results = runtime.scripts.machine.call(items, {static_cast<std::int64_t>(tab) + 1});
            if (!results) {
                return std::unexpected(results.error());
            }
            results->resize(3);
            items = results->at(0);
            page.title = results->at(1).type() == "string" ? toText(*results->at(1).toValue()) : page.title;
            if (std::vector<std::string> tabs = tabNamesIn(results->at(2)); tabs.size() == page.tabs.size()) {
                page.tabs = std::move(tabs);
            }
        }
        const std::int64_t count = items.length();
        if (count > mostListItems || page.title.size() > longestItemText) {
            throw ItemFault{"the list is over the limit of 10,000 items, or its title over that of 4096 bytes"};
        }
        if (!items.isTable() || (count == 0 && !items.keys().empty())) {
            throw ItemFault{R"(the items must be a list, such as { "Berry", { text = "Sword" } })"};
        }
        ItemReader reader(runtime, listNumber);
        page.items.reserve(static_cast<std::size_t>(count));
        for (std::int64_t position = 1; position <= count; ++position) {
            page.items.push_back(reader.read(items.get(position), position));
        }
        kept.set("shown", items);
        return page;
    } catch (const ItemFault& fault) {
        return std::unexpected(Diagnostic{Severity::Error, where, fault.message});
    }
};

std::vector<std::string> tabsOption(lua::Call& call, const Options& options) {
    const lua::Ref given = options.get("tabs");
    std::vector<std::string> tabs = tabNamesIn(given);
    if (!given.isNil() && tabs.empty()) {
        call.fail(R"(the option "tabs" must be a list of 1 to 32 strings)");
    }
    if (!tabs.empty() && call.type(1) != "function") {
        call.reject(1, "a function that returns the items of a tab");
    }
    return tabs;
}

ListLayout layoutOption(lua::Call& call, const Options& options) {
    constexpr double furthest = 100'000;
    ListLayout layout{.columns = static_cast<std::size_t>(options.number("columns", 1, 32).value_or(1)),
                      .rows = static_cast<std::size_t>(options.number("rows", 1, 100).value_or(ListLayout().rows)),
                      .leastWidth = options.number("width", 0, furthest).value_or(0),
                      .dims = options.boolean("dim").value_or(false),
                      .showsLogo = options.boolean("logo").value_or(false)};
    const std::optional<double> x = options.number("x", -furthest, furthest);
    const std::optional<double> y = options.number("y", -furthest, furthest);
    if (x.has_value() != y.has_value()) {
        call.fail(R"(give both "x" and "y", or neither)");
    }
    if (x) {
        layout.position = {*x, *y};
        layout.anchor = Vec2{};
    }
    if (const auto anchor = options.choice("anchor", anchorNames)) {
        layout.anchor = anchorAt(*anchor);
    }
    return layout;
}

/// A number that is out of range takes the nearest end, since a list that is shown again may have shrunk.
std::size_t positionOption(const Options& options, std::string_view key, std::size_t count) {
    constexpr double endless = std::numeric_limits<double>::infinity();
    const double given = options.number(key, -endless, endless).value_or(1);
    return static_cast<std::size_t>(std::clamp(given, 1.0, std::max(static_cast<double>(count), 1.0))) - 1;
}

void showScriptList(Runtime& runtime, lua::Call& call) {
    call.requireWaiting();
    if (call.type(1) != "table" && call.type(1) != "function") {
        call.reject(1, "a list of items");
    }
    const Options options(call, 2,
                          {"title", "selected", "cancel", "tabs", "tab", "columns", "rows", "anchor", "x", "y", "width",
                           "dim", "logo", "draw"});
    OpenList list{.layout = layoutOption(call, options), .mayCancel = options.boolean("cancel").value_or(true)};
    const std::string gameTitle = list.layout.showsLogo ? runtime.state.texts(runtime.state.world.game->title) : "";
    // Nothing can open another list before this one, so it gets the next number.
    ScriptSource source{runtime.state.menu.listsOpened + 1,
                        {options.text("title").value_or(gameTitle), tabsOption(call, options)},
                        call.where()};
    list.tab = positionOption(options, "tab", source.blank.tabs.size());
    list.selected = positionOption(options, "selected", mostListItems);
    const lua::Ref draw = options.get("draw");
    if (!draw.isNil() && !draw.isFunction()) {
        call.fail(R"(the option "draw" must be a function)");
    }

    const lua::Ref kept = runtime.scripts.machine.newTable();
    kept.set("items", call.ref(1));
    kept.set("draw", draw);
    runtime.keptForMenus.set(source.listNumber, kept);
    list.source = std::move(source);
    awaitList(runtime, call, std::move(list), true);
    if (const OpenList& opened = runtime.state.menu.lists.back();
        opened.page->items.empty() && opened.page->tabs.empty() && !opened.mayCancel) {
        runtime.state.menu.lists.back().isOver = true;
    }
}

} // namespace

void bindLists(Runtime& runtime) {
    runtime.scripts.define("ui.list", [&runtime](lua::Call& call) { showScriptList(runtime, call); });
}

void drawBehindLists(Runtime& runtime) {
    for (const OpenList& list : runtime.state.menu.lists) {
        const lua::Ref kept = keptFor(runtime, list);
        const lua::Ref draw = kept.get("draw");
        if (!draw.isFunction()) {
            continue;
        }
        const Value selected = list.page->items.empty() ? Value() : static_cast<std::int64_t>(list.selected) + 1;
        if (const auto drawn = runtime.scripts.machine.call(draw, {selected, static_cast<std::int64_t>(list.tab) + 1});
            !drawn) {
            runtime.state.world.reports.fault(drawn.error());
            // It would fail again sixty times a second.
            kept.set("draw", {});
        }
    }
}

} // namespace diorama
