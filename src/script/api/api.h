#pragma once

#include "content/keys/reader.h"
#include "script/scripts.h"

/// The functions that scripts call, and what their bindings share. share/diorama.lua describes each for authors.
namespace diorama {

/// `state`, `flags`, `events`, `interactions`, `behaviors` and `abilities`.
void bindTables(Scripts& scripts);
/// Hooks, waiting, the queue, the inventory, audio and input.
void bindCore(Scripts& scripts);
void bindEntities(Scripts& scripts);
/// `map.spawn`.
void bindShaping(Scripts& scripts);
/// Returns an entity's `set`, `tween` and `jump_to`.
[[nodiscard]] ById<lua::Ref> shapingMethods(Scripts& scripts);
/// The functions that find entities and cast rays.
void bindQueries(Scripts& scripts);
void bindParty(Scripts& scripts);
void bindCamera(Scripts& scripts);
/// The map and the screen.
void bindMap(Scripts& scripts);
void bindDrawing(Scripts& scripts);

[[noreturn]] void failUnknown(lua::Call& call, std::string_view noun, const std::string& id,
                              const std::vector<std::string>& known);

/// The argument, which must be one of the ids of `things`.
template <class T>
std::string knownId(lua::Call& call, int argument, const ById<T>& things, std::string_view noun) {
    std::string id = call.text(argument);
    if (!things.contains(id)) {
        failUnknown(call, noun, id, idsOf(things));
    }
    return id;
}

/// A function's last argument: a table of options, or nothing. A key that is not among `keys` fails the call.
class Options {
public:
    Options(lua::Call& call, int argument, std::initializer_list<std::string_view> keys);

    [[nodiscard]] lua::Ref get(std::string_view key) const;
    [[nodiscard]] std::optional<bool> boolean(std::string_view key) const;
    [[nodiscard]] std::optional<double> number(std::string_view key, double least, double most) const;
    [[nodiscard]] std::optional<std::string> text(std::string_view key) const;
    /// The same, valid until the script next runs.
    [[nodiscard]] std::optional<std::string_view> view(std::string_view key) const;
    [[nodiscard]] std::optional<std::size_t> choice(std::string_view key,
                                                    std::span<const std::string_view> names) const;

private:
    static constexpr std::size_t mostKeys = 14;

    /// Null if it was not given.
    [[nodiscard]] const lua::Entry* find(std::string_view key, std::string_view type) const;

    lua::Call& call_;
    int argument_;
    std::array<lua::Entry, mostKeys> entries_;
};

/// Fails unless the call can wait for something that happens on the map.
void requireRunningMap(const Scripts& scripts, lua::Call& call);

/// Calls `start` as soon as no passage, party jump, respawn or travel is running, and then waits for `isDone`.
void takeTurn(Scripts& scripts, lua::Call& call, lua::Function start, std::function<bool(lua::Call&)> isDone);

/// Reads the table of an entity's keys that is an argument. Where a key takes a point, an entity stands for the place
/// at which it is now.
[[nodiscard]] Node entityKeysAt(Scripts& scripts, lua::Call& call, int argument);

/// Reads the seconds that a timed change takes, and its option `ease`. Nothing if it takes no tick.
[[nodiscard]] std::optional<Timing> timingOf(lua::Call& call, int argument, const Options& options);

/// The nine points of a rectangle by which things are placed on the screen.
inline constexpr auto anchorNames =
    spelled("top_left", "top", "top_right", "left", "center", "right", "bottom_left", "bottom", "bottom_right");
/// Returns one of those as shares of the rectangle's size.
[[nodiscard]] inline Vec2 anchorAt(std::size_t index) {
    const std::size_t row = index / 3;
    return {static_cast<double>(index % 3) / 2, static_cast<double>(row) / 2};
}

/// Nil stands for the outside.
[[nodiscard]] Place placeArgument(const World& world, lua::Call& call, int argument);

[[nodiscard]] inline Value textOrNil(const std::string& text) {
    return text.empty() ? Value() : text;
}
[[nodiscard]] inline Array listOf(const std::vector<std::string>& names) {
    return {names.begin(), names.end()};
}

} // namespace diorama
