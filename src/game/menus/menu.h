#pragma once

#include "content/game_definition.h"
#include "dialogue/line.h"
#include "script/lua/task.h"

#include <deque>
#include <functional>

namespace diorama {

struct OpenList;
struct Runtime;

/// One thing that a list offers. Choosing an item that has neither `run` nor `adjust` closes the list.
struct ListItem {
    dialogue::RichText text;
    /// Is shown at the far end of the row.
    dialogue::RichText detail;
    /// Is a smaller second line.
    dialogue::RichText note;
    /// Is shown beside the list while the item is selected.
    dialogue::RichText help;
    SpriteRef icon;
    /// From 0 to 1: a gauge takes the place of the detail.
    std::optional<double> bar;
    /// Names a slot. The view adds that save's picture and date, which the simulation never sees.
    std::string save;
    bool isEnabled = true;
    /// Is called when the item is chosen, and the list stays open.
    std::function<void(Runtime&, OpenList&)> run;
    /// Is called with -1 for `left`, and with 1 for `right` or for choosing an item that has no `run`.
    std::function<void(Runtime&, int)> adjust;
};

/// What a list holds. It never changes, so a long one costs nothing to step, copy or hash.
struct ListPage {
    std::string title;
    std::vector<std::string> tabs;
    std::vector<ListItem> items;

    /// What the items come to. It is worked out once, so that no tick or frame need go through them all.
    struct Summary {
        std::uint64_t digest = 0;
        /// The few items with the most text, by which the view chooses a width.
        std::vector<std::size_t> longest;
        bool hasIcons = false;
        bool hasNotes = false;
        bool hasHelp = false;
        bool hasSaves = false;
    } summary;
};

/// Where and how a list is shown.
struct ListLayout {
    std::size_t columns = 1;
    /// A list with more rows than this scrolls.
    std::size_t rows = 8;
    /// A point of the list, as shares of its size. It lies at `position` on the scripts' sheet, or else at the same
    /// point of the screen. A list with no anchor stands in the middle, and hides the lists beneath it.
    std::optional<Vec2> anchor;
    std::optional<Vec2> position;
    double leastWidth = 0;
    /// The game is darkened behind it.
    bool dims = false;
    /// The game's logo hangs above it, in place of its title.
    bool showsLogo = false;
};

struct OpenList {
    /// Makes the page of a tab. It is asked again whenever an item may have changed something.
    std::function<std::expected<ListPage, Diagnostic>(Runtime&, std::size_t tab)> source;
    ListLayout layout;
    bool mayCancel = true;
    /// The page shows what the host may change at any time, so it is made anew on every tick.
    bool isLive = false;
    /// The list closes if this script ends.
    lua::TaskId owner = lua::TaskId::None;
    /// The owner waits for this list, and is answered with the chosen item and the tab, or with an empty array.
    bool isAwaited = true;
    std::size_t tab = 0;
    std::size_t selected = 0;

    /// Tells it from every other list that the game has opened.
    std::int64_t number = 0;
    std::shared_ptr<const ListPage> page;
    /// The script of the item that was chosen, while that runs. The list takes no input meanwhile.
    lua::TaskId action = lua::TaskId::None;
    /// It closes as soon as it has no action.
    bool isOver = false;
    bool hasChosen = false;

    [[nodiscard]] auto fields() const { return std::tie(page->summary.digest, tab, selected, isOver); }
};

/// A function of the scripts' table `screens` that has the game to itself until it returns.
struct OpenScreen {
    enum class Kind { Title, Pause, GameOver };

    Kind kind = Kind::Pause;
    lua::TaskId task = lua::TaskId::None;
    bool hasWaited = false;

    [[nodiscard]] auto fields() const { return std::tie(kind); }
};
constexpr auto namesOf(OpenScreen::Kind) {
    return spelled("title", "pause", "game_over");
}

/// The open screen and lists. Each holds the `menu` lock.
struct Menu {
    std::optional<OpenScreen> screen;
    /// The last is on top.
    std::deque<OpenList> lists;
    std::int64_t listsOpened = 0;
    /// The game-over screen is due, and gets this argument.
    std::optional<Value> gameOver;

    [[nodiscard]] bool isOpen() const { return screen || !lists.empty(); }
    [[nodiscard]] bool isPaused() const { return screen && screen->kind == OpenScreen::Kind::Pause; }
    /// Returns the list that takes the player's input, if any does.
    [[nodiscard]] const OpenList* activeList() const {
        return !lists.empty() && lists.back().action == lua::TaskId::None ? &lists.back() : nullptr;
    }
    [[nodiscard]] auto fields() const { return std::tie(screen, lists, gameOver); }
};

} // namespace diorama
