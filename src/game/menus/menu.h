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

/// A stack of pages. Each is a function that lists its entries as they are now, so none is ever stale.
class Menu {
public:
    using PageMaker = std::function<MenuPage()>;

    void open(PageMaker page) { stack_.push_back({std::move(page)}); }
    void back() { stack_.pop_back(); }
    void close() { stack_.clear(); }

    /// `cancel` goes back a page; from the first, it closes the menu only if `mayClose`.
    void step(ActionSet pressed, bool mayClose, Reports& reports);

    [[nodiscard]] bool isOpen() const { return !stack_.empty(); }
    [[nodiscard]] bool isAtFirstPage() const { return stack_.size() == 1; }
    [[nodiscard]] MenuPage page() const { return stack_.back().make(); }
    [[nodiscard]] std::size_t selected() const { return stack_.back().selected; }
    [[nodiscard]] auto fields() const { return std::tie(stack_); }

private:
    struct Level {
        PageMaker make;
        std::size_t selected = 0;

        [[nodiscard]] auto fields() const { return std::tie(selected); }
    };

    std::vector<Level> stack_;
};

} // namespace diorama
