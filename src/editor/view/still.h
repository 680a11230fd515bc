#pragma once

#include "editor/view/picking.h"
#include "render/scene/presenter.h"

namespace diorama::editor {

struct StillOptions {
    /// Things whose `when` is false as the game begins.
    bool showsConditional = true;
    bool showsFog = false;

    bool operator==(const StillOptions&) const = default;
};

/// A map as the game draws it, with time standing still and the party left out.
class Still {
public:
    /// The snapshot must have a map.
    [[nodiscard]] Frame frame(const Scope& scope, const StillOptions& options, const View& view);

    /// That of the last frame, with the leader standing somewhere else.
    [[nodiscard]] const World& worldWithLeaderAt(Vec3 feet);

private:
    void rebuild(const Scope& scope, const StillOptions& options);

    std::optional<World> world_;
    Presenter presenter_;
    StillOptions options_;
    /// The presenter's, and its copy with no fog.
    std::shared_ptr<const Backdrop> foggy_;
    std::shared_ptr<const Backdrop> clear_;
};

} // namespace diorama::editor
