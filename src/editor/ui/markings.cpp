#include "editor/ui/markings.h"

#include "base/angles.h"
#include "world/types/entity_rules.h"

namespace diorama::editor {
namespace {

constexpr Color ink = Color::hex(0x18161e);
constexpr Color pathTone = Color::hex(0x5fe0ff);
constexpr Color jumpTone = Color::hex(0xff8ae2);
constexpr std::array axisTones{Color::hex(0xff5a5a), Color::hex(0x7be05a), Color::hex(0x5a9bff)};
/// Metres from the eye within which names are shown.
constexpr double namesReach = 60;

Color toneOf(const Item& item) {
    return item.entity != nullptr ? rulesOf(*item.entity).outline : Color::hex(0xe3d4ff);
}

void drawOutline(Sketch& sketch, const Item& item, Pen pen) {
    if (item.isPin()) {
        sketch.circle(item.position, item.box.max.x, pen);
        sketch.line(item.position, item.position + up * item.box.max.y, pen);
        sketch.dot(item.position + up * item.box.max.y, 2 + pen.width, pen.color);
    } else {
        sketch.box(item.box, pen, item.pose());
    }
}

void drawHeading(Sketch& sketch, const Item& item, Pen pen) {
    const Vec3 ahead = directionOf(item.heading);
    sketch.arrow(item.position + ahead * item.box.max.x, item.position + ahead * (item.box.max.x + 0.8), pen);
}

void drawWays(Sketch& sketch, const Item& item, bool isSelected) {
    const float width = isSelected ? 2.5F : 1.5F;
    const double strength = isSelected ? 1 : 0.55;
    const std::vector<Vec3> route = routeOf(item);
    sketch.path(route, {faded(pathTone, strength), width}, isRoundTrip(item));
    if (const std::optional<Jump> jump = jumpOf(item)) {
        constexpr int pieces = 32;
        std::vector<Vec3> curve;
        for (int i = 0; i <= pieces; ++i) {
            curve.push_back(jump->at(1.0 * i / pieces));
        }
        sketch.path(curve, {faded(jumpTone, strength), width});
        sketch.circle(jump->target, 0.5, {faded(jumpTone, strength), width});
    }
    for (const Point& point : isSelected ? item.points : std::span<const Point>()) {
        if (!point.placeInPath() && !point.isLanding()) {
            sketch.line(item.position, point.at, {pathTone, 1.5F});
        }
    }
}

void labelPoints(Sketch& sketch, const Item& item) {
    for (const Point& point : item.points) {
        const std::string role = point.placeInPath() ? std::to_string(*point.placeInPath() + 1) : point.topKey();
        drawLabel(sketch, point.at, 5, role, point.isLanding() ? jumpTone : pathTone);
    }
}

Vec3 topOf(const Item& item) {
    return item.pose().point(flat(item.box.centre()) + up * item.box.max.y);
}

void drawSelection(Sketch& sketch, const EditorState& state) {
    const VisiblePart scope = state.scope();
    const Things& selection = state.workspace.selection;
    for (const Item* item : scope.mapVersion.withMembers(selection)) {
        const bool isItself = state.isSelected(item->thing);
        if (item->box.empty() || (!isItself && !scope.shows(*item))) {
            continue;
        }
        drawOutline(sketch, *item, isItself ? Pen{tones::accent, 2} : Pen{faded(tones::accent, 0.45), 1});
        drawWays(sketch, *item, true);
        if (item->isFigure()) {
            drawHeading(sketch, *item, {tones::accent, 2});
        }
        if (isItself && selection.size() == 1) {
            labelPoints(sketch, *item);
        }
    }
}

void drawRoute(Sketch& sketch, const Finding& finding, bool isChosen) {
    const Color tone = finding.severity == Severity::Error ? Color::hex(0xff4a3d) : tones::warning;
    if (isChosen) {
        sketch.path(finding.route, {ink, 6});
    }
    sketch.path(finding.route, {tone, isChosen ? 3.5F : 1.5F});
    sketch.dot(finding.route.back(), isChosen ? 7 : 4, tone);
    sketch.label(finding.route.back() + up * 0.3, finding.code, tones::text);
}

void drawRoutes(Sketch& sketch, const EditorState& state) {
    for (std::size_t i = 0; state.showsProblems && state.report && i < state.report->findings.size(); ++i) {
        if (const Finding& finding = state.report->findings[i];
            finding.map == state.workspace.mapId() && !finding.route.empty()) {
            drawRoute(sketch, finding, state.shownFinding == i);
        }
    }
}

} // namespace

void drawLabel(Sketch& sketch, Vec3 point, double pixels, std::string_view text, Color color) {
    const Lens& lens = sketch.lens();
    sketch.label(point + lens.above * (pixels / lens.pixelsPerMetre(lens.toEyeFrame(point).z)), text, color);
}

void drawGrid(Sketch& sketch, const EditorState& state, Vec3 centre) {
    const int reach = state.showsGrid ? 8 : 0;
    const double step = std::max(state.snapping.metres, state.camera.distance > 15 ? 1.0 : 0.0);
    const Vec3 middle{std::round(centre.x / step) * step, centre.y, std::round(centre.z / step) * step};
    for (int line = -reach; line <= reach; ++line) {
        for (int from = -reach; from < reach; from += 2) {
            const double share = 1 - length(Vec2{1.0 * line, from + 1.0}) / reach;
            if (share <= 0) {
                continue;
            }
            const Pen pen{faded(gridTone, 0.9 * share), 1};
            const auto at = [&](int x, int z) { return middle + Vec3{step * x, 0, step * z}; };
            sketch.line(at(line, from), at(line, from + 2), pen);
            sketch.line(at(from, line), at(from + 2, line), pen);
        }
    }
}

void drawMarkings(Sketch& sketch, const EditorState& state) {
    const VisiblePart scope = state.scope();
    for (const Item& item : scope.mapVersion.items) {
        // Lines show through walls, so those of a room are kept for its own view.
        const bool isBehindWalls = isInside(item.place) && item.place != scope.place;
        if (item.box.empty() || isBehindWalls || !scope.shows(item)) {
            continue;
        }
        drawWays(sketch, item, false);
        if (item.isUnseen() && sketch.lens().sees(item.pose().bounds(item.box))) {
            const bool isMinor = item.entity == nullptr || item.entity->as<Emitter>() != nullptr;
            drawOutline(sketch, item, {faded(toneOf(item), isMinor ? 0.25 : 0.85), 1.5F});
        }
        if (item.entity != nullptr && item.entity->as<Entrance>() != nullptr) {
            drawHeading(sketch, item, {toneOf(item), 1.5F});
        }
        if (state.showsNames && item.entity != nullptr && length(item.position - sketch.lens().view.eye) < namesReach) {
            sketch.label(topOf(item), item.name, toneOf(item));
        }
    }
    if (state.isInPrefab()) {
        drawGrid(sketch, state, {});
        sketch.dot({}, 4, tones::text);
    }
    drawSelection(sketch, state);
    drawRoutes(sketch, state);
}

void drawHover(Sketch& sketch, const Item& item) {
    drawOutline(sketch, item, {faded({}, 0.7), 1});
    if (item.entity != nullptr || item.thing.kind == Thing::Kind::Prefab) {
        sketch.label(topOf(item), item.name, tones::text);
    }
}

void drawHandle(Sketch& sketch, const Handle& handle, bool isHot) {
    const auto lit = [&](Color color) { return isHot ? Color::hex(0xfff7a8) : color; };
    const auto knob = [&](Vec3 at, float radius, Color color) {
        sketch.dot(at, radius + (isHot ? 3.0F : 1.5F), ink);
        sketch.dot(at, radius + (isHot ? 1.5F : 0.0F), lit(color));
    };
    const Vec3 tip = handle.at + handle.direction * handle.reach;
    switch (handle.kind) {
    case Handle::Kind::Arrow:
        sketch.line(mix(handle.at, tip, 0.15), mix(handle.at, tip, 0.9), {faded(ink, 0.6), 5});
        sketch.arrow(mix(handle.at, tip, 0.15), tip, {lit(axisTones[handle.axis]), 3});
        break;
    case Handle::Kind::Ring:
    case Handle::Kind::Tilt:
        sketch.circle(handle.at, handle.reach, {faded(ink, 0.6), 5}, handle.normal);
        sketch.circle(handle.at, handle.reach, {lit(axisTones[handle.axis]), 3}, handle.normal);
        sketch.line(handle.at, tip, {lit(axisTones[handle.axis]), 2});
        knob(tip, 5, axisTones[handle.axis]);
        break;
    case Handle::Kind::Face:
        knob(handle.at, 6, axisTones[handle.axis]);
        break;
    case Handle::Kind::Slide:
        knob(handle.at, 4, {});
        break;
    case Handle::Kind::Point:
        knob(handle.at, 6, Point{handle.key}.isLanding() ? jumpTone : pathTone);
        break;
    case Handle::Kind::NewPoint:
        knob(handle.at, 3.5F, {});
        break;
    case Handle::Kind::Apex:
        knob(handle.at, 5, jumpTone);
        break;
    }
}

void drawGhost(Sketch& sketch, const std::string& name, const Bounds& box, const Transform& pose) {
    sketch.box(box, {tones::accent, 1.5F}, pose);
    sketch.dot(pose.origin, 3, tones::accent);
    sketch.label(pose.point(flat(box.centre()) + up * box.max.y), name + ' ' + toToml(pointNode(pose.origin)),
                 tones::accent);
}

} // namespace diorama::editor
