#pragma once

#include "editor/ui/editor_state.h"
#include "editor/ui/picture.h"
#include "editor/ui/tile_painter.h"

namespace diorama::editor {

/// The picture of the map, and all that the mouse does in it.
class Viewport {
public:
    explicit Viewport(Renderer& renderer) : renderer_(renderer) {}

    void draw(EditorState& state, float width, float height);
    [[nodiscard]] bool isDragging() const { return press_.has_value() || painter_.isPainting(); }
    [[nodiscard]] bool isFlying() const { return isFlying_; }

private:
    /// A press of the left button, until it is let go.
    struct Press {
        Vec2 pixel;
        Ray ray;
        /// What a drag would take hold of. With none, it draws a frame.
        std::optional<Handle> handle;
        /// To be selected first.
        std::optional<Thing> thing;
        bool hasMoved = false;
    };

    /// All that the picture depends on.
    struct Subject {
        std::shared_ptr<const MapDefinition> map;
        Place place = Place::Outside;
        FrozenViewOptions options;
        FreeCamera camera;
        Vec2 size;
        std::int64_t ticks = 0;
        Ghost ghost;

        bool operator==(const Subject&) const = default;
    };

    void steer(EditorState& state, const Pointer& pointer);
    void fly(FreeCamera& camera);
    void press(EditorState& state, const Pointer& pointer);
    void hold(EditorState& state, const Pointer& pointer);
    void release(EditorState& state, const Pointer& pointer);
    void useLeftButton(EditorState& state, const Pointer& pointer);
    void drawMenu(EditorState& state, const Pointer& pointer);
    void paint(EditorState& state, Rect area, const Ghost& ghost);
    void markDrag(EditorState& state, Sketch& sketch) const;

    Renderer& renderer_;

    Picture picture_;
    Subject pictured_;

    TilePainter painter_;
    std::optional<Press> press_;
    std::optional<Drag> drag_;
    bool isFlying_ = false;
    /// The right button has done more than click.
    bool hasLooked_ = false;
    /// What the open menu is about.
    std::optional<Vec3> menuSpot_;
    std::optional<Handle> menuHandle_;
};

} // namespace diorama::editor
