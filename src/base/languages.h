#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace diorama {

/// The parts of a name such as "fr", "pt-BR", "zh_Hant" or "sr_RS.UTF-8@latin", in lower case; any may be empty.
struct LanguageTag {
    std::string language;
    /// For Chinese, it is worked out from the region where it is not given.
    std::string script;
    std::string region;

    bool operator==(const LanguageTag&) const = default;
};

[[nodiscard]] LanguageTag readLanguageTag(std::string_view name);
[[nodiscard]] bool isWrittenRightToLeft(std::string_view language);

/// The offered language that best suits someone who reads the wanted ones, which are in order of preference. For each,
/// its own region is best, then none, then another; its own script counts for more than any region.
[[nodiscard]] std::optional<std::string> closestLanguage(std::span<const std::string> wanted,
                                                         std::span<const std::string> offered);

} // namespace diorama
