#include "game/menus/lists.h"

#include "base/languages.h"
#include "game/runtime.h"
#include "world/step.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace diorama {
namespace {

ListPage::Summary summaryOf(const ListPage& page) {
    constexpr std::size_t mostLongest = 8;
    ListPage::Summary summary;
    Hasher hasher;
    hasher.add(page.title);
    for (const ListItem& item : page.items) {
        // The details stay out of the hash, since those of the settings differ from player to player.
        hasher.add(item.text.plain);
        hasher.add(item.isEnabled);
        summary.hasIcons |= item.icon != nullptr;
        summary.hasNotes |= !item.note.plain.empty();
        summary.hasHelp |= !item.help.plain.empty();
        summary.hasSaves |= !item.save.empty();
    }
    summary.digest = hasher.digest();

    std::vector<std::size_t> order(page.items.size());
    std::iota(order.begin(), order.end(), 0);
    summary.longest.resize(std::min(order.size(), mostLongest));
    const auto lengthOf = [&](std::size_t index) {
        const ListItem& item = page.items[index];
        return std::max(item.text.plain.size(), item.note.plain.size()) + item.detail.plain.size();
    };
    std::ranges::partial_sort_copy(order, summary.longest, std::greater(), lengthOf, lengthOf);
    return summary;
}

std::expected<void, Diagnostic> fillList(Runtime& runtime, OpenList& list) {
    std::expected<ListPage, Diagnostic> page = list.source(runtime, list.tab);
    if (!page) {
        return std::unexpected(std::move(page.error()));
    }
    page->summary = summaryOf(*page);
    list.selected = std::min(list.selected, std::max<std::size_t>(page->items.size(), 1) - 1);
    list.page = std::make_shared<const ListPage>(std::move(*page));
    return {};
}

void refillList(Runtime& runtime, OpenList& list) {
    if (const auto filled = fillList(runtime, list); !filled) {
        runtime.state.world.reports.fault(filled.error());
        list.isOver = true;
    }
}

/// Returns 1, -1, or 0 for both or neither.
int wayOf(ActionSet pressed, Action forwards, Action backwards) {
    return (pressed.has(forwards) ? 1 : 0) - (pressed.has(backwards) ? 1 : 0);
}

std::size_t stepAround(std::size_t index, int way, std::size_t count) {
    return (index + (way > 0 ? 1 : count - 1)) % count;
}

/// Keeps to its column, except that a short last row is not passed over.
std::size_t itemInNextRow(const OpenList& list, int way) {
    const std::size_t count = list.page->items.size();
    const std::size_t columns = list.layout.columns;
    const std::size_t row = stepAround(list.selected / columns, way, (count + columns - 1) / columns);
    return std::min(row * columns + list.selected % columns, count - 1);
}

void selectItem(Runtime& runtime, OpenList& list, std::size_t index) {
    runtime.state.world.reports.sound("menu_move");
    list.selected = index;
}

void turnToTab(Runtime& runtime, OpenList& list, std::size_t tab) {
    list.tab = tab;
    selectItem(runtime, list, 0);
    refillList(runtime, list);
}

void followPointer(Runtime& runtime, OpenList& list, const Pointing& pointing) {
    if (const auto tab = Pointing::among(pointing.tab, list.page->tabs.size()); tab && *tab != list.tab) {
        turnToTab(runtime, list, *tab);
    }
    if (const auto item = Pointing::among(pointing.item, list.page->items.size()); item && *item != list.selected) {
        selectItem(runtime, list, *item);
    }
}

/// `cancel` leaves one list, and `menu` all that may be left.
void leaveLists(Runtime& runtime, bool leavesAll) {
    Menu& menu = runtime.state.menu;
    for (OpenList& list : menu.lists | std::views::reverse) {
        if (!list.mayCancel) {
            break;
        }
        list.isOver = true;
        if (!leavesAll) {
            break;
        }
    }
    runtime.state.world.reports.sound(menu.lists.front().isOver ? "menu_close" : "menu_back");
}

void chooseItem(Runtime& runtime, OpenList& list, const ListItem& item) {
    runtime.state.world.reports.sound(item.isEnabled ? "menu_select" : "locked");
    if (!item.isEnabled) {
        return;
    }
    if (item.run) {
        item.run(runtime, list);
    } else if (item.adjust) {
        item.adjust(runtime, 1);
        refillList(runtime, list);
    } else {
        list.isOver = list.hasChosen = true;
    }
}

/// Returns whether a press was used up.
bool takeListPresses(Runtime& runtime, OpenList& list, ActionSet pressed) {
    // An item's function may replace the page.
    const std::shared_ptr<const ListPage> page = list.page;
    const ListItem* item = page->items.empty() ? nullptr : &page->items[list.selected];
    const bool isGrid = list.layout.columns > 1;
    const int down = wayOf(pressed, Action::Down, Action::Up);
    const int right = wayOf(pressed, Action::Right, Action::Left);
    const int onward = isWrittenRightToLeft(runtime.state.texts.language()) ? -right : right;
    // The shoulder buttons turn tabs. Left and right do not, since a stick that is pushed down often strays sideways.
    const int turn = pressed.has(Action::Switch) ? 1 : wayOf(pressed, Action::Ability2, Action::CenterCamera);

    if (list.mayCancel && (pressed.has(Action::Cancel) || pressed.has(Action::Menu))) {
        leaveLists(runtime, pressed.has(Action::Menu));
    } else if (item != nullptr && down != 0) {
        selectItem(runtime, list, itemInNextRow(list, down));
    } else if (item != nullptr && right != 0 && isGrid) {
        selectItem(runtime, list, stepAround(list.selected, onward, page->items.size()));
    } else if (item != nullptr && right != 0 && item->adjust && item->isEnabled) {
        runtime.state.world.reports.sound("menu_move");
        // A gauge fills from the side where reading starts.
        item->adjust(runtime, item->bar ? onward : right);
        refillList(runtime, list);
    } else if (item != nullptr && (pressed.has(Action::Interact) || pressed.has(Action::Jump))) {
        chooseItem(runtime, list, *item);
    } else if (turn != 0 && page->tabs.size() > 1) {
        turnToTab(runtime, list, stepAround(list.tab, turn, page->tabs.size()));
    } else {
        return false;
    }
    return true;
}

void resumeAction(Runtime& runtime, OpenList& list) {
    noteStillMap(runtime);
    const lua::Turn turn = runtime.scripts.machine.resume(list.action);
    if (turn.isRunning()) {
        return;
    }
    list.action = lua::TaskId::None;
    if (turn.hasFailed()) {
        recoverFromError(runtime.state.world, turn.error);
    }
    if (!list.isOver && !turn.results.empty() && turn.results[0].toValue() == Value(true)) {
        list.isOver = list.hasChosen = true;
    } else if (!list.isOver) {
        refillList(runtime, list);
    }
}

} // namespace

