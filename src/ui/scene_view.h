#pragma once

#include "game/playthrough.h"
#include "render/scene/presenter.h"
#include "ui/menu_view.h"

#include <deque>

namespace diorama {

/// All that a player sees of a play-through: the world, and the interface over it.
class SceneView {
public:
    /// Call once before the first step, and after each.
    void observe(const Playthrough& playthrough);
    /// Shows an error over everything for a while.
    void showError(const Diagnostic& error);

    /// `between` runs from 0, the tick before, to 1, the last one observed.
    [[nodiscard]] Frame frame(const Playthrough& playthrough, double between, int width, int height, Fonts& fonts,
                              const LabelOf& labelOf);

private:
    /// News that shows for a moment and stops nothing, such as an item found.
    struct Toast {
        std::string text;
        SpriteRef icon;
        int age = 0;
    };

    void drawToasts(const Page& page, double between) const;

    Presenter presenter_;
    std::deque<Toast> toasts_;
    std::vector<std::string> errors_;
    int errorTicksLeft_ = 0;
};

} // namespace diorama
