#include "editor/ui/viewport.h"

#include "dev/overlays.h"
#include "editor/ui/commands.h"
#include "editor/ui/markings.h"
#include "editor/ui/palette.h"
#include "editor/ui/placing.h"
#include "editor/ui/problems.h"
#include "editor/ui/widgets.h"

#include <SDL_scancode.h>

#include <ranges>

namespace diorama::editor {
namespace {

constexpr double degreesPerPixel = 0.3;
/// A press that moves further than this is a drag.
constexpr double clickPixels = 4;

std::vector<Handle> handlesNow(const EditorState& state, const Lens& lens) {
    return state.placing ? std::vector<Handle>{}
                         : handlesOf(*state.workspace.mapVersion(), state.workspace.selection, state.tool, lens);
}

std::optional<Handle> handleUnder(const EditorState& state, const Lens& lens, Vec2 pixel) {
    const std::vector<Handle> handles = handlesNow(state, lens);
    const Handle* handle = handleAt(handles, lens, pixel);
    return handle != nullptr ? std::optional(*handle) : std::nullopt;
}

/// The ground is under every drag, and must not be taken along by one.
bool isBackdrop(const EditorState& state, const Item& item) {
    return item.thing.kind == Thing::Kind::Tiles || length(flat(item.box.size())) > state.camera.distance;
}

std::string_view adviceFor(Handle::Kind kind) {
    switch (kind) {
    case Handle::Kind::Point:
        return "Drag the point · Shift: up and down · right-click: remove it";
    case Handle::Kind::NewPoint:
        return "Drag to add a point to the path";
    case Handle::Kind::Apex:
        return "Drag up or down to change the arc";
    default:
        return "Ctrl: snapping or not · Escape: cancel the drag";
    }
}

/// The handles, and what a click would do.
void markPointer(EditorState& state, const Pointer& pointer, Sketch& sketch) {
    const bool isFree = pointer.isOver && !ImGui::IsAnyMouseDown();
    const std::vector<Handle> handles = handlesNow(state, pointer.lens);
    const Handle* hot = isFree ? handleAt(handles, pointer.lens, pointer.pixel) : nullptr;
    const std::vector<Hit> hits =
        isFree && hot == nullptr ? thingsAlong(state.scope(), pointer.ray) : std::vector<Hit>{};
    if (!hits.empty() && !isBackdrop(state, *hits.front().item)) {
        drawHover(sketch, *hits.front().item);
    }
    // Of two in one place, the first is the one that a drag takes, and so lies on top.
    for (const Handle& handle : handles | std::views::reverse) {
        drawHandle(sketch, handle, &handle == hot);
    }
    const std::string_view usual = state.workspace.mapVersion()->isLoaded
                                       ? "Right-drag: look · middle-drag: pan · Alt-drag: circle · wheel: zoom"
                                       : "Nothing can be dragged until the map's errors are mended";
    state.advice = hot != nullptr ? adviceFor(hot->kind) : usual;
}

void pickAlong(EditorState& state, const Ray& ray) {
    const std::vector<Hit> hits = thingsAlong(state.scope(), ray);
    const bool adds = ImGui::GetIO().KeyShift || ImGui::GetIO().KeyCtrl;
    if (hits.empty()) {
        state.workspace.selection.resize(adds ? state.workspace.selection.size() : 0);
        return;
    }
    const auto current = std::ranges::find_if(
        hits, [&](const Hit& hit) { return state.workspace.selection == Things{hit.item->thing}; });
    const bool goesDeeper = !adds && current != hits.end() && current + 1 != hits.end();
    state.select((goesDeeper ? current[1] : hits.front()).item->thing, adds);
}

/// Returns whether a prefab or a layer of tiles is there, and was selected by the first click.
bool openAlong(EditorState& state, const Ray& ray) {
    const std::vector<Hit> hits = thingsAlong(state.scope(), ray);
    if (hits.empty() || state.workspace.selection != Things{hits.front().item->thing}) {
        return false;
    }
    const Thing::Kind kind = hits.front().item->thing.kind;
    if (kind != Thing::Kind::Prefab && kind != Thing::Kind::Tiles) {
        return false;
    }
    runIfPossible(state, commandNamed(kind == Thing::Kind::Prefab ? "Open the prefab" : "Paint tiles"));
    return true;
}

void offerInsides(EditorState& state) {
    const std::shared_ptr<const MapVersion> mapVersion = state.workspace.mapVersion();
    int row = 0;
    for (const Item& item : mapVersion->items) {
        if (state.workspace.selection.size() == 1 &&
            std::ranges::count(mapVersion->membersOf(item), state.workspace.selection.front()) > 0) {
            if (choice(++row, "View the inside " + item.name)) {
                state.viewInside(item.name);
            }
            if (choice(++row, "Select all of " + item.name)) {
                state.select(item.thing);
            }
        }
    }
}

} // namespace

void Viewport::fly(FreeCamera& camera) {
    const ImGuiIO& io = ImGui::GetIO();
    const auto axis = [&](SDL_Scancode more, SDL_Scancode less) {
        return (io.KeysDown[more] ? 1.0 : 0.0) - (io.KeysDown[less] ? 1.0 : 0.0);
    };
    const Vec3 wish{axis(SDL_SCANCODE_D, SDL_SCANCODE_A), axis(SDL_SCANCODE_E, SDL_SCANCODE_Q),
                    axis(SDL_SCANCODE_S, SDL_SCANCODE_W)};
    const double step = std::max(camera.distance, 8.0) * (io.KeyShift ? 2.0 : 0.6) * std::min(io.DeltaTime, 0.1F);
    camera.move(flat(wish) * step);
    camera.pivot.y += wish.y * step;
    isFlying_ = wish != Vec3{};
    hasLooked_ = hasLooked_ || isFlying_ || ImGui::IsMouseDragging(ImGuiMouseButton_Right, clickPixels);
}

void Viewport::steer(EditorState& state, const Pointer& pointer) {
    const ImGuiIO& io = ImGui::GetIO();
    FreeCamera& camera = state.camera;
    const Vec2 turn{io.MouseDelta.x * degreesPerPixel, io.MouseDelta.y * degreesPerPixel};
    const auto isHeld = [](ImGuiMouseButton button) {
        return ImGui::IsItemActive() && ImGui::IsMouseDown(button) && !ImGui::IsMouseClicked(button);
    };
    const bool isAltHeld = isHeld(ImGuiMouseButton_Left) && io.KeyAlt && !isDragging();
    hasLooked_ = hasLooked_ && !ImGui::IsMouseClicked(ImGuiMouseButton_Right);
    isFlying_ = false;
    if (isHeld(ImGuiMouseButton_Right)) {
        fly(camera);
        camera.lookAround(hasLooked_ ? turn : Vec2{});
    } else if (isHeld(ImGuiMouseButton_Middle) || (isAltHeld && io.KeyShift)) {
        camera.move(Vec3{-io.MouseDelta.x, io.MouseDelta.y, 0} / pointer.lens.pixelsPerMetre(camera.distance));
    } else if (isAltHeld) {
        camera.orbit(turn);
    }
    if (pointer.isOver && io.MouseWheel != 0 && !drag_) {
        // The pivot moves to the depth of what is under the pointer, so that zooming slows down just before that.
        if (const std::optional<Vec3> surface = surfaceAlong(state.scope(), pointer.ray)) {
            camera.distance = std::max(pointer.lens.toEyeFrame(*surface).z, 1.0);
            camera.pivot = pointer.lens.view.eye + pointer.lens.ahead * camera.distance;
        }
        camera.zoom(std::pow(0.85, io.MouseWheel),
                    pointer.ray.at(camera.distance / dot(pointer.ray.direction, pointer.lens.ahead)));
    }
}

void Viewport::press(EditorState& state, const Pointer& pointer) {
    if (state.placing) {
        place(state, pointer.ray);
        return;
    }
    if (state.tool == Tool::Tiles) {
        painter_.press(state, pointer);
        return;
    }
    if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) && openAlong(state, pointer.ray)) {
        return;
    }
    press_ = {pointer.pixel, pointer.ray, handleUnder(state, pointer.lens, pointer.pixel)};
    const VisiblePart scope = state.scope();
    const std::vector<Hit> hits = thingsAlong(scope, pointer.ray);
    if (press_->handle || hits.empty() || state.tool != Tool::Move || !scope.mapVersion.isLoaded) {
        return;
    }

    // The thing itself can be dragged, too.
    const std::vector<const Item*> selected = scope.mapVersion.withMembers(state.workspace.selection);
    auto hit = std::ranges::find_if(hits, [&](const Hit& other) { return state.isSelected(other.item->thing); });
    hit = hit == hits.end() || isBackdrop(state, *hit->item) ? hits.begin() : hit;
    const bool isSelected = std::ranges::count(selected, hit->item) > 0;
    if (isBackdrop(state, *hit->item) || (!isSelected && (hit->item->entity == nullptr || hit->item->isZone()))) {
        return;
    }
    press_->thing = isSelected ? std::nullopt : std::optional(hit->item->thing);
    for (Handle handle : handlesOf(scope.mapVersion, isSelected ? state.workspace.selection : Things{hit->item->thing},
                                   Tool::Move, pointer.lens)) {
        handle.reach = pointer.ray.at(hit->distance).y - handle.at.y;
        press_->handle = handle.kind == Handle::Kind::Slide ? handle : press_->handle;
    }
}

