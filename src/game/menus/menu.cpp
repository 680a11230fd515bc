#include "game/menus/menu.h"

namespace diorama {

void Menu::step(ActionSet pressed, bool mayClose, Reports& reports, const std::function<MenuPage()>& listPage) {
    if (pressed == ActionSet{}) {
        return;
    }
    const std::vector<MenuEntry> entries = listPage().entries;
    std::size_t& selected = stack_.back().selected;
    selected = std::min(selected, entries.size() - 1);
    const MenuEntry& entry = entries[selected];
    const bool goesBack = pressed.has(Action::Cancel) || pressed.has(Action::Menu);

    if (mayClose && (pressed.has(Action::Menu) || (goesBack && stack_.size() == 1))) {
        reports.sound("menu_close");
        close();
    } else if (goesBack && stack_.size() > 1) {
        reports.sound("menu_back");
        back();
    } else if (pressed.has(Action::Up) != pressed.has(Action::Down)) {
        reports.sound("menu_move");
        selected = (selected + (pressed.has(Action::Down) ? 1 : entries.size() - 1)) % entries.size();
    } else if (entry.adjust && pressed.has(Action::Left) != pressed.has(Action::Right)) {
        reports.sound("menu_move");
        entry.adjust(pressed.has(Action::Right) ? 1 : -1);
    } else if (entry.activate && (pressed.has(Action::Interact) || pressed.has(Action::Jump))) {
        reports.sound("menu_select");
        entry.activate();
    }
}

} // namespace diorama
