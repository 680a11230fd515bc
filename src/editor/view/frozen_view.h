#pragma once

#include "editor/view/picking.h"
#include "render/scene/presenter.h"

namespace diorama::editor {

struct FrozenViewOptions {
    /// Things whose `when` is false as the game begins.
    bool showsConditional = true;
    bool showsFog = false;

    bool operator==(const FrozenViewOptions&) const = default;
};

/// A map as the game draws it, with time standing still and the party left out.
class FrozenView {
public:
    /// The version must have a map. `hasSameScenery` promises that only entities have changed since the last frame,
    /// which spares the renderer most of its work on a new map.
    [[nodiscard]] Frame frame(const VisiblePart& scope, const FrozenViewOptions& options, const View& view,
                              bool hasSameScenery);

    /// That of the last frame, with the leader standing somewhere else.
    [[nodiscard]] const World& worldWithLeaderAt(Vec3 feet);
    /// What the last frame left out because its condition is false.
    [[nodiscard]] const std::set<Thing>& absent() const { return absent_; }

private:
    void rebuild(const VisiblePart& scope, const FrozenViewOptions& options);

    std::optional<World> world_;
    Presenter presenter_;
    FrozenViewOptions options_;
    std::set<Thing> absent_;
    std::shared_ptr<const Backdrop> backdrop_;
};

} // namespace diorama::editor
