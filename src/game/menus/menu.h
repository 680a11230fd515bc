#pragma once

#include "content/game_definition.h"
#include "world/reports.h"

#include <functional>

namespace diorama {

struct MenuEntry {
    std::string label;
    /// Shown on its right.
    std::string value;
    /// Shown beneath the list while it is selected.
    std::string detail;
    SpriteRef icon;
    /// Its value is whatever control is bound to this, which only the window knows.
    std::optional<Action> binding;
    /// On `interact`.
    std::function<void()> activate;
    /// On `left` and `right`, with -1 and 1.
    std::function<void(int)> adjust;
    /// From 0 to 1: its value is shown as a gauge.
    std::optional<double> level;
};

struct MenuPage {
    std::string title;
    /// Never empty.
    std::vector<MenuEntry> entries;
};

/// A line of the list of saves.
struct ListedSave {
    /// Is empty if it cannot be loaded.
    std::string slot;
    std::string label;
    std::string value;
    std::string detail;
};

/// A stack of pages. It holds only which they are: their entries are listed afresh each time, so none is ever stale.
class Menu {
public:
    enum class Page { Title, Saves, Pause, Party, Items, Settings, Controls, Quit };

    void open(Page page) { stack_.push_back({page}); }
    void back() { stack_.pop_back(); }
    void close() { stack_.clear(); }

    /// `cancel` goes back a page; from the first, it closes the menu only if `mayClose`.
    void step(ActionSet pressed, bool mayClose, Reports& reports, const std::function<MenuPage()>& listPage);

    [[nodiscard]] bool isOpen() const { return !stack_.empty(); }
    [[nodiscard]] bool isAtFirstPage() const { return stack_.size() == 1; }
    [[nodiscard]] Page page() const { return stack_.back().page; }
    [[nodiscard]] std::size_t selected() const { return stack_.back().selected; }
    [[nodiscard]] auto fields() const { return std::tie(stack_); }

    /// What the hook `menu` has added to the pause menu: labels and their events.
    std::vector<std::pair<std::string, Reference>> scriptEntries;
    // These two come from the disk, so they are read only as their pages open.
    bool offersContinue = false;
    std::vector<ListedSave> saves;

private:
    struct Level {
        Page page = Page::Pause;
        std::size_t selected = 0;

        [[nodiscard]] auto fields() const { return std::tie(page, selected); }
    };

    std::vector<Level> stack_;
};

} // namespace diorama
