#pragma once

#include "editor/ui/commands.h"
#include "editor/ui/dialogs.h"
#include "editor/ui/inspector.h"
#include "editor/ui/library.h"
#include "editor/ui/outline.h"
#include "editor/ui/viewport.h"

namespace diorama::editor {

/// All the panels, in their places in the window.
class Screen {
public:
    Screen(EditorState& state, Window& window, Renderer& renderer);

    /// One whole frame, up to the swap.
    void draw();
    [[nodiscard]] bool isDragging() const { return viewport_.isDragging(); }
    /// It needs frames though no event comes.
    [[nodiscard]] bool isAnimating() const {
        return viewport_.isFlying() || waiting_ != nullptr || state_.isPreviewing || library_.isBusy();
    }

private:
    void takeShortcut();
    void drawColumns();
    void drawView();
    void drawSidePanel();
    void drawLists();

    EditorState& state_;
    Window& window_;
    Library library_;
    Outline outline_;
    Viewport viewport_;
    Inspector inspector_;
    Dialogs dialogs_;
    float problemsHeight_ = 170;
    /// Is the share of the side panel that lies under the lists.
    float inspectorShare_ = 0.48F;
    bool showsLibrary_ = true;
    /// Its keys were pressed in a field, which must first hand in what was typed.
    const Command* waiting_ = nullptr;
};

} // namespace diorama::editor
