#pragma once

#include "check/finding.h"
#include "content/map_definition.h"

#include <set>

namespace diorama {

/// The `[[silence]]` entries of one map, which must outlive this.
class Silences {
public:
    explicit Silences(const MapDefinition& map);

    /// Whether one is about that finding of the map. It then counts as used.
    [[nodiscard]] bool cover(const Finding& finding);
    /// A warning for each that has covered nothing.
    [[nodiscard]] std::vector<Finding> unused() const;

private:
    /// A code, and an id or nothing.
    using Topic = std::pair<std::string, std::string>;

    const MapDefinition& map_;
    std::set<Topic> written_;
    std::set<Topic> used_;
};

} // namespace diorama
