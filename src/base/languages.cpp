#include "base/languages.h"

#include "base/text.h"

#include <algorithm>

namespace diorama {

LanguageTag readLanguageTag(std::string_view name) {
    std::string spelled = lowercase(name);
    if (const std::size_t encoding = spelled.find('.'); encoding != std::string::npos) {
        spelled.erase(encoding, spelled.find('@', encoding) - encoding);
    }
    std::ranges::replace_if(spelled, [](char letter) { return letter == '-' || letter == '@'; }, '_');
    const std::vector<std::string_view> parts = split(spelled, '_');
    LanguageTag tag{std::string(parts.front())};
    for (const std::string_view part : std::span(parts).subspan(1)) {
        (part.size() > 3 ? tag.script : tag.region) = part == "latin" ? "latn" : part;
    }
    if (tag.language == "zh" && tag.script.empty()) {
        tag.script = tag.region == "tw" || tag.region == "hk" || tag.region == "mo" ? "hant" : "hans";
    }
    return tag;
}

bool isWrittenRightToLeft(std::string_view language) {
    constexpr std::string_view rightToLeft = " ar arab ckb dv fa he hebr iw ps sd ug ur yi ";
    const LanguageTag tag = readLanguageTag(language);
    return rightToLeft.contains(' ' + tag.language + ' ') || rightToLeft.contains(' ' + tag.script + ' ');
}

std::optional<std::string> closestLanguage(std::span<const std::string> wanted, std::span<const std::string> offered) {
    for (const std::string& name : wanted) {
        const LanguageTag tag = readLanguageTag(name);
        const auto fit = [&tag](const std::string& otherName) {
            const LanguageTag other = readLanguageTag(otherName);
            return std::tuple(other.language == tag.language, other.script == tag.script, other.region == tag.region,
                              other.region.empty());
        };
        const auto best = std::ranges::max_element(offered, {}, fit);
        if (best != offered.end() && std::get<0>(fit(*best))) {
            return *best;
        }
    }
    return std::nullopt;
}

} // namespace diorama
