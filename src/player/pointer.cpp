#include "player/pointer.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace diorama {
namespace {

/// A press that moves this share of the screen's height is a drag, and no click.
constexpr double dragSlop = 0.025;
constexpr double usualRowHeight = 0.07;

const Hotspot* hotspotAt(const SceneView& view, Vec2 point) {
    const auto fromTop = view.hotspots() | std::views::reverse;
    const auto found = std::ranges::find_if(fromTop, [point](const Hotspot& spot) { return spot.holds(point); });
    return found != fromTop.end() ? &*found : nullptr;
}

/// Returns the item or choice that is selected and how many there are, counting from 1.
std::pair<int, int> selectionOf(const GameState& state) {
    if (const OpenList* list = state.menu.activeList()) {
        return {static_cast<int>(list->selected) + 1, static_cast<int>(list->page->items.size())};
    }
    const TextBox* box = state.conversations.box();
    return box != nullptr ? std::pair(static_cast<int>(box->selected) + 1, static_cast<int>(box->line.responses.size()))
                          : std::pair(0, 0);
}

/// The selection goes along, so that it keeps its place on the screen. Choices scroll by their selection alone.
void scrollBy(int rows, Input& input, SceneView& view, const GameState& state) {
    const auto [selected, count] = selectionOf(state);
    const int moved = state.menu.activeList() != nullptr ? view.lists().scroll(state.menu, rows) : rows;
    if (moved != 0 && count > 0) {
        input.pointing.item = std::clamp((input.pointing.item != 0 ? input.pointing.item : selected) + moved, 1, count);
    }
}

} // namespace

bool offersChoice(const GameState& state) {
    return selectionOf(state).second > 0;
}

void Pointer::steer(Input& input, std::span<const PointerEvent> events, SceneView& view, const GameState& state) {
    waiting_.insert(waiting_.end(), events.begin(), events.end());
    if (std::exchange(hasClicked_, false)) {
        return;
    }
    for (; !waiting_.empty() && !hasClicked_; waiting_.pop_front()) {
        take(waiting_.front(), input, view, state);
    }
}

void Pointer::take(const PointerEvent& event, Input& input, SceneView& view, const GameState& state) {
    using enum PointerEvent::Kind;
    const Hotspot* spot = hotspotAt(view, event.at);
    const int item = spot != nullptr ? spot->pointing.item : 0;
    if (event.kind == Wheel) {
        rows_ = std::clamp(rows_ + event.rows, -100.0, 100.0);
        scrollBy(static_cast<int>(rows_), input, view, state);
        rows_ -= std::trunc(rows_);
    } else if (event.kind == Back && !view.hotspots().empty()) {
        click(Action::Cancel, input);
    } else if (event.kind == Press) {
        grip_ = {event.at, event.at.y, item != 0 ? spot->area.height : usualRowHeight};
    } else if (event.kind == Move && grip_) {
        grip_->isDrag |= std::abs(event.at.y - grip_->from.y) > dragSlop;
        const auto rows = static_cast<int>((grip_->y - event.at.y) / grip_->rowHeight);
        grip_->y -= rows * grip_->rowHeight;
        scrollBy(rows, input, view, state);
    } else if (event.kind == Move && item != 0) {
        input.pointing.item = item != selectionOf(state).first ? item : 0;
    } else if (event.kind == Release) {
        const std::optional<Grip> grip = std::exchange(grip_, std::nullopt);
        if (grip && !grip->isDrag && spot != nullptr) {
            input.pointing = spot->pointing;
            hasClicked_ = true;
            if (spot->action) {
                click(*spot->action, input);
            }
        }
    }
}

void Pointer::click(Action action, Input& input) {
    input.held.add(action);
    hasClicked_ = true;
}

} // namespace diorama
