#pragma once

#include "render/text/freetype/face_finder.h"
#include "render/text/layout.h"

namespace diorama {

/// Orders, shapes and wraps the bytes of `text` from `begin` up to `end`, and adds their rows.
void layOutParagraph(const StyledText& text, std::size_t begin, std::size_t end, const std::string& language,
                     FaceFinder& faces, std::vector<TextLayout::Row>& rows);

} // namespace diorama
