#include "tool_ui/sketch.h"

#include "base/angles.h"
#include "tool_ui/gui.h"

#include <imgui.h>

namespace diorama {
namespace {

ImVec2 toImGui(Vec2 point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

/// Any direction at right angles to `axis`, of length 1.
Vec3 across(Vec3 axis) {
    return normalized(cross(axis, up), {1, 0, 0});
}

std::vector<Vec3> arc(Vec3 centre, Vec3 first, Vec3 quarter, int degrees) {
    std::vector<Vec3> points;
    for (int angle = 0; angle <= degrees; angle += 15) {
        const SinCos turn = sinCos(angle);
        points.push_back(centre + first * turn.cos + quarter * turn.sin);
    }
    return points;
}

/// How far a point of the eye's frame is within a side. The sides meet a little ahead of the eye, so that whatever is
/// within all four can be projected.
double within(Vec3 side, Vec3 seen) {
    return dot(side, seen - Vec3{0, 0, 0.01});
}

} // namespace

Sketch::Sketch(const View& view)
    : Sketch(view, {0, 0, ImGui::GetIO().DisplaySize.x, ImGui::GetIO().DisplaySize.y},
             *ImGui::GetBackgroundDrawList()) {}

Sketch::Sketch(const View& view, Rect area, ImDrawList& list)
    : lens_(view, static_cast<int>(area.width), static_cast<int>(area.height)), area_(area), list_(list) {}

std::array<Vec3, 4> Sketch::sides() const {
    const Vec2 spread = lens_.spread;
    return {{{1, 0, spread.x}, {-1, 0, spread.x}, {0, 1, spread.y}, {0, -1, spread.y}}};
}

Vec2 Sketch::toWindow(Vec3 seen) const {
    const Vec2 screen = lens_.toScreen(seen);
    return {area_.x + (1 + screen.x) / 2 * area_.width, area_.y + (1 - screen.y) / 2 * area_.height};
}

std::optional<Vec2> Sketch::project(Vec3 point) const {
    const Vec3 seen = lens_.toEyeFrame(point);
    return seen.z < Lens::nearest ? std::nullopt : std::optional(toWindow(seen));
}

void Sketch::line(Vec3 from, Vec3 to, Pen pen) {
    Vec3 a = lens_.toEyeFrame(from);
    Vec3 b = lens_.toEyeFrame(to);
    for (const Vec3 side : sides()) {
        const double ofA = within(side, a);
        const double ofB = within(side, b);
        if (ofA < 0 && ofB < 0) {
            return;
        }
        if (ofA < 0 || ofB < 0) {
            (ofA < 0 ? a : b) = mix(a, b, ofA / (ofA - ofB));
        }
    }
    list_.AddLine(toImGui(toWindow(a)), toImGui(toWindow(b)), packed(pen.color), pen.width);
}

void Sketch::arrow(Vec3 from, Vec3 to, Pen pen) {
    line(from, to, pen);
    const double size = std::min(length(to - from) / 2, 12 / lens_.pixelsPerMetre(lens_.toEyeFrame(to).z));
    const Vec3 along = normalized(to - from);
    const Vec3 aside = normalized(cross(along, to - lens_.view.eye)) * (size * 0.4);
    fill(std::array{to, to - along * size + aside, to - along * size - aside}, pen.color);
}

void Sketch::path(std::span<const Vec3> points, Pen pen, bool isClosed) {
    for (std::size_t i = 1; i < points.size(); ++i) {
        line(points[i - 1], points[i], pen);
    }
    if (isClosed && points.size() > 2) {
        line(points.back(), points.front(), pen);
    }
}

void Sketch::fill(std::span<const Vec3> corners, Color color) {
    std::vector<Vec3> seen(corners.size());
    std::ranges::transform(corners, seen.begin(), [this](Vec3 corner) { return lens_.toEyeFrame(corner); });
    for (const Vec3 side : sides()) {
        std::vector<Vec3> kept;
        for (std::size_t i = 0; i < seen.size(); ++i) {
            const Vec3 next = seen[(i + 1) % seen.size()];
            const double here = within(side, seen[i]);
            const double there = within(side, next);
            if (here >= 0) {
                kept.push_back(seen[i]);
            }
            if ((here < 0) != (there < 0)) {
                kept.push_back(mix(seen[i], next, here / (here - there)));
            }
        }
        seen = std::move(kept);
    }
    for (const Vec3 corner : seen) {
        list_.PathLineTo(toImGui(toWindow(corner)));
    }
    // A smoothed rim would show as a seam between neighbours.
    const ImDrawListFlags flags = std::exchange(list_.Flags, list_.Flags & ~ImDrawListFlags_AntiAliasedFill);
    list_.PathFillConvex(packed(color));
    list_.Flags = flags;
}

void Sketch::circle(Vec3 centre, double radius, Pen pen, Vec3 axis) {
    const Vec3 first = across(axis) * radius;
    path(arc(centre, first, cross(normalized(axis), first), 360), pen);
}

void Sketch::box(const Bounds& box, Pen pen, const Transform& transform) {
    if (box.empty()) {
        return;
    }
    const auto corner = [&](unsigned bits) {
        return transform.point({(bits & 1U) != 0 ? box.max.x : box.min.x, (bits & 2U) != 0 ? box.max.y : box.min.y,
                                (bits & 4U) != 0 ? box.max.z : box.min.z});
    };
    for (unsigned from = 0; from < 8; ++from) {
        for (const unsigned axis : {1U, 2U, 4U}) {
            if ((from & axis) == 0) {
                line(corner(from), corner(from | axis), pen);
            }
        }
    }
}

void Sketch::capsule(Vec3 feet, double radius, double height, Pen pen) {
    const Vec3 low = feet + up * radius;
    const Vec3 high = feet + up * std::max(height - radius, radius);
    circle(low, radius, pen);
    circle(high, radius, pen);
    const Vec3 aside = across(flat(feet - lens_.view.eye)) * radius;
    std::vector<Vec3> outline = arc(high, aside, up * radius, 180);
    std::ranges::copy(arc(low, -aside, up * -radius, 180), std::back_inserter(outline));
    path(outline, pen, true);
}

void Sketch::dot(Vec3 point, float radius, Color color) {
    if (const std::optional<Vec2> centre = project(point)) {
        list_.AddCircleFilled(toImGui(*centre), radius, packed(color));
    }
}

void Sketch::label(Vec3 point, std::string_view text, Color color) {
    if (const std::optional<Vec2> foot = project(point); foot && !text.empty()) {
        const ImVec2 size = ImGui::CalcTextSize(text.data(), text.data() + text.size());
        const ImVec2 corner = toImGui({std::round(foot->x - size.x / 2), std::round(foot->y - size.y - 6)});
        list_.AddRectFilled({corner.x - 4, corner.y - 1}, {corner.x + size.x + 4, corner.y + size.y + 1},
                            packed({0.08F, 0.08F, 0.1F, 0.75F * color.a}), 4);
        list_.AddText(corner, packed(color), text.data(), text.data() + text.size());
    }
}

} // namespace diorama
