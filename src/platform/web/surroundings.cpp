// What the engine asks of the machine that it runs on.

#include "base/web/page.h"
#include "platform/desktop_languages.h"
#include "platform/installed_fonts.h"
#include "platform/keys.h"

namespace diorama {

std::vector<std::string> desktopLanguages() {
    return emscripten::vecFromJSArray<std::string>(emscripten::val::global("navigator")["languages"]);
}

/// The browser chooses among them itself.
FontSearch installedFonts() {
    return {};
}

std::string keys::usName(int key) {
    return page("keyboard").call<std::string>("usName", key);
}

std::string keys::labelInLayout(int key) {
    return page("keyboard").call<std::string>("labelInLayout", key);
}

} // namespace diorama
