#pragma once

#include "content/keys/placement_keys.h"
#include "content/load/entity_loader.h"

namespace diorama {

/// What a map, a prefab or one tile holds, in its own space and under its own names.
struct Contents {
    /// The entries of `[[inside]]`, in the order of their places.
    std::vector<Node> insides;
    std::vector<Scenery> scenery;
    /// The `when` of each piece of scenery as it is written; empty if it has none.
    std::vector<std::string> conditions;
    std::vector<EntityDraft> entities;
    /// The empty nodes of its models. A name that several share has no position.
    ById<std::optional<Vec3>> points;
    std::vector<Silence> silences;

    void addPoint(const std::string& name, std::optional<Vec3> position);
};

/// Says how one `Contents` is copied into another.
struct Stamp {
    Stamp() = default;
    /// Takes the position, the place and the condition from an entry of `[[tiles]]` or `[[prefab]]`.
    Stamp(const Placement& placement, const Node& entry);

    Vec3 position;
    double heading = 0;
    /// Goes before each name that the contents define. It is empty or ends in a dot.
    std::string prefix;
    /// What the contents' outside becomes, and that place's id, which matters only for an inside.
    Place outside = Place::Outside;
    std::string outsideId;
    /// What each of their insides becomes. If it is empty, they stay as they are.
    std::vector<Place> insides;
    /// Must hold as well as each thing's own. `whenKey` is null if there is none.
    Condition when;
    const Node* whenKey = nullptr;
    SourceLocation where;

    [[nodiscard]] Transform pose() const { return Transform::placing(position, heading); }
};

/// Adds the scenery, entities, points and silences of `source` to `into`, moved and renamed.
void stampContents(const Contents& source, const Stamp& stamp, Reader& reader, Contents& into);

/// Returns the entries of `source.insides` as the stamp moves and renames them.
[[nodiscard]] std::vector<Node> stampedInsides(const Contents& source, const Stamp& stamp, Reader& reader);

/// Returns the text of the `when` among those keys, or else `inherited`.
[[nodiscard]] std::string conditionIn(const Node& keys, const std::string& inherited = "");

/// Abandons the load if a map would have too many pieces of scenery or entities.
void checkCounts(std::size_t pieces, std::size_t entities, const SourceLocation& where, Diagnostics& diagnostics);

} // namespace diorama
