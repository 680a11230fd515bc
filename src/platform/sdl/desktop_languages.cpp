#include "platform/desktop_languages.h"

#include "base/text.h"

#include <cstdlib>

namespace diorama {
namespace {

std::string_view environmentText(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

} // namespace

std::vector<std::string> desktopLanguages() {
    // This is gettext's order, which desktops rely on. SDL's own list puts LANG first and knows no LC_MESSAGES.
    const std::vector<std::string_view> listed = split(environmentText("LANGUAGE"), ':');
    std::vector<std::string> languages(listed.begin(), listed.end());
    std::erase(languages, "");
    for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (!environmentText(name).empty()) {
            languages.emplace_back(environmentText(name));
            break;
        }
    }
    return languages;
}

} // namespace diorama