void Viewport::hold(EditorState& state, const Pointer& pointer) {
    const Vec2 moved{pointer.pixel.x - press_->pixel.x, pointer.pixel.y - press_->pixel.y};
    press_->hasMoved = press_->hasMoved || length(moved) > clickPixels;
    if (!press_->handle || (!press_->hasMoved && press_->handle->kind != Handle::Kind::NewPoint)) {
        return;
    }
    if (!drag_) {
        if (press_->thing) {
            state.select(*press_->thing);
        }
        drag_.emplace(state.workspace.mapVersion(), state.scope().place, state.workspace.selection, *press_->handle,
                      press_->ray);
    }
    drag_->follow(pointer.ray, snappingNow(state), ImGui::GetIO().KeyShift);
    state.edit(drag_->label(), [&](MapEdit& edit) { drag_->apply(edit); }, {state.gesture, drag_->base()});
}

void Viewport::release(EditorState& state, const Pointer& pointer) {
    if (!drag_ && !press_->hasMoved) {
        if (!handleUnder(state, pointer.lens, press_->pixel)) {
            pickAlong(state, press_->ray);
        }
    } else if (!press_->handle) {
        state.workspace.selection.resize(ImGui::GetIO().KeyShift ? state.workspace.selection.size() : 0);
        for (const Thing& thing : thingsWithin(state.scope(), pointer.lens, press_->pixel, pointer.pixel)) {
            if (!state.isSelected(thing)) {
                state.select(thing, true);
            }
        }
    }
}

