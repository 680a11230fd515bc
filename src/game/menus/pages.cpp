#include "game/menus/pages.h"

#include "game/language_names.h"
#include "game/place_names.h"
#include "game/runtime.h"
#include "world/party/members.h"

#include <fmt/core.h>

namespace diorama {
namespace {

constexpr std::array<std::pair<int, Phrase>, 4> textSpeeds{
    {{20, Phrase::Slow}, {Settings::usualTextSpeed, Phrase::Normal}, {90, Phrase::Fast}, {1000, Phrase::Instant}}};

MenuEntry button(std::string label, std::function<void()> activate) {
    return {.label = std::move(label), .activate = std::move(activate)};
}

MenuEntry link(Runtime& runtime, Phrase label, Menu::Page page) {
    return button(runtime.state.texts(label), [&runtime, page] { runtime.state.menu.open(page); });
}

MenuPage withBack(Runtime& runtime, Phrase title, std::vector<MenuEntry> entries) {
    entries.push_back(button(runtime.state.texts(Phrase::Back), [&runtime] { runtime.state.menu.back(); }));
    return {runtime.state.texts(title), std::move(entries)};
}

MenuEntry dial(std::string label, std::string value, const std::function<void(int)>& adjust) {
    return {
        .label = std::move(label), .value = std::move(value), .activate = [adjust] { adjust(1); }, .adjust = adjust};
}

MenuEntry volume(Runtime& runtime, Phrase label, int& level) {
    MenuEntry entry = dial(runtime.state.texts(label), std::to_string(level),
                           [&level](int by) { level = std::clamp(level + by, 0, Settings::loudest); });
    entry.level = static_cast<double>(level) / Settings::loudest;
    return entry;
}

MenuEntry textSpeed(Runtime& runtime) {
    const int speed = runtime.state.textSpeed;
    const auto index = std::min<std::size_t>(
        std::ranges::count_if(textSpeeds, [&](const auto& step) { return step.first < speed; }), textSpeeds.size() - 1);
    return dial(runtime.state.texts(Phrase::TextSpeed), runtime.state.texts(textSpeeds[index].second),
                [&runtime, index](int by) {
                    runtime.state.textSpeed = textSpeeds[(index + textSpeeds.size() + by) % textSpeeds.size()].first;
                    runtime.host.settings.textSpeed = runtime.state.textSpeed;
                });
}

MenuEntry language(Runtime& runtime) {
    return dial(
        runtime.state.texts(Phrase::Language), languageName(runtime.state.texts.language()), [&runtime](int by) {
            const std::vector<std::string>& languages = runtime.state.world.game->languages;
            const std::size_t index = std::ranges::find(languages, runtime.state.texts.language()) - languages.begin();
            Diagnostics diagnostics;
            if (auto texts = Texts::load(*runtime.state.world.game,
                                         languages[(index + languages.size() + by) % languages.size()], diagnostics)) {
                runtime.state.texts = std::move(*texts);
                runtime.host.settings.language = runtime.state.texts.language();
                if (!runtime.state.isAtTitle) {
                    // The scripts' own entries were named in the language before.
                    runtime.state.menu.scriptEntries.clear();
                    runtime.scripts.runHooks(Hook::Menu);
                }
            }
            runtime.state.world.reports.forward(diagnostics);
        });
}

MenuPage controlsPage(Runtime& runtime) {
    std::vector<MenuEntry> entries;
    for (std::size_t index = 0; index < actionNames.size(); ++index) {
        const auto action = static_cast<Action>(index);
        entries.push_back(
            {.label = runtime.state.texts(static_cast<Phrase>(static_cast<std::size_t>(Phrase::Up) + index)),
             .binding = action,
             .activate = [&runtime, action] { runtime.state.hostRequests.rebind = action; }});
    }
    entries.push_back(
        button(runtime.state.texts(Phrase::ResetControls), [&runtime] { runtime.host.settings.bindings = {}; }));
    return withBack(runtime, Phrase::Controls, std::move(entries));
}

MenuPage settingsPage(Runtime& runtime) {
    Settings& settings = runtime.host.settings;
    std::vector<MenuEntry> entries{volume(runtime, Phrase::Volume, settings.masterVolume),
                                   volume(runtime, Phrase::Music, settings.musicVolume),
                                   volume(runtime, Phrase::Sounds, settings.soundVolume), textSpeed(runtime)};
    if (runtime.state.world.game->languages.size() > 1) {
        entries.push_back(language(runtime));
    }
    entries.push_back(link(runtime, Phrase::Controls, Menu::Page::Controls));
    return withBack(runtime, Phrase::Settings, std::move(entries));
}

MenuPage partyPage(Runtime& runtime) {
    World& world = runtime.state.world;
    std::vector<MenuEntry> entries;
    for (const std::string& id : world.progress.party) {
        const Character& character = world.game->characters.at(id);
        const auto lead = [&runtime, &world, id] {
            for (std::size_t turns = 0; turns < world.progress.party.size() && world.progress.party.front() != id;
                 ++turns) {
                rotateParty(world);
            }
            runtime.state.menu.back();
        };
        entries.push_back({.label = runtime.state.texts(character.name),
                           .value = entries.empty() ? runtime.state.texts(Phrase::Leader) : "",
                           .icon = character.sprite,
                           .activate = lead});
    }
    return withBack(runtime, Phrase::Party, std::move(entries));
}

MenuPage itemsPage(Runtime& runtime) {
    std::vector<MenuEntry> entries;
    for (const auto& [id, count] : runtime.state.world.progress.inventory) {
        const Item& item = runtime.state.world.game->items.at(id);
        entries.push_back({runtime.state.texts(item.name), fmt::format("× {}", count),
                           runtime.state.texts(item.description), item.icon});
    }
    if (entries.empty()) {
        entries.push_back({runtime.state.texts(Phrase::NoItems)});
    }
    return withBack(runtime, Phrase::Items, std::move(entries));
}

MenuPage quitPage(Runtime& runtime) {
    return {runtime.state.texts(Phrase::ReallyQuit),
            {button(runtime.state.texts(Phrase::KeepPlaying), [&runtime] { runtime.state.menu.back(); }),
             button(runtime.state.texts(Phrase::Quit), [&runtime] { runtime.state.hostRequests.quit = true; })}};
}

std::vector<ListedSave> listSaves(const Runtime& runtime) {
    const Texts& texts = runtime.state.texts;
    std::vector<ListedSave> listed;
    for (const std::string& slot : runtime.host.saves.slots()) {
        const auto offer = [&](std::string label, const std::string& name, const SavedGame& save) {
            const Reference place = placeName(*runtime.state.world.game, save.map);
            listed.push_back({name, std::move(label), place ? texts(place.name) : save.map});
        };
        const std::string label = texts(Phrase::Slot) + ' ' + slot;
        const auto save = runtime.host.saves.read(slot);
        if (save) {
            offer(label, slot, *save);
            continue;
        }
        listed.push_back({"", label, texts(Phrase::Damaged), slot + ".json: " + save.error().cause});
        if (const auto backup = runtime.host.saves.read(slot + ".bak");
            backup && save.error().kind == SaveFault::Kind::Damaged) {
            offer(texts(Phrase::LoadBackup), slot + ".bak", *backup);
        }
    }
    return listed;
}

MenuPage savesPage(Runtime& runtime) {
    std::vector<MenuEntry> entries;
    for (const ListedSave& save : runtime.state.menu.saves) {
        entries.push_back({save.label, save.value, save.detail});
        if (!save.slot.empty()) {
            entries.back().activate = [&runtime, slot = save.slot] { runtime.state.hostRequests.load = slot; };
        }
    }
    return withBack(runtime, Phrase::Continue, std::move(entries));
}

MenuPage titlePage(Runtime& runtime) {
    MenuPage page{runtime.state.texts(runtime.state.world.game->title)};
    if (runtime.state.menu.offersContinue) {
        page.entries.push_back(button(runtime.state.texts(Phrase::Continue), [&runtime] {
            runtime.state.menu.saves = listSaves(runtime);
            runtime.state.menu.open(Menu::Page::Saves);
        }));
    }
    page.entries.push_back(
        button(runtime.state.texts(Phrase::NewGame), [&runtime] { runtime.state.hostRequests.newGame = true; }));
    page.entries.push_back(link(runtime, Phrase::Settings, Menu::Page::Settings));
    page.entries.push_back(
        button(runtime.state.texts(Phrase::Quit), [&runtime] { runtime.state.hostRequests.quit = true; }));
    return page;
}

MenuPage pausePage(Runtime& runtime) {
    MenuPage page{runtime.state.texts(Phrase::Paused),
                  {button(runtime.state.texts(Phrase::Resume), [&runtime] { runtime.state.menu.close(); }),
                   link(runtime, Phrase::Party, Menu::Page::Party), link(runtime, Phrase::Items, Menu::Page::Items)}};
    for (const auto& [label, event] : runtime.state.menu.scriptEntries) {
        page.entries.push_back(button(label, [&runtime, chosen = event] {
            runtime.state.menu.close();
            runtime.scripts.queueEvent(chosen, std::nullopt);
        }));
    }
    page.entries.push_back(link(runtime, Phrase::Settings, Menu::Page::Settings));
    page.entries.push_back(link(runtime, Phrase::Quit, Menu::Page::Quit));
    return page;
}

} // namespace

MenuPage openPage(Runtime& runtime) {
    // These are in the order of `Menu::Page`.
    constexpr std::array pages{titlePage, savesPage,    pausePage,    partyPage,
                               itemsPage, settingsPage, controlsPage, quitPage};
    return pages.at(static_cast<std::size_t>(runtime.state.menu.page()))(runtime);
}

} // namespace diorama
