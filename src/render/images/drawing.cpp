#include "render/images/drawing.h"

#include "base/angles.h"
#include "base/bounds.h"
#include "base/text.h"

#include <algorithm>
#include <cmath>

namespace diorama {
namespace {

constexpr int piecesInCurve = 24;

/// Appends the Bézier curve from the contour's end through these control points.
void addCurve(std::vector<Vec2>& contour, std::vector<Vec2> controls) {
    controls.insert(controls.begin(), contour.back());
    for (int piece = 1; piece <= piecesInCurve; ++piece) {
        const double along = static_cast<double>(piece) / piecesInCurve;
        std::vector<Vec2> points = controls;
        for (; points.size() > 1; points.pop_back()) {
            for (std::size_t i = 0; i + 1 < points.size(); ++i) {
                points[i] = {std::lerp(points[i].x, points[i + 1].x, along),
                             std::lerp(points[i].y, points[i + 1].y, along)};
            }
        }
        contour.push_back(points.front());
    }
}

/// For each pixel round a shape: how far it is from the outline, if that is near, and whether it is inside.
class Coverage {
public:
    Coverage(const Bounds& bounds, const Pixels& canvas, double reach)
        : reach_(reach), left_(within(bounds.min.x - reach, canvas.width)),
          top_(within(bounds.min.y - reach, canvas.height)), right_(within(bounds.max.x + reach + 1, canvas.width)),
          bottom_(within(bounds.max.y + reach + 1, canvas.height)),
          cells_(static_cast<std::size_t>(right_ - left_) * (bottom_ - top_)) {}

    /// Pixels' centres are at whole numbers.
    void addEdge(Vec3 from, Vec3 to) {
        const Vec3 way = to - from;
        const Bounds near = Bounds{}.with(from).with(to).grown(reach_ + 1);
        for (int y = std::max(top_, within(near.min.y, bottom_)); y < within(near.max.y, bottom_); ++y) {
            for (int x = std::max(left_, within(near.min.x, right_)); x < within(near.max.x, right_); ++x) {
                const Vec3 offset = Vec3{1.0 * x, 1.0 * y, 0} - from;
                const double along = std::clamp(dot(offset, way) / std::max(lengthSquared(way), 1e-12), 0.0, 1.0);
                at(x, y).distance = std::min(at(x, y).distance, static_cast<float>(length(offset - way * along)));
            }
            if ((from.y <= y) != (to.y <= y)) {
                const int x = std::max(left_, within(from.x + way.x * (y - from.y) / way.y + 1, right_));
                if (x < right_) {
                    at(x, y).crossings += way.y > 0 ? 1 : -1;
                }
            }
        }
    }

    void paintOn(Pixels& canvas, const Drawing::Paint& paint, float halfLine) {
        for (int y = top_; y < bottom_; ++y) {
            for (int x = left_, winding = 0; x < right_; ++x) {
                const Cell& cell = at(x, y);
                winding += cell.crossings;
                lay(canvas.at(x, y), paint.fill, 0.5F + (winding != 0 ? cell.distance : -cell.distance));
                lay(canvas.at(x, y), paint.line, std::min(0.5F + halfLine - cell.distance, 2 * halfLine));
            }
        }
    }

private:
    struct Cell {
        float distance = 1e9F;
        /// By edges since the pixel to its left: downwards less upwards.
        int crossings = 0;
    };

    static int within(double position, int end) { return static_cast<int>(std::clamp(position, 0.0, 1.0 * end)); }

    static void lay(Pixel& pixel, Color color, float cover) {
        if (cover > 0) {
            const float share = std::min(cover, 1.0F) * color.a;
            const std::array ink{color.r, color.g, color.b, 1.0F};
            for (std::size_t c = 0; c < 4; ++c) {
                const float under = pixel[c];
                pixel[c] = static_cast<std::uint8_t>(std::lrint(under + (255 * ink[c] - under) * share));
            }
        }
    }

