#include "ui/key_caps.h"

#include "dialogue/key_tags.h"

#include <algorithm>

namespace diorama {
namespace {

/// As shares of the text's size.
constexpr double capHeight = 1.16;
constexpr double capGap = 0.07;
constexpr double hintCapSize = 27;
constexpr double hintGap = 6;

constexpr Color button = Color::hex(0x3d3648);
constexpr Color buttonRim = Color::hex(0xc9b38c);
constexpr Color buttonLabel = Color::hex(0xffffff);
constexpr Color clear{0, 0, 0, 0};

/// Labels that are drawn as arrows, on a keyboard and on a gamepad alike.
std::optional<Vec2> directionOf(std::string_view label) {
    for (const auto& [name, direction] :
         {std::pair("Up", Vec2{0, -1}), {"Down", {0, 1}}, {"Left", {-1, 0}}, {"Right", {1, 0}}}) {
        if (label == name) {
            return direction;
        }
    }
    return std::nullopt;
}

/// The colour of a face button's letter or sign.
std::optional<Color> faceColorOf(std::string_view label) {
    for (const auto& [name, rgb] : {std::pair("A", 0x8fe06aU),
                                    {"B", 0xff8a7aU},
                                    {"X", 0x86c5ffU},
                                    {"Y", 0xffdd66U},
                                    {"Cross", 0x9dbfffU},
                                    {"Circle", 0xff8a8aU},
                                    {"Square", 0xf7a8e0U},
                                    {"Triangle", 0x6fe0b8U}}) {
        if (label == name) {
            return Color::hex(rgb);
        }
    }
    return std::nullopt;
}

} // namespace

KeyCaps::KeyCaps(const Page& page, std::string_view name, double textSize) : page_(page), size_(textSize) {
    const ControlsInUse& controls = page.controls;
    if (const std::optional<Action> action = controls.actions.find(name)) {
        add(controls.controlOf(*action));
    } else if (controls.device == Device::Gamepad) {
        caps_.push_back({Cap::Shape::Stick, name == dialogue::moveStick ? "L" : "R"});
    } else if (name == dialogue::moveStick) {
        for (const Action direction : {Action::Up, Action::Left, Action::Down, Action::Right}) {
            add(controls.controlOf(direction));
        }
    } else {
        for (const Control key : lookKeys()) {
            const auto hasKey = [key](const auto& bound) { return std::ranges::count(bound, key) > 0; };
            add(std::ranges::any_of(controls.map, hasKey) ? std::nullopt : std::optional(key));
        }
    }
}

void KeyCaps::add(std::optional<Control> control) {
    if (!control) {
        caps_.push_back({Cap::Shape::Key, "?"});
        return;
    }
    const std::string label = labelOf(*control, page_.controls.padStyle);
    caps_.push_back(control->device == Device::Gamepad ? Cap{Cap::Shape::Button, label}
                                                       : Cap{Cap::Shape::Key, page_.catalog.translate("key", label)});
}

double KeyCaps::widthOf(const Cap& cap) const {
    const bool isSign = directionOf(cap.label) || (cap.shape == Cap::Shape::Button && faceColorOf(cap.label));
    return std::max(capHeight * size_, isSign ? 0 : page_.fonts.measure(cap.label, labelStyle()) + 0.5 * size_);
}

double KeyCaps::width() const {
    double total = capGap * size_;
    for (const Cap& cap : caps_) {
        total += widthOf(cap) + capGap * size_;
    }
    return total;
}

double KeyCaps::draw(Vec2 at) const {
    Rect rect{at.x, at.y + (TextStyle{size_}.lineHeight() - capHeight * size_) / 2, 0, capHeight * size_};
    for (const Cap& cap : caps_) {
        rect.x += rect.width + capGap * size_;
        rect.width = widthOf(cap);
        drawCap(cap, rect);
    }
    return width();
}

void KeyCaps::drawCap(const Cap& cap, const Rect& rect) const {
    const double line = size_ / 14;
    const Vec2 centre{rect.x + rect.width / 2, rect.y + rect.height / 2};
    if (cap.shape == Cap::Shape::Key) {
        const double side = 0.13 * size_;
        page_.box(rect, page_.palette.keySide, 0.25 * size_, {line, page_.palette.ink});
        page_.box({rect.x + line, rect.y + line, rect.width - 2 * line, rect.height - 2 * line - side},
                  page_.palette.keyFace, 0.19 * size_);
        drawLabel(cap, {centre.x, centre.y - side / 2}, page_.palette.ink);
        return;
    }
    page_.box(rect, button, rect.height / 2, {line / 2, buttonRim});
    if (cap.shape == Cap::Shape::Stick) {
        const double inset = 1.6 * line;
        page_.box({rect.x + inset, rect.y + inset, rect.width - 2 * inset, rect.height - 2 * inset}, clear,
                  rect.height / 2, {line, buttonRim});
    }
    const bool isPlain = page_.controls.padStyle == PadStyle::Nintendo;
    drawLabel(cap, centre, isPlain ? buttonLabel : faceColorOf(cap.label).value_or(buttonLabel));
}

void KeyCaps::drawLabel(const Cap& cap, Vec2 centre, Color color) const {
    const double reach = 0.29 * size_;
    const Border line{size_ / 11, color};
    const auto corner = [&](double x, double y) { return Vec2{centre.x + x * reach, centre.y + y * reach}; };
    if (const std::optional<Vec2> direction = directionOf(cap.label)) {
        page_.arrow(centre, *direction, 2 * reach, color);
    } else if (cap.label == "Circle" || cap.label == "Square") {
        page_.box({centre.x - reach, centre.y - reach, 2 * reach, 2 * reach}, clear, cap.label == "Circle" ? reach : 0,
                  line);
    } else if (cap.label == "Triangle") {
        page_.overlay.emplace_back(
            OverlayTriangle{{corner(0, -1.35), corner(1.2, 0.75), corner(-1.2, 0.75)}, clear, line});
    } else if (cap.label == "Cross") {
        for (const double x : {-1.0, 1.0}) {
            const Vec2 a = corner(x, -0.75);
            const Vec2 c = corner(-x, 0.75);
            page_.overlay.emplace_back(OverlayTriangle{{a, corner(0.75 * x, -1), c}, color});
            page_.overlay.emplace_back(OverlayTriangle{{corner(0.75 * x, -1), c, corner(-0.75 * x, 1)}, color});
            page_.overlay.emplace_back(OverlayTriangle{{a, c, corner(-0.75 * x, 1)}, color});
        }
    } else {
        page_.write(cap.label, {centre.x, centre.y - labelStyle().lineHeight() / 2}, labelStyle(), color, 0.5);
    }
}

double KeyHint::width(const Page& page) const {
    return KeyCaps(page, action, hintCapSize).width() + hintGap + page.fonts.measure(text, style);
}

double KeyHint::draw(const Page& page, Vec2 at, std::optional<Color> color) const {
    const double rise = (TextStyle{hintCapSize}.lineHeight() - style.lineHeight()) / 2;
    const double indent = KeyCaps(page, action, hintCapSize).draw({at.x, at.y - rise}) + hintGap;
    return indent + page.write(text, {at.x + indent, at.y}, style, color);
}

} // namespace diorama
