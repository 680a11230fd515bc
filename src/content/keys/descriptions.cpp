// How each kind of value is put into words, for messages and for the manual.

#include "base/text.h"
#include "content/keys/values.h"

#include <fmt/core.h>

namespace diorama {

std::string typeText(Tag<bool>, Meaning /*meaning*/) {
    return "true or false";
}
std::string typeText(Tag<int>, Meaning /*meaning*/) {
    return "a whole number";
}
std::string typeText(Tag<double>, Meaning meaning) {
    return meaning == Meaning::Heading ? "a heading" : "a number";
}
std::string typeText(Tag<Reference>, Meaning /*meaning*/) {
    return "a name";
}
std::string typeText(Tag<Vec2>, Meaning /*meaning*/) {
    return "[x, y]";
}
std::string typeText(Tag<Color>, Meaning /*meaning*/) {
    return "a colour";
}
std::string typeText(Tag<Condition>, Meaning /*meaning*/) {
    return "a condition";
}
std::string typeText(Tag<Admission>, Meaning /*meaning*/) {
    return R"(a list of characters, or "all")";
}
std::string typeText(Tag<ImageRef>, Meaning /*meaning*/) {
    return "the path of an image";
}
std::string typeText(Tag<SpriteRef>, Meaning /*meaning*/) {
    return "the path of a sprite";
}
std::string typeText(Tag<Value>, Meaning /*meaning*/) {
    return "anything";
}
std::string typeText(Tag<Node>, Meaning /*meaning*/) {
    return "a table";
}

std::string typeText(Tag<Place>, Meaning meaning) {
    return meaning == Meaning::AnyPlace ? R"(an inside's id, "outside" or "everywhere")"
                                        : R"(an inside's id, or "outside")";
}

std::string typeText(Tag<Vec3>, Meaning meaning) {
    if (meaning == Meaning::Point) {
        return "[x, y, z] or a point's name";
    }
    return meaning == Meaning::Scale ? "a number or [x, y, z]" : "[x, y, z]";
}

std::string typeText(Tag<std::string>, Meaning meaning) {
    switch (meaning) {
    case Meaning::File:
        return "a path";
    case Meaning::Map:
        return "a map's id";
    case Meaning::Character:
        return "a character's id";
    case Meaning::Item:
        return "an item's id";
    case Meaning::Music:
        return "a track's id";
    case Meaning::Area:
        return "an area's id";
    case Meaning::Flag:
        return "a flag's name";
    default:
        return "text";
    }
}

std::string choicesText(std::span<const std::string_view> choices) {
    std::string text = inQuotes(choices.front());
    for (std::size_t i = 1; i < choices.size(); ++i) {
        text += (i + 1 < choices.size() ? ", " : " or ") + inQuotes(choices[i]);
    }
    return text;
}

std::string showValue(bool value) {
    return value ? "true" : "false";
}
std::string showValue(int value) {
    return std::to_string(value);
}
std::string showValue(double value) {
    return fmt::format("{}", value);
}
std::string showValue(const std::string& value) {
    return value.empty() ? "" : inQuotes(value);
}
std::string showValue(const Reference& value) {
    return showValue(value.name);
}
std::string showValue(const Vec3& value) {
    return fmt::format("[{}, {}, {}]", value.x, value.y, value.z);
}

std::string showValue(const Color& value) {
    const auto byte = [](float channel) { return std::lround(channel * 255); };
    return fmt::format(R"("#{:02x}{:02x}{:02x}")", byte(value.r), byte(value.g), byte(value.b));
}

Key loaderKey(std::string_view name, std::string_view type, std::string_view help, const KeyTable* inner) {
    return {.name = name, .help = help, .typeText = [type](Meaning) { return std::string(type); }, .inner = inner};
}

} // namespace diorama