void Viewport::useLeftButton(EditorState& state, const Pointer& pointer) {
    if (pointer.isOver && ImGui::IsMouseClicked(ImGuiMouseButton_Left) && ImGui::IsItemActive() &&
        !ImGui::GetIO().KeyAlt) {
        press(state, pointer);
    }
    painter_.hold(state, pointer);
    if (state.isCarrying && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        state.isCarrying = false;
        if (pointer.isOver && state.placing) {
            place(state, pointer.ray);
        }
    }
    if (!press_) {
        return;
    }
    if (isPressed(ImGuiKey_Escape)) {
        if (drag_) {
            state.edit("Cancelled", [](MapEdit& /*edit*/) {}, {state.gesture, drag_->base()});
        }
    } else {
        hold(state, pointer);
        if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
            return;
        }
        release(state, pointer);
    }
    press_.reset();
    drag_.reset();
}

void Viewport::drawMenu(EditorState& state, const Pointer& pointer) {
    if (pointer.isOver && ImGui::IsMouseReleased(ImGuiMouseButton_Right) && !hasLooked_ && !isDragging()) {
        menuSpot_ = spotAlong(state, pointer.ray);
        menuHandle_ = handleUnder(state, pointer.lens, pointer.pixel);
        const std::vector<Hit> hits = thingsAlong(state.scope(), pointer.ray);
        if (!menuHandle_ && !hits.empty() && !state.isSelected(hits.front().item->thing) &&
            !isBackdrop(state, *hits.front().item)) {
            state.select(hits.front().item->thing);
        }
        ImGui::OpenPopup("menu");
    }
    if (!ImGui::BeginPopup("menu")) {
        return;
    }
    if (menuHandle_ && menuHandle_->kind == Handle::Kind::Point && ImGui::MenuItem("Remove this point")) {
        const KeyPath& key = menuHandle_->key;
        const KeyPath whole(key.begin(), key.begin() + (Point{key}.placeInPath() ? 2 : std::ssize(key)));
        state.edit("Remove a point", [&](MapEdit& edit) { edit.unset(menuHandle_->thing, whole); });
    }
    if (ImGui::MenuItem("Play from here", nullptr, false, menuSpot_ && !state.isInPrefab())) {
        state.play(menuSpot_);
    }
    if (ImGui::BeginMenu("Add here", menuSpot_.has_value())) {
        if (const Recipe* recipe = recipeMenus(state)) {
            state.add(*recipe, *menuSpot_);
        }
        ImGui::EndMenu();
    }
    ImGui::Separator();
    offerInsides(state);
    for (const std::string_view name : {"Show selection", "Make a prefab…", "Open the prefab", "Duplicate", "Delete"}) {
        menuItem(state, commandNamed(name));
    }
    if (isPressed(ImGuiKey_Escape)) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

void Viewport::paint(EditorState& state, Rect area, const Ghost& ghost) {
    const VisiblePart scope = state.scope();
    const ImVec2 density = ImGui::GetIO().DisplayFramebufferScale;
    const Subject subject{scope.mapVersion.map,
                          scope.place,
                          state.look,
                          state.camera,
                          {area.width * density.x, area.height * density.y},
                          state.frozenView.ticks(),
                          ghost};
    if (std::exchange(pictured_, subject) == subject) {
        return;
    }
    Frame frame = state.frozenView.frame(scope, state.look, state.camera.view());
    ghost.addTo(frame, scope.place);
    picture_.take(renderer_, frame, {static_cast<int>(subject.size.x), static_cast<int>(subject.size.y)});
    if (const Diagnostics faults = renderer_.takeFaults(); faults.hasErrors()) {
        state.complain(toString(faults.all().front()));
    }
}

void Viewport::markDrag(EditorState& state, Sketch& sketch) const {
    Handle held = drag_->handle();
    held.at = drag_->position();
    if (held.kind != Handle::Kind::Ring && held.kind != Handle::Kind::Tilt && held.kind != Handle::Kind::Apex) {
        drawGrid(sketch, state, held.at);
    }
    drawHandle(sketch, held, true);
    drawLabel(sketch, held.at, 30, drag_->reading(), tones::text);
    state.advice = adviceFor(held.kind);
}

void Viewport::draw(EditorState& state, float width, float height) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size{std::max(std::floor(width), 16.0F), std::max(std::floor(height), 16.0F)};
    const ImVec2 end{corner.x + size.x, corner.y + size.y};
    ImGui::InvisibleButton("picture", size,
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    if (!state.hasMap()) {
        drawBanners(state, {corner.x, corner.y, size.x, size.y});
        return;
    }
    const ImVec2 mouse = ImGui::GetMousePos();
    const bool isOver = ImGui::IsItemHovered(state.isCarrying ? ImGuiHoveredFlags_AllowWhenBlockedByActiveItem : 0);
    const auto pointerNow = [&, isOver] {
        const Lens lens(state.camera.view(), static_cast<int>(size.x), static_cast<int>(size.y));
        const Vec2 pixel{mouse.x - corner.x, mouse.y - corner.y};
        return Pointer{lens, pixel, rayThrough(lens, pixel), isOver};
    };
    steer(state, pointerNow());
    useLeftButton(state, pointerNow());
    if (state.hasMap()) {
        drawMenu(state, pointerNow());
    }
    // A click may have opened a prefab that does not load.
    const Rect area{corner.x, corner.y, size.x, size.y};
    if (!state.hasMap()) {
        return;
    }
    state.frozenView.advance(state.isPreviewing ? ImGui::GetIO().DeltaTime : 0);
    const bool isPainting = state.tool == Tool::Tiles && !state.placing;
    const Ghost ghost = isPainting ? painter_.ghostAt(state, pointerNow()) : ghostOfPlacing(state, pointerNow());
    paint(state, area, ghost);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(corner, end, true);
    list.AddImage(picture_.texture(), corner, end);
    Sketch sketch(state.camera.view(), area, list);
    if (state.showsCollision) {
        drawOverlays(sketch, state.frozenView.worldWithLeaderAt(state.groundAhead().value_or(state.camera.pivot)),
                     {.collision = true});
    }
    drawMarkings(sketch, state);
    if (state.placing) {
        markPlacing(state, ghost, sketch);
    } else if (isPainting) {
        painter_.mark(state, pointerNow(), sketch);
    } else {
        drag_ ? markDrag(state, sketch) : markPointer(state, pointerNow(), sketch);
    }
    if (press_ && press_->hasMoved && !press_->handle) {
        const ImVec2 start{corner.x + static_cast<float>(press_->pixel.x),
                           corner.y + static_cast<float>(press_->pixel.y)};
        list.AddRect(start, mouse, packed(tones::accent), 0, 0, 1.5F);
    }
    list.PopClipRect();
    drawBanners(state, area);
}

} // namespace diorama::editor
