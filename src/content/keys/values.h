#pragma once

#include "content/keys/reader.h"

/// How each kind of value is read and described. A kind has a `readValue` and a `typeText`, and a `showValue` if its
/// defaults can be written down; `key()` finds them by overloading.
namespace diorama {

void readValue(Reader& reader, const Key& key, const Node& node, bool& into);
void readValue(Reader& reader, const Key& key, const Node& node, int& into);
void readValue(Reader& reader, const Key& key, const Node& node, double& into);
void readValue(Reader& reader, const Key& key, const Node& node, std::string& into);
void readValue(Reader& reader, const Key& key, const Node& node, Reference& into);
void readValue(Reader& reader, const Key& key, const Node& node, Vec2& into);
void readValue(Reader& reader, const Key& key, const Node& node, Vec3& into);
void readValue(Reader& reader, const Key& key, const Node& node, Color& into);
void readValue(Reader& reader, const Key& key, const Node& node, Place& into);
void readValue(Reader& reader, const Key& key, const Node& node, Condition& into);
void readValue(Reader& reader, const Key& key, const Node& node, Admission& into);
void readValue(Reader& reader, const Key& key, const Node& node, ImageRef& into);
void readValue(Reader& reader, const Key& key, const Node& node, SpriteRef& into);
void readValue(Reader& reader, const Key& key, const Node& node, Value& into);
void readValue(Reader& reader, const Key& key, const Node& node, Node& into);

std::string typeText(Tag<bool>, Meaning meaning);
std::string typeText(Tag<int>, Meaning meaning);
std::string typeText(Tag<double>, Meaning meaning);
std::string typeText(Tag<std::string>, Meaning meaning);
std::string typeText(Tag<Reference>, Meaning meaning);
std::string typeText(Tag<Vec2>, Meaning meaning);
std::string typeText(Tag<Vec3>, Meaning meaning);
std::string typeText(Tag<Color>, Meaning meaning);
std::string typeText(Tag<Place>, Meaning meaning);
std::string typeText(Tag<Condition>, Meaning meaning);
std::string typeText(Tag<Admission>, Meaning meaning);
std::string typeText(Tag<ImageRef>, Meaning meaning);
std::string typeText(Tag<SpriteRef>, Meaning meaning);
std::string typeText(Tag<Value>, Meaning meaning);
std::string typeText(Tag<Node>, Meaning meaning);

std::string showValue(bool value);
std::string showValue(int value);
std::string showValue(double value);
std::string showValue(const std::string& value);
std::string showValue(const Reference& value);
std::string showValue(const Vec3& value);
std::string showValue(const Color& value);
template <class T>
std::string showValue(const T& /*value*/) {
    return "";
}

// Enums

template <class T>
concept Spelled = requires(T value) { namesOf(value); };

[[nodiscard]] std::optional<std::size_t> readChoice(Reader& reader, const Key& key, const Node& node,
                                                    std::span<const std::string_view> choices);
[[nodiscard]] std::string choicesText(std::span<const std::string_view> choices);
/// Follows the choices of a key to which scripts can add others.
inline constexpr std::string_view orScriptsOwn = ", or a script's own";

template <Spelled T>
void readValue(Reader& reader, const Key& key, const Node& node, T& into) {
    if (const std::optional<std::size_t> index = readChoice(reader, key, node, namesOf(into))) {
        into = static_cast<T>(*index);
    }
}

template <Spelled T>
std::string typeText(Tag<T>, Meaning /*meaning*/) {
    return choicesText(namesOf(T{}));
}

template <Spelled T>
std::string showValue(const T& value) {
    return showValue(std::string(nameOf(value)));
}

// Tables

template <class T>
concept Tabled = requires { keysOf(Tag<T>{}); };

template <Tabled T>
void readValue(Reader& reader, const Key& key, const Node& node, T& into) {
    reader.readTable(node, key.name, keysOf(Tag<T>{}), &into);
}

template <Tabled T>
std::string typeText(Tag<T>, Meaning /*meaning*/) {
    return "a table";
}

// Containers

template <class T>
void readValue(Reader& reader, const Key& key, const Node& node, std::optional<T>& into) {
    readValue(reader, key, node, into ? *into : into.emplace());
}

template <class T>
std::string typeText(Tag<std::optional<T>>, Meaning meaning) {
    return typeText(Tag<T>{}, meaning);
}

/// The elements of a list. One name on its own is taken as a list of one.
[[nodiscard]] std::span<const Node> elementsOf(Reader& reader, std::string_view name, const Node& node);
[[nodiscard]] std::span<const NodeEntry> entriesOf(Reader& reader, std::string_view name, const Node& node);

template <class T>
void readValue(Reader& reader, const Key& key, const Node& node, std::vector<T>& into) {
    into.clear();
    for (const Node& element : elementsOf(reader, key.name, node)) {
        reader.checkErrorCount(element.where);
        readValue(reader, key, element, into.emplace_back());
    }
}

template <class T>
std::string typeText(Tag<std::vector<T>>, Meaning meaning) {
    return "a list, each " + typeText(Tag<T>{}, meaning);
}

template <class T>
std::string showValue(const std::vector<T>& values) {
    std::string text;
    for (const T& value : values) {
        text += (text.empty() ? "" : ", ") + showValue(value);
    }
    return '[' + text + ']';
}

template <class T>
void readValue(Reader& reader, const Key& key, const Node& node, ById<T>& into) {
    for (const NodeEntry& entry : entriesOf(reader, key.name, node)) {
        reader.checkErrorCount(entry.where);
        readValue(reader, key, entry.node, into[entry.key]);
    }
}

template <class T>
std::string typeText(Tag<ById<T>>, Meaning meaning) {
    return "a table by id, each " + typeText(Tag<T>{}, meaning);
}

// Making keys

template <class T>
const KeyTable* tableWithin() {
    if constexpr (Tabled<T>) {
        return &keysOf(Tag<T>{});
    } else if constexpr (requires { typename T::mapped_type; }) {
        return tableWithin<typename T::mapped_type>();
    } else if constexpr (requires { typename T::value_type; }) {
        return tableWithin<typename T::value_type>();
    } else {
        return nullptr;
    }
}

/// A key that fills `member`, and takes its type and default from it. `Object` is given when the member is inherited.
template <class Object = void, class Holder, class Value>
Key key(std::string_view name, Value Holder::* member, std::string_view help) {
    using Target = std::conditional_t<std::is_void_v<Object>, Holder, Object>;
    static const Target defaults{};
    return {.name = name,
            .help = help,
            .defaultText = showValue(defaults.*member),
            .typeText = [](Meaning meaning) { return typeText(Tag<Value>{}, meaning); },
            .read = [member](Reader& reader, const Key& self, const Node& node,
                             void* object) { readValue(reader, self, node, static_cast<Target*>(object)->*member); },
            .inner = tableWithin<Value>()};
}

/// A key that its loader reads by itself, because others depend on it.
[[nodiscard]] Key loaderKey(std::string_view name, std::string_view type, std::string_view help,
                            const KeyTable* inner = nullptr);

} // namespace diorama
