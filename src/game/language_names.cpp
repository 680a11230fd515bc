#include "game/language_names.h"

#include "base/text.h"

#include <algorithm>
#include <array>

namespace diorama {

std::string languageName(const std::string& code) {
    using Entry = std::pair<std::string_view, std::string_view>;
    constexpr auto names = std::to_array<Entry>({{"ar", "العربية"},    {"bg", "Български"},
                                                 {"ca", "Català"},     {"cs", "Čeština"},
                                                 {"cy", "Cymraeg"},    {"da", "Dansk"},
                                                 {"de", "Deutsch"},    {"el", "Ελληνικά"},
                                                 {"en", "English"},    {"eo", "Esperanto"},
                                                 {"es", "Español"},    {"et", "Eesti"},
                                                 {"eu", "Euskara"},    {"fa", "فارسی"},
                                                 {"fi", "Suomi"},      {"fr", "Français"},
                                                 {"ga", "Gaeilge"},    {"he", "עברית"},
                                                 {"hi", "हिन्दी"},      {"hr", "Hrvatski"},
                                                 {"hu", "Magyar"},     {"id", "Bahasa Indonesia"},
                                                 {"it", "Italiano"},   {"ja", "日本語"},
                                                 {"ko", "한국어"},     {"lt", "Lietuvių"},
                                                 {"lv", "Latviešu"},   {"nb", "Norsk"},
                                                 {"nl", "Nederlands"}, {"pl", "Polski"},
                                                 {"pt", "Português"},  {"ro", "Română"},
                                                 {"ru", "Русский"},    {"sk", "Slovenčina"},
                                                 {"sv", "Svenska"},    {"th", "ไทย"},
                                                 {"tr", "Türkçe"},     {"uk", "Українська"},
                                                 {"vi", "Tiếng Việt"}, {"zh", "中文"}});
    const std::size_t end = code.find_first_of("_-@");
    const auto found = std::ranges::find(names, lowercase(code.substr(0, end)), &Entry::first);
    if (found == names.end()) {
        return code;
    }
    return std::string(found->second) + (end == std::string::npos ? "" : " (" + code.substr(end + 1) + ')');
}

} // namespace diorama
