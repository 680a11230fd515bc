#include "ui/notices.h"

#include "game/playthrough.h"
#include "ui/lettering.h"
#include "world/conditions.h"

#include <fmt/core.h>

#include <algorithm>

namespace diorama {
namespace {

constexpr int slideTicks = 18;
/// A hint that is interrupted sooner than this comes back.
constexpr int readingTicks = 90;
constexpr std::size_t mostToasts = 4;

/// The top of the page has no room for the leader, the place and the toasts side by side.
bool isNarrow(const Page& page) {
    return page.width < 1200;
}

/// Returns `card`, moved down if that keeps it clear of what is `taken`, and adds it to that. `rise` is what stands
/// above it. If it would then leave the page, it stays where it was.
Rect placedClear(const Page& page, const Rect& card, double rise, std::vector<Rect>& taken) {
    const double gap = page.outset() + 8;
    Rect moved = card;
    std::ranges::sort(taken, {}, &Rect::y);
    for (const Rect& other : taken) {
        if (moved.x - gap < other.x + other.width && other.x < moved.x + moved.width + gap &&
            moved.y - rise - gap < other.y + other.height && other.y < moved.y + moved.height + gap) {
            moved.y = other.y + other.height + gap + rise;
        }
    }
    moved = moved.y + moved.height <= page.height ? moved : card;
    taken.push_back({moved.x, moved.y - rise, moved.width + page.outset(), moved.height + rise + page.outset()});
    return moved;
}

/// On cut paper, it is a sign let down on two strings, as a theatre flies its scenery in.
void drawPlace(const Page& page, const std::string& name, double slid, std::vector<Rect>& taken) {
    constexpr TextStyle style{36, true};
    const Palette& palette = page.palette;
    const double room = std::min(page.width - 2 * page.margin(), 560.0) - 72;
    const double width = std::min(page.fonts.measure(name, page.fitted(name, style, room)), room) + 72;
    Rect sign = placedClear(
        page, {isNarrow(page) ? page.margin() : (page.width - width) / 2, page.margin() + 20 / page.zoom, width, 74}, 0,
        taken);
    sign.y = mix(-sign.height - 12 - page.outset(), sign.y, slid);
    page.card(sign, 14);
    if (!page.panel) {
        page.box(sign, palette.accent, 14, {Page::edge, palette.ink});
        page.box({sign.x + 9, sign.y + 9, sign.width - 18, sign.height - 18}, palette.paper, 8, {2, palette.ink});
        for (const double x : {sign.x + 24, sign.x + sign.width - 24}) {
            page.box({x - 3, -4, 6, std::max(sign.y + 8, 0.0)}, Palette{}.shadedPaper, 0, {1.5, palette.ink});
            page.box({x - 7, sign.y - 2, 14, 14}, Palette{}.highlight, 7, {2, palette.ink});
        }
    }
    page.writeWithin(name, {sign.x + 36, sign.y, sign.width - 72, sign.height}, style, {}, 0.5);
}

/// Tried on a copy that has no scripts, since looking must change nothing. One that asks a script counts as holding.
bool seemsToHold(const World& world, const Condition& condition) {
    if (!condition) {
        return true;
    }
    World copy{.game = world.game, .progress = world.progress};
    return holds(copy, nullptr, condition) || !copy.reports.faults.empty();
}

} // namespace

void Notices::Showing::renew() {
    age = std::min({age, lifetime - age, slideTicks});
}

double Notices::Showing::slid(double between) const {
    return flicked(std::min(age + between, lifetime - age - between) / slideTicks);
}

void Notices::announceArrival() {
    place_.age = 0;
    leader_.age = 0;
}

void Notices::observe(const Playthrough& playthrough) {
    const World& world = playthrough.world();
    for (Toast& toast : toasts_) {
        toast.showing.step();
    }
    if (world.screen.shade == 0 || place_.age > 0) {
        place_.step();
    }
    // The hint waits until the player can try what it says.
    if (!world.locks.any()) {
        leader_.step();
    } else if (leader_.age < readingTicks) {
        leader_.age = std::max(std::min(leader_.age, slideTicks) - 1, 0);
    } else {
        leader_.age = std::max(leader_.age, leader_.lifetime - slideTicks);
        leader_.step();
    }
    observeLog(playthrough);
    observeLeader(world);
}

void Notices::observeLog(const Playthrough& playthrough) {
    for (const auto& [tick, happening] : playthrough.log()) {
        if (happening.kind == HappeningKind::Map) {
            // The way to a battle's stage and back is no journey.
            if (playthrough.state().battles.closure == 0) {
                announceArrival();
            }
        } else if (happening.kind == HappeningKind::Item || happening.kind == HappeningKind::Save) {
            const std::string item = happening.kind == HappeningKind::Item ? happening.id : "";
            const auto same = std::ranges::find(toasts_, item, &Toast::item);
            Toast& toast = same != toasts_.end() ? *same : toasts_.emplace_back(Toast{item});
            toast.count += happening.count;
            toast.showing.renew();
        }
    }
    std::erase_if(toasts_, [](const Toast& toast) { return toast.showing.isOver(); });
    while (toasts_.size() > mostToasts) {
        toasts_.pop_front();
    }
}

void Notices::observeLeader(const World& world) {
    const std::string& id = world.leader().character;
    if (!leaderId_.empty() && id != leaderId_) {
        leader_.renew();
    }
    leaderId_ = id;
    abilities_.clear();
    const auto character = world.game->characters.find(id);
    if (character == world.game->characters.end() || (leader_.isOver() && !world.locks.holds(Lock::Menu))) {
        return;
    }
    const std::vector<AbilitySlot>& slots = character->second.abilities;
    for (std::size_t slot = 0; slot < slots.size(); ++slot) {
        if (seemsToHold(world, slots[slot].when)) {
            abilities_.emplace_back(slot == 0 ? Action::Ability : Action::Ability2, slots[slot].label);
        }
    }
}

void Notices::draw(const Page& page, const Playthrough& playthrough, double between, std::vector<Rect> taken) const {
    const GameState& state = playthrough.state();
    const World& world = state.world;
    if (!page.theme.notices) {
        return;
    }
    if (state.menu.isPaused() && state.menu.lists.size() == 1 && state.menu.lists.front().layout.dims &&
        page.zoom <= 1) {
        drawLeader(page, state, 1, taken);
    } else if (leader_.age > 0 && !leader_.isOver() && !world.locks.isModal()) {
        drawLeader(page, state, leader_.slid(world.locks.any() ? 0 : between), taken);
    }
    if (place_.age > 0 && !place_.isOver() && !world.map->name.empty() && !world.locks.isModal()) {
        drawPlace(page, state.texts(world.map->name), place_.slid(between), taken);
    }
    drawToasts(page, state, between, taken);
}

void Notices::drawToasts(const Page& page, const GameState& state, double between, std::vector<Rect>& taken) const {
    constexpr TextStyle style{26, true};
    const World& world = state.world;
    for (const Toast& toast : toasts_) {
        const auto item = world.game->items.find(toast.item);
        const bool isItem = item != world.game->items.end();
        const std::string text =
            isItem ? fmt::format("+{} {}", toast.count, state.texts(item->second.name)) : state.texts(Phrase::Saved);
        const int held = world.progress.countOf(toast.item);
        const std::string total = held > toast.count ? fmt::format("  × {}", held) : "";
        const double indent = isItem && item->second.icon ? 62 : 22;
        const dialogue::RichText words{
            text + total,
            {{0, text.size()}, {text.size(), text.size() + total.size(), {.color = page.palette.faintInk}}}};
        const Lettering lettering(page, words, {page.width - 2 * page.margin() - indent - 22, style.lineHeight()},
                                  style);
        const Vec2 size{indent + lettering.size().x + 22, std::max(lettering.size().y + 20, 54.0)};
        Rect card = placedClear(page, {page.width - size.x - page.margin(), page.margin(), size.x, size.y}, 0, taken);
        card.x = mix(page.width + 4 + page.outset(), card.x, toast.showing.slid(between));
        page.card(card);
        if (isItem && item->second.icon) {
            page.icon(*item->second.icon, {card.x + 12, card.y + 6, 42, 42});
        }
        lettering.draw({card.x + indent, card.y + (card.height - lettering.size().y) / 2}, page.palette.ink, 0);
    }
}

void Notices::drawLeader(const Page& page, const GameState& state, double slid, std::vector<Rect>& taken) const {
    const World& world = state.world;
    std::vector<KeyHint> hints;
    hints.reserve(abilities_.size() + 1);
    for (const auto& [action, label] : abilities_) {
        hints.push_back({action, state.texts(label)});
    }
    for (const auto& [id, own] : world.game->ownActions) {
        // The controls may be those of another version of the game, for a frame after a reload.
        if (const std::optional<Action> action = page.controls.actions.find(id); action && own.hint) {
            hints.push_back({*action, state.texts(own.name)});
        }
    }
    if (world.progress.party.size() > 1 && world.leaderIndex == 0) {
        hints.push_back({Action::Switch, state.texts(Phrase::Switch)});
    }
    const auto character = world.game->characters.find(leaderId_);
    if (hints.empty() || !world.progress.vehicle.empty() || character == world.game->characters.end()) {
        return;
    }
    constexpr double rowHeight = 37;
    // With large text, the card would hide too much of the map.
    const SpriteRef sprite = page.zoom > 1.25 ? nullptr : character->second.sprite;
    const std::string name = state.texts(character->second.name);
    const double indent = sprite ? 112 : 14;
    double width = page.fonts.measure(name, KeyHint::style) + 60;
    for (const KeyHint& hint : hints) {
        width = std::max(width, indent + hint.width(page) + 18);
    }
    const double height = std::max(static_cast<double>(hints.size()), sprite ? 2.5 : 1) * rowHeight + 30;
    const double scale = std::min(1.0, (page.width - 2 * page.margin()) / width);
    const double top =
        isNarrow(page) ? (page.height - page.margin()) / scale - height : page.margin() + page.tabRise() + 1;
    const Rect room{page.margin(), top * scale, width * scale, height * scale};
    const Rect card{mix(-width - 8 - page.outset(), page.margin(), slid),
                    placedClear(page, room, page.tabRise(), taken).y / scale, width, height};
    const std::size_t first = page.overlay.size();
    page.card(card);
    if (sprite) {
        page.box({card.x + 14, card.y + card.height / 2 - 38, 88, 88}, page.palette.shadedPaper, 44);
        page.icon(*sprite, {card.x + 2, card.y + 8, 112, card.height - 18});
    }
    page.tab(name, card);
    double y = card.y + 23;
    for (const KeyHint& hint : hints) {
        hint.draw(page, {card.x + indent, y}, hint.action == Action::Switch ? page.palette.faintInk : page.palette.ink);
        y += rowHeight;
    }
    page.rescale(first, scale);
}

} // namespace diorama
