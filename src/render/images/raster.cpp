#include "render/images/raster.h"

#include <algorithm>
#include <cmath>

namespace diorama {
namespace {

/// For each pixel, the way to the nearest one of a picture's shape, found by passing each answer on to the neighbours.
class DistanceField {
public:
    explicit DistanceField(const Pixels& pixels) : width_(pixels.width), height_(pixels.height) {
        ways_.reserve(pixels.data.size());
        for (const Pixel& pixel : pixels.data) {
            // The shape's true edge lies further back in a pixel that it only partly covers.
            const float inset = 1 - static_cast<float>(pixel[3]) / 255;
            ways_.push_back(pixel[3] >= faintest ? Way{0, 0, inset, inset} : Way{});
        }
        sweep(1);
        sweep(-1);
    }

    [[nodiscard]] float distance(std::size_t index) const { return ways_[index].distance; }

private:
    static constexpr int faintest = 48;
    static constexpr float unknown = 1e9F;

    struct Way {
        float x = 0;
        float y = 0;
        float inset = 0;
        float distance = unknown;
    };

    Way& at(int x, int y) { return ways_[static_cast<std::size_t>(y) * width_ + x]; }

    void sweep(int step) {
        for (int row = 0; row < height_; ++row) {
            const int y = step > 0 ? row : height_ - 1 - row;
            for (int x = 0; x < width_; ++x) {
                learn(x, y, -1, 0);
                learn(x, y, -1, -step);
                learn(x, y, 0, -step);
                learn(x, y, 1, -step);
            }
            for (int x = width_ - 1; x >= 0; --x) {
                learn(x, y, 1, 0);
            }
        }
    }

    void learn(int x, int y, int dx, int dy) {
        if (x + dx < 0 || x + dx >= width_ || y + dy < 0 || y + dy >= height_) {
            return;
        }
        Way way = at(x + dx, y + dy);
        if (way.distance >= at(x, y).distance) {
            return;
        }
        way.x += static_cast<float>(dx);
        way.y += static_cast<float>(dy);
        way.distance = std::sqrt(way.x * way.x + way.y * way.y) + way.inset;
        if (way.distance < at(x, y).distance) {
            at(x, y) = way;
        }
    }

    int width_;
    int height_;
    std::vector<Way> ways_;
};

/// The two pixels of a longer line between which the centre of a pixel of a shorter one falls.
struct Between {
    Between(int at, int shorter, int longer) {
        const auto centre = static_cast<int>((2 * std::int64_t{at} + 1) * longer * (whole / 2) / shorter) - whole / 2;
        first = centre / whole;
        second = std::min(first + 1, longer - 1);
        share = centre % whole;
    }

    [[nodiscard]] int mix(int atFirst, int atSecond) const { return atFirst * (whole - share) + atSecond * share; }

