#pragma once

#include "editor/view/picking.h"
#include "render/scene/presenter.h"

namespace diorama::editor {

struct FrozenViewOptions {
    /// Things whose `when` is false as the game begins.
    bool showsConditional = true;
    bool showsFog = false;
    /// Plain daylight replaces the map's own light.
    bool hasWorkLight = false;
    /// This entity plays this clip, over and over.
    std::string actor;
    std::string clip;

    bool operator==(const FrozenViewOptions&) const = default;
};

/// A map as the game draws it, with everything standing in its place and the party left out.
class FrozenView {
public:
    /// The version must have a map.
    [[nodiscard]] Frame frame(const VisiblePart& scope, const FrozenViewOptions& options, const View& view);

    /// Lets animations, particles and water go on. Nothing walks, and no script runs.
    void advance(double seconds);
    [[nodiscard]] std::int64_t ticks() const { return static_cast<std::int64_t>(seconds_ / tickSeconds); }

    /// That of the last frame, with the leader standing somewhere else.
    [[nodiscard]] const World& worldWithLeaderAt(Vec3 feet);
    /// What the last frame left out because its condition is false.
    [[nodiscard]] const std::set<Thing>& absent() const { return absent_; }

private:
    void rebuild(const VisiblePart& scope, const FrozenViewOptions& options);

    std::optional<World> world_;
    Presenter presenter_;
    double seconds_ = 0;
    FrozenViewOptions options_;
    std::set<Thing> absent_;
};

} // namespace diorama::editor
