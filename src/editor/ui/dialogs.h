#pragma once

#include "editor/ui/palette.h"

namespace diorama::editor {

/// Shows the dialog that the desk has asked for, until it is answered.
class Dialogs {
public:
    void draw(Desk& desk);
    [[nodiscard]] bool isOpen() const { return open_.has_value(); }

private:
    /// Each returns whether it is done.
    bool drawBody(Desk& desk);
    bool askForMapId(Desk& desk);

    std::optional<Dialog> open_;
    Palette palette_;
    std::string mapId_;
    std::string complaint_;
};

/// The two ways out of a file's conflict. Returns whether one was taken.
bool conflictButtons(Desk& desk, const std::string& file);

} // namespace diorama::editor
