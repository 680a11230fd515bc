#include "check/silences.h"

#include "base/text.h"

#include <fmt/core.h>

namespace diorama {

Silences::Silences(const MapDefinition& map) : map_(map) {
    for (const Silence& silence : map.silences) {
        written_.emplace(silence.code.name, silence.id);
    }
}

bool Silences::cover(const Finding& finding) {
    bool isCovered = false;
    for (const Topic& topic : {Topic(finding.code, ""), Topic(finding.code, finding.subject)}) {
        if (written_.contains(topic)) {
            used_.insert(topic);
            isCovered = true;
        }
    }
    return isCovered;
}

std::vector<Finding> Silences::unused() const {
    std::vector<Finding> findings;
    for (const Silence& silence : map_.silences) {
        if (!used_.contains({silence.code.name, silence.id})) {
            const std::string about = silence.id.empty() ? "" : " about " + inQuotes(silence.id);
            findings.push_back({.code = "unused-silence",
                                .where = silence.code.where,
                                .message = fmt::format("this map has no {} finding{} to silence; remove the entry",
                                                       inQuotes(silence.code.name), about),
                                .subject = silence.id,
                                .map = map_.id});
        }
    }
    return findings;
}

} // namespace diorama
