#pragma once

#include <emscripten/val.h>

#include <span>

/// The way from the engine to the JavaScript round it, which is in src/browser/page.
namespace diorama {

/// One of the page's parts, such as "sound"; engine.js lists them.
[[nodiscard]] inline emscripten::val page(const char* part) {
    return emscripten::val::module_property("page")[part];
}

/// Makes an object of names and values, given in turn.
[[nodiscard]] inline emscripten::val pageObject() {
    return emscripten::val::object();
}
[[nodiscard]] emscripten::val pageObject(const char* name, const auto& value, const auto&... rest) {
    emscripten::val object = pageObject(rest...);
    object.set(name, value);
    return object;
}

/// The page must copy what it wants to keep, since this shows our own memory.
[[nodiscard]] inline emscripten::val viewForPage(std::span<const std::byte> bytes) {
    return emscripten::val(
        emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const unsigned char*>(bytes.data())));
}

inline void copyFromPage(const emscripten::val& bytes, std::span<std::byte> into) {
    viewForPage(into).call<void>("set", bytes);
}

} // namespace diorama