std::expected<void, Diagnostic> openList(Runtime& runtime, OpenList list) {
    if (auto filled = fillList(runtime, list); !filled) {
        return filled;
    }
    list.number = ++runtime.state.menu.listsOpened;
    runtime.state.menu.lists.push_back(std::move(list));
    takeLock(runtime.state.world, Lock::Menu);
    return {};
}

void awaitList(Runtime& runtime, lua::Call& call, OpenList list, bool givesChoice) {
    constexpr std::size_t mostOpen = 16;
    call.requireWaiting();
    if (runtime.state.menu.lists.size() >= mostOpen) {
        call.fail("the open lists are over the limit of 16");
    }
    list.owner = call.task();
    if (const auto opened = openList(runtime, std::move(list)); !opened) {
        // An error that begins with a place is reported there, and not at this call.
        const auto& [severity, where, message] = opened.error();
        call.fail(where.line > 0 ? where.file + ':' + std::to_string(where.line) + ": " + message : message);
    }
    const std::size_t results = runtime.state.menu.lists.back().page->tabs.empty() ? 1 : 2;
    call.waitUntil([results = givesChoice ? results : 0](lua::Call& waiting) {
        const std::optional<Value> answer = waiting.takeAnswer();
        for (std::size_t index = 0; answer && index < results; ++index) {
            const Array& chosen = *answer->as<Array>();
            waiting.give(chosen.empty() ? Value() : chosen[index]);
        }
        return answer.has_value();
    });
}

bool steerList(Runtime& runtime, ActionSet pressed, const Pointing& pointing) {
    OpenList& list = runtime.state.menu.lists.back();
    followPointer(runtime, list, pointing);
    const bool isUsed = pressed != ActionSet{} && takeListPresses(runtime, list, pressed);
    settleLists(runtime);
    return isUsed;
}

void stepLists(Runtime& runtime) {
    std::deque<OpenList>& lists = runtime.state.menu.lists;
    // The top goes first, so that one press can close them all within its tick.
    for (std::size_t index = lists.size(); index > 0; index = std::min(index - 1, lists.size())) {
        OpenList& list = lists[index - 1];
        if (list.action != lua::TaskId::None) {
            resumeAction(runtime, list);
            settleLists(runtime);
        } else if (list.isLive) {
            refillList(runtime, list);
        }
    }
}

void settleLists(Runtime& runtime) {
    std::deque<OpenList>& lists = runtime.state.menu.lists;
    lua::Machine& machine = runtime.scripts.machine;
    for (auto list = lists.begin(); list != lists.end();) {
        if (machine.isRunning(list->owner) && (!list->isOver || list->action != lua::TaskId::None)) {
            ++list;
            continue;
        }
        if (list->isAwaited) {
            const Array chosen{static_cast<std::int64_t>(list->selected) + 1, static_cast<std::int64_t>(list->tab) + 1};
            machine.answer(list->owner, list->hasChosen ? chosen : Array{});
        }
        machine.cancel(list->action);
        runtime.keptForMenus.set(list->number, {});
        runtime.state.world.locks.release(Lock::Menu);
        list = lists.erase(list);
    }
    noteStillMap(runtime);
}

void noteStillMap(Runtime& runtime) {
    const Menu& menu = runtime.state.menu;
    const auto busy =
        std::ranges::find_if(menu.lists, [](const OpenList& it) { return it.action != lua::TaskId::None; });
    const lua::TaskId action = busy != menu.lists.end() ? busy->action : lua::TaskId::None;
    runtime.state.scripts.firstInMenu = menu.screen ? menu.screen->task : action;
}

} // namespace diorama
