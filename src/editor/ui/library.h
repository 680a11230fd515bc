#pragma once

#include "editor/ui/editor_state.h"
#include "editor/ui/picture.h"

namespace diorama::editor {

/// The catalogue as pictures, which are searched, and dragged into the view or chosen to paint with.
class Library {
public:
    explicit Library(Renderer& renderer) : renderer_(renderer) {}

    /// Makes one of the pictures that the last frame lacked, so that a large kit never holds up the window.
    void makeThumbnail(EditorState& state);
    [[nodiscard]] bool isBusy() const { return wanted_.has_value(); }
    void draw(EditorState& state);

private:
    struct Thumbnail {
        Picture picture;
        View view;
        /// Is outlined, for what the game does not draw.
        Bounds unseen;
        Vec3 size;
        /// Says why there is no picture.
        std::string fault;
        int catalogueVersion = 0;
    };

    void drawGroup(EditorState& state, std::span<const Recipe* const> recipes);
    void drawCard(EditorState& state, const Recipe& recipe, float side);

    Renderer& renderer_;
    ById<Thumbnail> thumbnails_;
    std::optional<Recipe> wanted_;
    std::string search_;
};

} // namespace diorama::editor
