#pragma once

#include "content/load/contents.h"

#include <set>

namespace diorama {

/// Rewrites the keys of a prefab's entities and insides as if they had been typed into the file that places it. The key
/// tables say which keys hold points, headings and names.
class KeyStamper {
public:
    KeyStamper(const Contents& source, const Stamp& stamp, Reader& reader);

    [[nodiscard]] EntityDraft entity(EntityDraft draft) const;
    [[nodiscard]] Node inside(Node keys) const;

private:
    void writeDefaults(Node& keys, const EntityType& type) const;
    void stampId(Node& keys) const;
    void stampCondition(Node& keys) const;
    void stampTable(Node& keys, const KeyTable& table) const;
    void stampValue(Node& value, const Key& key) const;
    void stampPoint(Node& value, const Key& key) const;
    void stampPlace(Node& value) const;
    void stampCameraLimits(Node& camera) const;
    void stampName(Node& value) const;

    const Contents& source_;
    const Stamp& stamp_;
    Reader& reader_;
    std::set<std::string_view> entityIds_;
    std::set<std::string_view> insideIds_;
};

/// Returns a `when` as an expression; empty if the node is none.
[[nodiscard]] std::string conditionText(const Node& when);
/// Returns a condition that holds while both `own` and the stamp's do.
[[nodiscard]] Node joinedCondition(const Node& own, const Stamp& stamp);

} // namespace diorama
