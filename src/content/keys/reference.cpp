#include "content/keys/tables.h"
#include "content/keys/values.h"
#include "content/kits/declarations.h"
#include "content/load/sprite_reader.h"

#include <fmt/core.h>

#include <algorithm>

namespace diorama {
namespace {

std::string rangeOf(const Key& key) {
    if (key.least == -limits::coordinate) {
        return "";
    }
    return key.most >= limits::coordinate ? fmt::format(", {} or more", key.least)
                                          : fmt::format(", {} to {}", key.least, key.most);
}

class Page {
public:
    void heading(std::string_view title, std::string_view lead = "") {
        text += fmt::format("\n## {}\n", title);
        if (!lead.empty()) {
            text += fmt::format("\n{}\n", lead);
        }
        hasHeader_ = false;
    }

    void rows(const KeyTable& table) {
        for (const Key& key : table.keys) {
            if (!std::exchange(hasHeader_, true)) {
                text += "\n| key | takes | default | |\n|---|---|---|---|\n";
            }
            const std::string shown = key.defaultText.empty() ? "" : '`' + key.defaultText + '`';
            text += fmt::format("| `{}` | {}{} | {} | {} |\n", key.name, key.typeText(key.meaning), rangeOf(key),
                                key.isRequired ? "required" : shown, key.help);
            if (key.inner != nullptr && std::ranges::find(inner_, key.inner) == inner_.end()) {
                inner_.push_back(key.inner);
            }
        }
    }

    /// Writes the tables that the rows so far have referred to, and those that they refer to.
    void innerTables() {
        while (written_ < inner_.size()) {
            const KeyTable& table = *inner_[written_++];
            heading(table.title);
            rows(table);
        }
    }

    void section(const KeyTable& table) {
        heading(table.title);
        rows(table);
        innerTables();
    }

    std::string text;

private:
    bool hasHeader_ = false;
    std::vector<const KeyTable*> inner_;
    std::size_t written_ = 0;
};

std::string summaryOf(const EntityType& type) {
    const EntityDefinition& defaults = type.defaults;
    std::string summary(type.help);
    if (defaults.size != EntityDefinition{}.size) {
        summary += fmt::format(" Its default `size` is `{}`.", showValue(defaults.size));
    }
    if (defaults.solid) {
        summary += " It is `solid`.";
    }
    return defaults.movement == Movement::None ? summary + R"( Its `movement` is `"none"`.)" : summary;
}

} // namespace

std::string keyReference(EntityTypes types) {
    Page page;
    page.text = "# Every key\n\n"
                "<!-- Made from the key tables by `UPDATE_DOCS=1 build/tests/content_tests`. -->\n\n"
                "Lengths are metres, times seconds, speeds metres a second and angles degrees. A heading is a compass "
                "bearing, or\n`\"north\"`, `\"east\"`, `\"south\"` or `\"west\"`. A colour is `\"#rgb\"`, "
                "`\"#rrggbb\"` or `\"#rrggbbaa\"`. [Games and maps](maps.md)\nshows how the files fit together.\n";
    page.section(keysOf(Tag<GameDefinition>{}));
    page.section(keysOf(Tag<MapDefinition>{}));
    page.section(keysOf(Tag<SceneryTraits>{}));

    page.heading(keysOf(Tag<EntityDefinition>{}).title);
    page.rows(keysOf(Tag<EntityDefinition>{}));
    page.rows(keysOf(Tag<EntityLookKeys>{}));
    for (const EntityType& type : types) {
        page.heading(fmt::format("Entity type: {}", type.name), summaryOf(type));
        page.rows(type.keys);
    }
    page.innerTables();
    for (const KeyTable& kind : interactionKeys()) {
        page.heading(fmt::format("Interaction kind: {}", kind.title), kind.keys.empty() ? "Cancels a template's." : "");
        page.rows(kind);
    }
    page.section(spriteKeys());
    page.section(declarationKeys());
    return page.text;
}

std::string keyReference(const Kit& kit) {
    Page page;
    for (const KeyTable* table : {kit.inGame.keys.front().inner, kit.inMap.keys.front().inner, &kit.encounter}) {
        if (!table->keys.empty()) {
            page.section(*table);
        }
    }
    for (const KeyTable& kind : kit.interactions) {
        page.heading(fmt::format("Interaction kind: {}", kind.title));
        page.rows(kind);
        page.innerTables();
    }
    return page.text;
}

} // namespace diorama
