#pragma once

#include <cstdint>
#include <expected>
#include <functional>
#include <string>
#include <string_view>

namespace diorama {

/// Which of a language's plural forms goes with a count. By default, as in English.
class PluralRule {
public:
    /// Reads the value of a Plural-Forms header: `nplurals=2; plural=(n != 1);`. The error is a whole message.
    [[nodiscard]] static std::expected<PluralRule, std::string> parse(std::string_view header);

    [[nodiscard]] std::size_t formCount() const { return formCount_; }
    /// Less than `formCount`. The sign does not count.
    [[nodiscard]] std::size_t formFor(std::int64_t count) const;

private:
    std::size_t formCount_ = 2;
    std::function<std::uint64_t(std::uint64_t)> formula_ = [](std::uint64_t count) { return count != 1 ? 1U : 0U; };
};

} // namespace diorama
