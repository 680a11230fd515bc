#include "check/playtest/tester.h"

#include "base/text.h"
#include "base/ticks.h"
#include "check/search/routes.h"
#include "script/scripts.h"
#include "world/presence.h"
#include "world/shaping.h"
#include "world/types/entity_rules.h"

#include <fmt/core.h>

namespace diorama {
namespace {

constexpr int mostMinutes = 30;
constexpr int longestCrossing = 3 * ticksPerSecond;
/// Someone who walks about may have moved on by the time that the leader gets there.
constexpr int mostApproaches = 5;
/// How long a screen or a battle may run before it offers a choice.
constexpr int longestPreamble = 30 * ticksPerSecond;
constexpr int mostSwitches = 2 * ticksPerSecond;
/// A route ends this far within its goal.
constexpr double margin = 0.5;

std::optional<Place> placeOf(Place place) {
    return place == Place::Everywhere ? std::nullopt : std::optional(place);
}

/// Near enough to use it, or on it if nothing is in the way.
Goal goalAt(const World& world, EntityIndex index) {
    const Entity& entity = world.entities[index];
    const EntityDefinition& definition = *entity.definition;
    const double extent =
        entity.isFigure() ? entity.body.capsule.radius : std::min(definition.size.x, definition.size.z) / 2;
    const double touching = extent + world.leader().body.capsule.radius;
    if (const auto* door = definition.as<Junction>()) {
        const bool isInside = world.place == door->to;
        const std::optional<Vec3>& front = isInside ? door->enterTo : door->exitTo;
        return {front.value_or(entity.box().base), front ? margin : touching + 2 * margin,
                isInside ? door->to : door->from};
    }
    if (definition.as<Launcher>()) {
        return {.point = entity.box().base, .touch = index};
    }
    if (definition.as<WayOut>()) {
        return {entity.box().base, touching + 2 * margin, placeOf(entity.place)};
    }
    if (!definition.interact.kind.empty()) {
        return {entity.box().base, touching + 0.9 * definition.reach, placeOf(entity.place), std::nullopt, index};
    }
    const bool isPoint = rulesOf(definition).isPoint && rulesOf(definition).isRegion;
    return {entity.box().base, definition.solid ? touching + 2 * margin : Goal{}.within,
            isPoint && !isInside(entity.place) ? std::nullopt : placeOf(entity.place)};
}

} // namespace

Tester::Tester(Trial trial) : trial_(std::move(trial)) {
    noteError();
}

void Tester::restart() {
    trial_.restart();
    noteError();
}

void Tester::noteError() {
    if (trial_.error()) {
        fail("the game reported " + toString(*trial_.error()));
    }
}

void Tester::fail(std::string message) {
    if (!failure_) {
        failure_ = std::move(message);
    }
}

void Tester::step(const Input& input) {
    if (failure_) {
        return;
    }
    trial_.step(input);
    const Playthrough& playthrough = trial_.playthrough();
    log_.insert(log_.end(), playthrough.log().begin(), playthrough.log().end());
    noteError();
    if (++ticks_ >= std::int64_t{mostMinutes} * 60 * ticksPerSecond) {
        const std::string locks = world().locks.any() ? "; the locks held are: " + lockNames(world()) : "";
        fail(fmt::format("the test is over the limit of {} minutes of play{}", mostMinutes, locks));
    }
}

void Tester::play(const Steering& steering) {
    while (const std::optional<Input> input = failure_ ? std::nullopt : steering()) {
        step(*input);
    }
}

void Tester::hold(const Input& input, int ticks) {
    play([&] { return ticks-- > 0 ? std::optional(input) : std::nullopt; });
}

void Tester::hold(const Input& input, int ticks, Vec3 towards) {
    play([&] {
        Input steered = input;
        steered.move = homingOn(world(), towards).move;
        return ticks-- > 0 ? std::optional(steered) : std::nullopt;
    });
}

void Tester::press(const Input& input) {
    const std::vector<Input>& before = trial_.inputs();
    if (!before.empty() && input.held.without(before.back().held) != input.held) {
        step({});
    }
    step(input);
    step({});
}

bool Tester::isAsked() const {
    const GameState& state = trial_.playthrough().state();
    return world().locks.isModal() || state.conversations.box() != nullptr;
}

void Tester::waitForControl() {
    // What the last tick, or the start, has asked for takes its lock only in the next.
    step({});
    play([this] { return world().locks.any() && !isAsked() ? std::optional(Input{}) : std::nullopt; });
}

bool Tester::travel(Goal goal, const std::string& name, std::optional<EntityIndex> gift) {
    const auto map = world().map;
    waitForControl();
    if (failure_ || isAsked() || world().map != map) {
        return false;
    }
    if (goal.isMetAt(world(), world().leader().position())) {
        return true;
    }
    const SearchOptions search{.functions = &trial_.playthrough().scripts()};
    std::optional<Route> route = findRoute(world(), goal, search);
    if (!route && gift) {
        goal.touch = gift;
        route = findRoute(world(), goal, search);
    }
    if (!route) {
        fail("there is no way to " + name + " from where the leader stands");
        return false;
    }
    const std::int64_t start = world().tick;
    Pilot pilot(std::move(*route), goal, search);
    play([&] { return isAsked() || world().map != map ? std::nullopt : pilot.next(world()); });
    // Whatever begins where the leader comes down has not stopped it on the way.
    if (world().map == map && hasTouched(world(), goal, start)) {
        return true;
    }
    if (!pilot.hasArrived() && !isAsked() && world().map == map) {
        fail("the leader lost its way to " + name);
    }
    return pilot.hasArrived();
}

void Tester::failInterrupted(const std::string& name) {
    const TextBox* box = trial_.playthrough().state().conversations.box();
    std::string cause = isAsked() ? "the locks: " + lockNames(world()) : "travel to " + inQuotes(world().map->id);
    cause = trial_.playthrough().state().isAtTitle ? "the title menu" : cause;
    cause = box != nullptr ? "the line " + inQuotes(box->line.text.plain) : cause;
    fail(fmt::format("the walk to {} was stopped by {}", name, cause));
}

void Tester::walkTo(const Goal& goal) {
    const std::string name = fmt::format("[{:g}, {:g}, {:g}]", goal.point.x, goal.point.y, goal.point.z);
    if (!travel(goal, name)) {
        failInterrupted(name);
    }
}

void Tester::walkTo(EntityIndex entity) {
    const auto map = world().map;
    // A copy, since scripts may change or remove the entity on the way.
    const EntityDefinition definition = *world().entities[entity].definition;
    const std::string name = inQuotes(definition.id);
    if (!world().entities[entity].isPresent()) {
        fail(name + " is not there: it was removed, or its \"when\" does not hold");
    } else if (!travel(goalAt(world(), entity), name, definition.as<Gift>() ? std::optional(entity) : std::nullopt)) {
        // A trigger or an enemy is meant to stop whoever gets to it.
        if (world().map != map || (findEntity(world(), definition.id) == entity &&
                                   world().entities[entity].distanceTo(world().leader().body.capsule) > margin)) {
            failInterrupted(name);
        }
    } else if (definition.gate() != nullptr) {
        cross(entity);
    }
}

void Tester::cross(EntityIndex gate) {
    const Vec3 middle = world().entities[gate].box().base;
    const std::string name = inQuotes(world().entities[gate].definition->id);
    int ticks = 0;
    play([&]() -> std::optional<Input> {
        if (world().locks.any() || ++ticks > longestCrossing) {
            return std::nullopt;
        }
        return world().prompt == gate && ticks % 2 == 0 ? pressing(Action::Interact) : homingOn(world(), middle);
    });
    if (!world().locks.any()) {
        fail(name + (world().entities[gate].isLocked ? " is locked" : " did not let the leader through"));
    }
    waitForControl();
}

void Tester::use(EntityIndex entity) {
    const auto map = world().map;
    const EntityDefinition definition = *world().entities[entity].definition;
    const auto mayUse = [&] { return world().map == map && world().prompt == entity; };
    for (int approach = 0; approach < mostApproaches && !failure_ && !mayUse(); ++approach) {
        walkTo(entity);
        if (world().map != map || definition.gate() != nullptr) {
            return;
        }
        const Vec3 middle = world().entities[entity].box().base;
        hold(facing(world(), middle), 2);
        for (int tick = 0; tick < ticksPerSecond / 4 && world().map == map && !mayUse(); ++tick) {
            step(homingOn(world(), middle));
        }
    }
    if (!mayUse()) {
        fail(inQuotes(definition.id) + " shows no prompt when the leader stands before it");
    }
    press(pressing(Action::Interact));
}

std::string Tester::readOn() {
    std::string said;
    for (waitForControl(); !failure_; waitForControl()) {
        const auto box = [this] { return trial_.playthrough().state().conversations.box(); };
        if (box() == nullptr || activeList() != nullptr) {
            break;
        }
        const dialogue::Line line = box()->line;
        const auto isStillShown = [&] {
            return box() != nullptr && box()->line.text.plain == line.text.plain && activeList() == nullptr;
        };
        if (!line.text.plain.empty()) {
            said += (line.speaker.empty() ? "" : line.speaker + ": ") + line.text.plain + '\n';
        }
        while (!failure_ && isStillShown() && !box()->isTyped()) {
            press(pressing(Action::Interact));
        }
        if (isStillShown() && !line.responses.empty()) {
            break;
        }
        if (isStillShown()) {
            press(pressing(Action::Interact));
        }
    }
    return said;
}

void Tester::awaitChoices() {
    readOn();
    for (int ticks = 0; ticks < longestPreamble && !failure_ && world().locks.isModal() && activeList() == nullptr &&
                        choices().empty();
         ++ticks) {
        readOn();
    }
}

std::vector<std::string> Tester::choices() const {
    const GameState& state = trial_.playthrough().state();
    std::vector<std::string> texts;
    if (const OpenList* list = activeList()) {
        for (const ListItem& item : list->page->items) {
            texts.push_back(item.text.plain);
        }
    } else if (const TextBox* box = state.conversations.box()) {
        for (const dialogue::Response& response : box->line.responses) {
            texts.push_back(response.text.plain);
        }
    }
    return texts;
}

void Tester::choose(std::size_t index) {
    if (const OpenList* list = activeList()) {
        if (const ListItem& item = list->page->items[index]; !item.isEnabled) {
            fail("the item " + inQuotes(item.text.plain) + " is disabled");
        }
        Input click = pressing(Action::Interact);
        click.pointing.item = static_cast<int>(index) + 1;
        press(click);
        return;
    }
    const auto selected = [&] {
        const TextBox* box = trial_.playthrough().state().conversations.box();
        return box != nullptr ? box->selected : index;
    };
    while (!failure_ && selected() != index) {
        press(pressing(Action::Down));
    }
    press(pressing(Action::Interact));
}

bool Tester::turnToTab(const std::string& name) {
    const std::vector<std::string> tabs =
        activeList() != nullptr ? activeList()->page->tabs : std::vector<std::string>();
    const auto tab = std::ranges::find(tabs, name);
    if (tab != tabs.end()) {
        press({.pointing = {.tab = static_cast<int>(tab - tabs.begin()) + 1}});
    }
    return tab != tabs.end();
}

void Tester::lead(const std::string& character) {
    const auto leads = [&] { return world().progress.party.front() == character; };
    waitForControl();
    // The game ignores `switch` during an ability.
    for (int presses = 0; presses < mostSwitches && !failure_ && !isAsked() && !leads(); ++presses) {
        press(pressing(Action::Switch));
    }
    if (!leads()) {
        fail(inQuotes(character) + " did not take the lead");
    }
}

} // namespace diorama
