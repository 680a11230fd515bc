#pragma once

#include "editor/model/map_edit.h"

/// What a level designer does to things. Each keeps the names by which they refer to each other right.
namespace diorama::editor {

/// A turn about an upright axis, and then a shift.
struct Motion {
    Vec3 shift;
    Vec3 pivot;
    /// Degrees, clockwise.
    double turn = 0;
    /// Where a jump lands moves too.
    bool takesLandings = false;

    [[nodiscard]] Vec3 apply(Vec3 point) const;
};

/// Their paths and door points go with them; where a jump lands does not. An inside takes its members along.
void moveThings(MapEdit& edit, const Things& things, const Motion& motion);

[[nodiscard]] bool canResize(const Item& item);
/// `box` is in the same frame as the item's.
void resizeThing(MapEdit& edit, const Item& item, const Bounds& box);

/// Things of any version of any map that has loaded.
struct Clipping {
    const MapVersion* source = nullptr;
    Things things;
    /// The originals are gone, so the copies keep their uids.
    bool isCut = false;
    /// See `Motion`.
    bool takesLandings = false;
};

/// The copies have new ids and uids, refer to each other, and are selected. They go into `inside`, which is empty for
/// the outside, unless they bring their own.
void pasteThings(MapEdit& edit, const Clipping& clipping, Vec3 shift, const std::optional<std::string>& inside);
void duplicateThings(MapEdit& edit, const Things& things, Vec3 shift);

/// What stood at a deleted entity stays where it is. An entity of a model is switched off with `when = false`.
void deleteThings(MapEdit& edit, const Things& things);

/// Of an entity or an inside, with every mention of it on the map.
void renameThing(MapEdit& edit, const Item& item, const std::string& id);

/// Drops the keys that only its former type took.
void changeType(MapEdit& edit, const Item& item, const EntityType& type);

} // namespace diorama::editor
