#pragma once

#include "platform/window.h"
#include "render/renderer.h"

namespace diorama::editor {

/// A frame of the game kept as a texture, so that the panels can be drawn again without it.
class Picture {
public:
    Picture();
    Picture(const Picture&) = delete;
    Picture& operator=(const Picture&) = delete;
    ~Picture();

    void take(Renderer& renderer, const Frame& frame, PixelSize size) const;
    /// As ImGui takes it.
    [[nodiscard]] void* texture() const;

private:
    unsigned texture_ = 0;
};

void clearWindow(PixelSize size, Color color);

} // namespace diorama::editor
