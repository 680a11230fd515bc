#include "solve/engine/player.h"

#include "base/ticks.h"
#include "check/search/maneuver.h"
#include "solve/engine/story.h"
#include "world/contacts.h"

#include <algorithm>

namespace diorama::solver {
namespace {

constexpr int longestScene = 5 * 60 * ticksPerSecond;
/// A scene that has said nothing for this long may be waiting for any key.
constexpr int longestSilence = 20 * ticksPerSecond;
/// Behaviours get this many turns in which to notice what has happened.
constexpr int quietTicks = 3;
constexpr int longestLanding = 5 * ticksPerSecond;
constexpr int mostAnswersToLeave = 200;

} // namespace

void Player::step(const Input& input) {
    if (isOver()) {
        return;
    }
    inputs.push_back(input);
    game.step(input);
    std::ignore = game.takeDiagnostics();
    hasFought = hasFought || std::ranges::any_of(game.log(), [](const LogEntry& entry) {
                    return entry.happening.kind == HappeningKind::Battle;
                });
}

void Player::wait(int ticks) {
    for (int tick = 0; tick < ticks && !isAddressed(); ++tick) {
        step({});
    }
}

void Player::press(Action action, Pointing pointing) {
    if (state.heldInMenus.has(action)) {
        step({});
    }
    Input input = pressing(action);
    input.pointing = pointing;
    step(input);
}

bool Player::lead(const std::string& character) {
    const std::vector<std::string>& party = state.world.progress.party;
    for (std::size_t presses = 0; presses < party.size() + 20 && party.front() != character; ++presses) {
        press(Action::Switch);
    }
    return party.front() == character;
}

void Player::face(Vec3 point) {
    const auto isFacing = [&] {
        const Entity& leader = state.world.leader();
        return std::abs(turnBetween(leader.heading, headingOf(point - leader.position()))) < 3;
    };
    for (int tick = 0; tick < 20 && !isFacing(); ++tick) {
        step(facing(state.world, point));
    }
}

bool Player::isOver() const {
    return &game.state() != &state || state.hostRequests.quit ||
           (state.menu.screen && state.menu.screen->kind != OpenScreen::Kind::Pause);
}

bool Player::isAddressed() const {
    return state.menu.activeList() != nullptr || state.conversations.box() != nullptr;
}

bool Player::isAtRest(int freeTicks) const {
    const World& world = state.world;
    const auto isLed = [](const Entity& it) { return it.isBlock() && !it.body.footing; };
    return freeTicks > longestLanding || (freeTicks >= quietTicks && world.leader().body.footing && !world.ability &&
                                          !world.boomerang && std::ranges::none_of(world.entities, isLed));
}

void Player::pressOn(int ticks) {
    constexpr std::array anyKeys{Action::Interact, Action::Jump, Action::Cancel};
    const Conversations& conversations = state.conversations;
    Input input;
    if (const TextBox* box = conversations.box(); box != nullptr && state.heldInMenus == ActionSet{}) {
        heard = box->isTyped() ? digestOf(heard, box->line.text.plain) : heard;
        input = pressing(Action::Interact);
    } else if (!conversations.queue.empty() && state.heldInMenus == ActionSet{}) {
        input.held = conversations.queue.front().awaited;
    }
    if (input == Input{} && ticks > longestSilence && ticks % 30 == 0) {
        input = pressing(anyKeys[static_cast<std::size_t>(ticks / 30) % anyKeys.size()]);
    }
    step(input);
}

Player::Pause Player::runOn() {
    for (int ticks = 0, freeTicks = 0, silentTicks = 0; ticks < longestScene; ++ticks) {
        const TextBox* box = state.conversations.box();
        if (isOver()) {
            return Pause::Over;
        }
        if (state.menu.activeList() != nullptr || (box != nullptr && box->isTyped() && !box->line.responses.empty())) {
            return Pause::Asked;
        }
        const bool isFree = mayFire(state.world) && state.scripts.events.isIdle() && !state.menu.gameOver;
        freeTicks = isFree ? freeTicks + 1 : 0;
        silentTicks = isFree || box != nullptr ? 0 : silentTicks + 1;
        if (isAtRest(freeTicks)) {
            return Pause::Free;
        }
        pressOn(silentTicks);
    }
    return Pause::Hung;
}

std::vector<Answer> Player::answers() const {
    std::vector<Answer> all;
    if (const OpenList* list = state.menu.activeList()) {
        for (std::size_t index = 0; index < list->page->items.size(); ++index) {
            if (const ListItem& item = list->page->items[index]; item.isEnabled) {
                all.push_back({Answer::Kind::Item, index, item.text.plain});
            }
        }
        for (std::size_t index = 0; index < list->page->tabs.size(); ++index) {
            if (index != list->tab) {
                all.push_back({Answer::Kind::Tab, index, list->page->tabs[index]});
            }
        }
        if (list->mayCancel) {
            all.push_back({Answer::Kind::Cancel});
        }
    } else if (const TextBox* box = state.conversations.box()) {
        for (const dialogue::Response& response : box->line.responses) {
            all.push_back({Answer::Kind::Item, all.size(), response.text.plain});
        }
    }
    return all;
}

void Player::give(const Answer& answer) {
    const int number = static_cast<int>(answer.index) + 1;
    if (answer.kind == Answer::Kind::Tab) {
        step({.pointing = {.tab = number}});
    } else if (answer.kind == Answer::Kind::Cancel) {
        press(Action::Cancel);
    } else {
        press(Action::Interact, {.item = number});
    }
}

Player::Pause Player::leave() {
    ById<int> timesGiven;
    for (int given = 0; given < mostAnswersToLeave; ++given) {
        if (const Pause pause = runOn(); pause != Pause::Asked) {
            return pause;
        }
        const std::vector<Answer> all = answers();
        if (all.empty()) {
            break;
        }
        // The way out is usually last, and otherwise it appears once the rest has been heard.
        const Answer& chosen = *std::ranges::min_element(all.rbegin(), all.rend(), {}, [&](const Answer& it) {
            return it.kind == Answer::Kind::Cancel ? timesGiven[""] / 8 : timesGiven[it.text];
        });
        ++timesGiven[chosen.text];
        give(chosen);
    }
    return Pause::Hung;
}

} // namespace diorama::solver