    static constexpr int whole = 256;
    int first = 0;
    int second = 0;
    int share = 0;
};

} // namespace

Pixels halved(const Pixels& source) {
    constexpr int whole = Between::whole * Between::whole;
    Pixels half = Pixels::blank(std::max(source.width / 2, 1), std::max(source.height / 2, 1));
    std::vector<Between> columns;
    columns.reserve(half.width);
    for (int x = 0; x < half.width; ++x) {
        columns.emplace_back(x, half.width, source.width);
    }
    for (int y = 0; y < half.height; ++y) {
        const Between rows(y, half.height, source.height);
        for (int x = 0; x < half.width; ++x) {
            const Between& column = columns[x];
            for (std::size_t c = 0; c < 4; ++c) {
                const auto along = [&](int row) {
                    return column.mix(source.at(column.first, row)[c], source.at(column.second, row)[c]);
                };
                half.at(x, y)[c] =
                    static_cast<std::uint8_t>((rows.mix(along(rows.first), along(rows.second)) + whole / 2) / whole);
            }
        }
    }
    return half;
}

void premultiply(Pixels& pixels) {
    for (Pixel& pixel : pixels.data) {
        for (std::size_t c = 0; c < 3; ++c) {
            pixel[c] = static_cast<std::uint8_t>((pixel[c] * pixel[3] + 127) / 255);
        }
    }
}

Pixels cropped(const Pixels& source, int left, int top, int width, int height, int margin) {
    Pixels part = Pixels::blank(width + 2 * margin, height + 2 * margin);
    for (int y = std::max(top, 0); y < std::min(top + height, source.height); ++y) {
        for (int x = std::max(left, 0); x < std::min(left + width, source.width); ++x) {
            part.at(x - left + margin, y - top + margin) = source.at(x, y);
        }
    }
    return part;
}

void layOver(Pixels& under, const Pixels& over, int left, int top) {
    for (int y = std::max(top, 0); y < std::min(top + over.height, under.height); ++y) {
        for (int x = std::max(left, 0); x < std::min(left + over.width, under.width); ++x) {
            const Pixel& upper = over.at(x - left, y - top);
            Pixel& lower = under.at(x, y);
            for (std::size_t c = 0; c < 4; ++c) {
                lower[c] = static_cast<std::uint8_t>(upper[c] + (lower[c] * (255 - upper[3]) + 127) / 255);
            }
        }
    }
}

bool isSeeThrough(const Pixels& pixels) {
    const auto isSoft = [&](int x, int y) {
        const int alpha = pixels.at(std::clamp(x, 0, pixels.width - 1), std::clamp(y, 0, pixels.height - 1))[3];
        return alpha > 5 && alpha < 250;
    };
    constexpr int mostSamplesAcross = 64;
    const int step = 1 + std::min(pixels.width, pixels.height) / mostSamplesAcross;
    int samples = 0;
    int soft = 0;
    for (int y = 0; y < pixels.height; y += step) {
        for (int x = 0; x < pixels.width; x += step, ++samples) {
            soft += isSoft(x, y) && isSoft(x - 1, y - 1) && isSoft(x + 1, y - 1) && isSoft(x - 1, y + 1) &&
                    isSoft(x + 1, y + 1);
        }
    }
    return soft > samples / 200;
}

PixelRect paintedPart(const Pixels& pixels, int margin) {
    int left = pixels.width;
    int top = pixels.height;
    int right = 0;
    int bottom = 0;
    for (int y = 0; y < pixels.height; ++y) {
        for (int x = 0; x < pixels.width; ++x) {
            if (pixels.at(x, y)[3] > 0) {
                left = std::min(left, x);
                top = std::min(top, y);
                right = std::max(right, x + 1);
                bottom = y + 1;
            }
        }
    }
    return {left - margin, top - margin, std::max(right - left, 1) + 2 * margin,
            std::max(bottom - top, 1) + 2 * margin};
}

std::vector<Pixels> withMipmaps(Pixels pixels, int mostSide) {
    while (std::max(pixels.width, pixels.height) > mostSide) {
        pixels = halved(pixels);
    }
    std::vector<Pixels> levels;
    levels.push_back(std::move(pixels));
    while (levels.back().data.size() > 1) {
        levels.push_back(halved(levels.back()));
    }
    return levels;
}

void addOutline(Pixels& pixels, double width, Color color, bool smooth) {
    const DistanceField field(pixels);
    const std::array<double, 4> ink{color.r, color.g, color.b, 1};
    for (std::size_t i = 0; i < pixels.data.size(); ++i) {
        const double cover = std::clamp(width + 1 - field.distance(i), 0.0, 1.0);
        Pixel& pixel = pixels.data[i];
        const double showing = (smooth ? cover : std::round(cover)) * color.a * (255 - pixel[3]);
        for (std::size_t c = 0; c < 4 && showing > 0; ++c) {
            pixel[c] = static_cast<std::uint8_t>(std::min(std::lround(pixel[c] + ink[c] * showing), 255L));
        }
    }
}

} // namespace diorama
