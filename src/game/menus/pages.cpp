#include "game/menus/pages.h"

#include "game/language_names.h"
#include "game/place_names.h"
#include "game/session.h"
#include "world/party/members.h"

#include <fmt/core.h>

namespace diorama {
namespace {

constexpr std::array<std::pair<int, Phrase>, 4> textSpeeds{
    {{20, Phrase::Slow}, {Settings::usualTextSpeed, Phrase::Normal}, {90, Phrase::Fast}, {1000, Phrase::Instant}}};

MenuEntry button(std::string label, std::function<void()> activate) {
    return {.label = std::move(label), .activate = std::move(activate)};
}

MenuEntry link(Session& session, Phrase label, MenuPage (*page)(Session&)) {
    return button(session.texts(label),
                  [&session, page] { session.menu.open([&session, page] { return page(session); }); });
}

MenuPage withBack(Session& session, Phrase title, std::vector<MenuEntry> entries) {
    entries.push_back(button(session.texts(Phrase::Back), [&session] { session.menu.back(); }));
    return {session.texts(title), std::move(entries)};
}

MenuEntry dial(std::string label, std::string value, const std::function<void(int)>& adjust) {
    return {
        .label = std::move(label), .value = std::move(value), .activate = [adjust] { adjust(1); }, .adjust = adjust};
}

MenuEntry volume(Session& session, Phrase label, int& level) {
    MenuEntry entry = dial(session.texts(label), std::to_string(level),
                           [&level](int by) { level = std::clamp(level + by, 0, Settings::loudest); });
    entry.level = static_cast<double>(level) / Settings::loudest;
    return entry;
}

MenuEntry textSpeed(Session& session) {
    int& speed = session.settings.textSpeed;
    const auto index = std::min<std::size_t>(
        std::ranges::count_if(textSpeeds, [&](const auto& step) { return step.first < speed; }), textSpeeds.size() - 1);
    return dial(session.texts(Phrase::TextSpeed), session.texts(textSpeeds[index].second), [&speed, index](int by) {
        speed = textSpeeds[(index + textSpeeds.size() + by) % textSpeeds.size()].first;
    });
}

MenuEntry language(Session& session) {
    return dial(session.texts(Phrase::Language), languageName(session.texts.language()), [&session](int by) {
        const std::vector<std::string>& languages = session.world.game->languages;
        const std::size_t index = std::ranges::find(languages, session.texts.language()) - languages.begin();
        Diagnostics diagnostics;
        if (auto texts = Texts::load(*session.world.game, languages[(index + languages.size() + by) % languages.size()],
                                     diagnostics)) {
            session.texts = std::move(*texts);
            session.settings.language = session.texts.language();
            if (!session.isAtTitle) {
                // The scripts' own entries were named in the language before.
                session.menuEntries.clear();
                session.scripts.runHooks(Hook::Menu);
            }
        }
        session.world.reports.forward(diagnostics);
    });
}

MenuPage controlsPage(Session& session) {
    std::vector<MenuEntry> entries;
    for (std::size_t index = 0; index < actionNames.size(); ++index) {
        const auto action = static_cast<Action>(index);
        entries.push_back({.label = session.texts(static_cast<Phrase>(static_cast<std::size_t>(Phrase::Up) + index)),
                           .binding = action,
                           .activate = [&session, action] { session.wishes.rebind = action; }});
    }
    entries.push_back(button(session.texts(Phrase::ResetControls), [&session] { session.settings.bindings = {}; }));
    return withBack(session, Phrase::Controls, std::move(entries));
}

MenuPage settingsPage(Session& session) {
    Settings& settings = session.settings;
    std::vector<MenuEntry> entries{volume(session, Phrase::Volume, settings.masterVolume),
                                   volume(session, Phrase::Music, settings.musicVolume),
                                   volume(session, Phrase::Sounds, settings.soundVolume), textSpeed(session)};
    if (session.world.game->languages.size() > 1) {
        entries.push_back(language(session));
    }
    entries.push_back(link(session, Phrase::Controls, controlsPage));
    return withBack(session, Phrase::Settings, std::move(entries));
}

MenuPage partyPage(Session& session) {
    World& world = session.world;
    std::vector<MenuEntry> entries;
    for (const std::string& id : world.progress.party) {
        const Character& character = world.game->characters.at(id);
        const auto lead = [&session, &world, id] {
            for (std::size_t turns = 0; turns < world.progress.party.size() && world.progress.party.front() != id;
                 ++turns) {
                rotateParty(world);
            }
            session.menu.back();
        };
        entries.push_back({.label = session.texts(character.name),
                           .value = entries.empty() ? session.texts(Phrase::Leader) : "",
                           .icon = character.sprite,
                           .activate = lead});
    }
    return withBack(session, Phrase::Party, std::move(entries));
}

MenuPage itemsPage(Session& session) {
    std::vector<MenuEntry> entries;
    for (const auto& [id, count] : session.world.progress.inventory) {
        const Item& item = session.world.game->items.at(id);
        entries.push_back(
            {session.texts(item.name), fmt::format("× {}", count), session.texts(item.description), item.icon});
    }
    if (entries.empty()) {
        entries.push_back({session.texts(Phrase::NoItems)});
    }
    return withBack(session, Phrase::Items, std::move(entries));
}

MenuPage quitPage(Session& session) {
    return {session.texts(Phrase::ReallyQuit),
            {button(session.texts(Phrase::KeepPlaying), [&session] { session.menu.back(); }),
             button(session.texts(Phrase::Quit), [&session] { session.wishes.quit = true; })}};
}

/// Reads the disk, so it is listed once, when it opens.
MenuPage continuePage(Session& session) {
    std::vector<MenuEntry> entries;
    for (const std::string& slot : session.saves.slots()) {
        const auto offer = [&](std::string label, const std::string& name, const SavedGame& save) {
            const Reference place = placeName(*session.world.game, save.map);
            entries.push_back({.label = std::move(label),
                               .value = place ? session.texts(place.name) : save.map,
                               .activate = [&session, name] { session.wishes.load = name; }});
        };
        const std::string label = session.texts(Phrase::Slot) + ' ' + slot;
        const auto save = session.saves.read(slot);
        if (save) {
            offer(label, slot, *save);
            continue;
        }
        entries.push_back({label, session.texts(Phrase::Damaged), slot + ".json: " + save.error().cause});
        if (const auto backup = session.saves.read(slot + ".bak");
            backup && save.error().kind == SaveFault::Kind::Damaged) {
            offer(session.texts(Phrase::LoadBackup), slot + ".bak", *backup);
        }
    }
    return withBack(session, Phrase::Continue, std::move(entries));
}

} // namespace

MenuPage titlePage(Session& session) {
    MenuPage page{session.texts(session.world.game->title)};
    if (session.hasSavesAtTitle) {
        page.entries.push_back(button(session.texts(Phrase::Continue), [&session] {
            session.menu.open([listed = continuePage(session)] { return listed; });
        }));
    }
    page.entries.push_back(button(session.texts(Phrase::NewGame), [&session] { session.wishes.newGame = true; }));
    page.entries.push_back(link(session, Phrase::Settings, settingsPage));
    page.entries.push_back(button(session.texts(Phrase::Quit), [&session] { session.wishes.quit = true; }));
    return page;
}

MenuPage pausePage(Session& session) {
    MenuPage page{session.texts(Phrase::Paused),
                  {button(session.texts(Phrase::Resume), [&session] { session.menu.close(); }),
                   link(session, Phrase::Party, partyPage), link(session, Phrase::Items, itemsPage)}};
    for (const auto& [label, event] : session.menuEntries) {
        page.entries.push_back(button(label, [&session, chosen = event] {
            session.menu.close();
            session.scripts.queueEvent(chosen, std::nullopt);
        }));
    }
    page.entries.push_back(link(session, Phrase::Settings, settingsPage));
    page.entries.push_back(link(session, Phrase::Quit, quitPage));
    return page;
}

} // namespace diorama
