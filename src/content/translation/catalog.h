#pragma once

#include "base/diagnostics.h"
#include "content/translation/plural_rule.h"

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace diorama {

/// One language's translations. What it lacks comes back as it was written, so an empty one is the source language.
/// An empty context is the same as none.
class Catalog {
public:
    /// Reads a gettext `.po` file, from decoded text. Fuzzy, obsolete and faulty entries are left out.
    [[nodiscard]] static Catalog read(std::string_view text, const std::string& fileName, Diagnostics& diagnostics);

    /// Takes whatever this one lacks from another, as "fr_CA" does from "fr".
    void fallBackOn(Catalog other) { fallback_ = std::make_shared<const Catalog>(std::move(other)); }

    [[nodiscard]] std::string translate(std::string_view context, std::string_view text) const;
    [[nodiscard]] std::string translate(std::string_view context, std::string_view one, std::string_view many,
                                        std::int64_t count) const;
    /// For trying one context after another. Null where there is no translation.
    [[nodiscard]] const std::string* find(std::string_view context, std::string_view text,
                                          std::int64_t count = 1) const;

private:
    [[nodiscard]] const std::string* findOwn(std::string_view context, std::string_view text, std::int64_t count) const;

    PluralRule rule_;
    /// By context and text: one translation, or one for each plural form.
    std::map<std::pair<std::string, std::string>, std::vector<std::string>> forms_;
    std::shared_ptr<const Catalog> fallback_;
};

} // namespace diorama