    Cell& at(int x, int y) { return cells_[static_cast<std::size_t>(y - top_) * (right_ - left_) + x - left_]; }

    double reach_;
    int left_;
    int top_;
    int right_;
    int bottom_;
    std::vector<Cell> cells_;
};

} // namespace

void Drawing::addPath(std::string_view path, const Paint& paint) {
    Shape shape{.paint = paint};
    while (!path.empty()) {
        const std::string_view step = path.substr(0, path.find_first_of("MLHVQCZ", 1));
        path.remove_prefix(step.size());
        std::vector<double> numbers;
        for (const std::string_view word : split(trimmed(step.substr(1)), ' ')) {
            numbers.push_back(parseNumber(word).value_or(0));
        }
        std::vector<Vec2> points;
        for (std::size_t i = 0; i + 1 < numbers.size(); i += 2) {
            points.push_back({numbers[i], numbers[i + 1]});
        }
        const char command = step.front();
        std::vector<Vec2>& contour = command == 'M' ? shape.contours.emplace_back() : shape.contours.back();
        if (command == 'Q' || command == 'C') {
            addCurve(contour, points);
        } else if (command == 'H' || command == 'V') {
            contour.push_back(command == 'H' ? Vec2{numbers[0], contour.back().y} : Vec2{contour.back().x, numbers[0]});
        } else {
            contour.push_back(command == 'Z' ? contour.front() : points.front());
        }
    }
    add(std::move(shape));
}

void Drawing::addEllipse(Vec2 centre, Vec2 radii, const Paint& paint) {
    addRoundedBox(centre, radii, radii, paint);
}

void Drawing::addRoundedBox(Vec2 centre, Vec2 halfSize, Vec2 cornerRadii, const Paint& paint) {
    std::vector<Vec2> contour;
    for (const int corner : {0, 90, 180, 270}) {
        const SinCos side = sinCos(corner + 45);
        const Vec2 hub{centre.x + std::copysign(halfSize.x - cornerRadii.x, side.cos),
                       centre.y + std::copysign(halfSize.y - cornerRadii.y, side.sin)};
        for (int degrees = corner; degrees <= corner + 90; degrees += 6) {
            const SinCos turn = sinCos(degrees);
            contour.push_back({hub.x + cornerRadii.x * turn.cos, hub.y + cornerRadii.y * turn.sin});
        }
    }
    contour.push_back(contour.front());
    add({{std::move(contour)}, paint});
}

void Drawing::moveOrigin(Vec2 origin, double scale) {
    origin_ = origin;
    scale_ = scale;
}

void Drawing::add(Shape shape) {
    for (std::vector<Vec2>& contour : shape.contours) {
        for (Vec2& point : contour) {
            point = {origin_.x + point.x * scale_, origin_.y + point.y * scale_};
        }
    }
    shape.paint.lineWidth *= scale_;
    shapes_.push_back(std::move(shape));
}

Pixels Drawing::paint(int pixelsWide, int pixelsHigh) const {
    Pixels canvas = Pixels::blank(pixelsWide, pixelsHigh);
    const auto placed = [&](Vec2 point) {
        return Vec3{point.x * pixelsWide / width - 0.5, point.y * pixelsHigh / height - 0.5, 0};
    };
    for (const Shape& shape : shapes_) {
        Bounds bounds;
        for (const std::vector<Vec2>& contour : shape.contours) {
            for (const Vec2 point : contour) {
                bounds = bounds.with(placed(point));
            }
        }
        const double halfLine = shape.paint.lineWidth / 2 * pixelsHigh / height;
        Coverage coverage(bounds, canvas, halfLine + 1);
        for (const std::vector<Vec2>& contour : shape.contours) {
            for (std::size_t i = 1; i < contour.size(); ++i) {
                coverage.addEdge(placed(contour[i - 1]), placed(contour[i]));
            }
        }
        coverage.paintOn(canvas, shape.paint, static_cast<float>(halfLine));
    }
    return canvas;
}

} // namespace diorama
