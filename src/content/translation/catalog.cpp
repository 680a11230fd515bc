#include "content/translation/catalog.h"

#include "base/text.h"
#include "content/translation/po_entries.h"

#include <fmt/core.h>

#include <algorithm>

namespace diorama {
namespace {

bool isHeader(const PoEntry& entry) {
    return entry.context.empty() && entry.text.empty();
}

bool isUntranslated(const PoEntry& entry) {
    return std::ranges::all_of(entry.translations, &std::string::empty);
}

/// The header counts even when it is fuzzy, as it is in every file fresh from a template.
PluralRule ruleOf(const PoEntry& header, Diagnostics& diagnostics) {
    for (const std::string_view line : split(header.translations.front(), '\n')) {
        const std::size_t colon = line.find(':');
        const bool isBlank = line.contains("INTEGER") || trimmed(line.substr(colon + 1)).empty();
        if (lowercase(trimmed(line.substr(0, colon))) != "plural-forms" || isBlank) {
            continue;
        }
        auto rule = PluralRule::parse(trimmed(line.substr(colon + 1)));
        if (rule) {
            return std::move(*rule);
        }
        diagnostics.error(header.pluralFormsAt.line > 0 ? header.pluralFormsAt : header.where, rule.error());
    }
    return {};
}

} // namespace

Catalog Catalog::read(std::string_view text, const std::string& fileName, Diagnostics& diagnostics) {
    std::vector<PoEntry> entries = readPoEntries(text, fileName, diagnostics);
    Catalog catalog;
    if (const auto header = std::ranges::find_if(entries, isHeader); header != entries.end()) {
        catalog.rule_ = ruleOf(*header, diagnostics);
    }
    for (PoEntry& entry : entries) {
        if (isHeader(entry) || entry.isFuzzy || isUntranslated(entry)) {
            continue;
        }
        if (entry.hasPlural && entry.translations.size() != catalog.rule_.formCount()) {
            diagnostics.error(entry.where,
                              fmt::format("{} has {} plural forms, but the language has {}; see the "
                                          "Plural-Forms line of the file's header",
                                          inQuotes(entry.text), entry.translations.size(), catalog.rule_.formCount()));
            continue;
        }
        const auto [kept, isNew] = catalog.forms_.try_emplace({entry.context, entry.text}, entry.translations);
        if (!isNew && kept->second != entry.translations) {
            diagnostics.error(entry.where, inQuotes(entry.text) + " already has another translation in this file");
        }
    }
    return catalog;
}

const std::string* Catalog::find(std::string_view context, std::string_view text, std::int64_t count) const {
    const std::string* own = findOwn(context, text, count);
    return own == nullptr && fallback_ ? fallback_->find(context, text, count) : own;
}

const std::string* Catalog::findOwn(std::string_view context, std::string_view text, std::int64_t count) const {
    const auto found = forms_.find({std::string(context), std::string(text)});
    if (found == forms_.end()) {
        return nullptr;
    }
    const std::vector<std::string>& forms = found->second;
    // An entry that was translated before its text had a plural knows only the singular.
    const std::size_t form = forms.size() == rule_.formCount() ? rule_.formFor(count) : PluralRule().formFor(count);
    return form < forms.size() && !forms[form].empty() ? &forms[form] : nullptr;
}

std::string Catalog::translate(std::string_view context, std::string_view text) const {
    return translate(context, text, text, 1);
}

std::string Catalog::translate(std::string_view context, std::string_view one, std::string_view many,
                               std::int64_t count) const {
    const std::string* found = find(context, one, count);
    return found != nullptr ? *found : std::string(PluralRule().formFor(count) == 0 ? one : many);
}

} // namespace diorama
