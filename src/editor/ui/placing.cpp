#include "editor/ui/placing.h"

#include "editor/ui/markings.h"
#include "editor/ui/widgets.h"

namespace diorama::editor {
namespace {

/// What is pasted has no sample, since making it once would use up its uids.
const Sample* sampleOfPlacing(EditorState& state) {
    return state.placing->group.empty() ? nullptr : &state.sample(*state.placing);
}

Bounds boxOfPlacing(EditorState& state) {
    const Sample* sample = sampleOfPlacing(state);
    const Vec3 size = state.placing->size;
    return sample != nullptr && !sample->bounds.empty() ? sample->bounds
                                                        : Bounds{-flat(size) / 2, flat(size) / 2 + up * size.y};
}

std::optional<Site> siteAlong(EditorState& state, const Ray& ray) {
    const Snapping snapping = snappingNow(state);
    std::optional<Perch> perch =
        snapping.hugsSurfaces ? perchAlong(state.scope(), ray, snapping, boxOfPlacing(state)) : std::nullopt;
    if (const std::optional<Vec3> spot = perch ? std::nullopt : spotAlong(state, ray)) {
        perch = {*spot};
    }
    if (!perch) {
        return std::nullopt;
    }
    return Site{perch->position, state.inside,
                state.placing->canTurn ? perch->heading.value_or(0) + state.placingHeading : 0};
}

} // namespace

Snapping snappingNow(const EditorState& state) {
    Snapping snapping = state.snapping;
    snapping.isOn = snapping.isOn != ImGui::GetIO().KeyCtrl;
    return snapping;
}

std::optional<Vec3> spotAlong(const EditorState& state, const Ray& ray) {
    const std::optional<Vec3> surface = surfaceAlong(state.scope(), ray);
    const std::optional<Vec3> point = surface ? surface : onLevel(ray, 0);
    if (!point) {
        return std::nullopt;
    }
    const Vec3 snapped = snappingNow(state).place(*point);
    const double height = groundNear(state.scope(), snapped).value_or(snapped.y);
    return state.snapping.place(up * height) + flat(snapped);
}

Ghost ghostOfPlacing(EditorState& state, const Pointer& pointer) {
    const bool isAiming = state.placing && pointer.isOver && (state.isCarrying || !ImGui::IsAnyMouseDown());
    const std::optional<Site> site = isAiming ? siteAlong(state, pointer.ray) : std::nullopt;
    if (!site) {
        return {};
    }
    const Sample* sample = sampleOfPlacing(state);
    return {sample != nullptr && sample->mapVersion ? sample->mapVersion->map : nullptr,
            Transform::placing(site->position, site->heading)};
}

void markPlacing(EditorState& state, const Ghost& ghost, Sketch& sketch) {
    state.advice = "Click to place it · Shift-click: place several · Q: turn it · Escape: cancel";
    if (ghost.pose) {
        drawGrid(sketch, state, ghost.pose->origin);
        drawGhost(sketch, state.placing->name, boxOfPlacing(state), *ghost.pose);
    }
}

void place(EditorState& state, const Ray& ray) {
    if (const std::optional<Site> site = siteAlong(state, ray)) {
        state.add(*state.placing, site->position, site->heading);
        state.placing = ImGui::GetIO().KeyShift ? state.placing : std::nullopt;
    }
}

} // namespace diorama::editor
