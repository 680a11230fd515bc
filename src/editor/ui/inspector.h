#pragma once

#include "editor/ui/form.h"

namespace diorama::editor {

/// Every key of the selection, or of the map if there is none.
class Inspector {
public:
    void draw(EditorState& state);

private:
    void drawKeys(EditorState& state, const MapVersion& mapVersion, const Item& item);

    Typing typing_;
    Thing shown_;
    std::string search_;
    bool showsOnlySet_ = false;
};

} // namespace diorama::editor
