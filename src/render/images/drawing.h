#pragma once

#include "base/color.h"
#include "base/vec.h"
#include "content/image_file.h"
#include "platform/pixels.h"

#include <string_view>
#include <vector>

namespace diorama {

/// The engine's own art. Some of it takes its size and colours from the game as it runs, so `pack` cannot turn it into
/// pictures beforehand, as it does SVGs.
class Drawing : public ImageFile {
public:
    /// A colour inside a path, and a line with round corners along it.
    struct Paint {
        Color fill{.a = 0};
        Color line;
        double lineWidth = 0;
    };

    Drawing(std::string title, int wide, int high) : ImageFile{std::move(title), ImageFormat::Drawing, wide, high} {}

    /// `path` is written as in SVG, with only the commands M, L, H, V, Q, C and Z.
    void addPath(std::string_view path, const Paint& paint);
    void addEllipse(Vec2 centre, Vec2 radii, const Paint& paint);
    void addRoundedBox(Vec2 centre, Vec2 halfSize, Vec2 cornerRadii, const Paint& paint);
    /// What is added from now on is scaled, and then measured from `origin`.
    void moveOrigin(Vec2 origin, double scale);

    /// Premultiplied.
    [[nodiscard]] Pixels paint(int pixelsWide, int pixelsHigh) const;

private:
    struct Shape {
        /// Each is a chain of straight pieces.
        std::vector<std::vector<Vec2>> contours;
        Paint paint;
    };

    void add(Shape shape);

    std::vector<Shape> shapes_;
    Vec2 origin_;
    double scale_ = 1;
};

} // namespace diorama
