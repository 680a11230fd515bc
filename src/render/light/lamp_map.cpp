#include "render/light/lamp_map.h"

#include "base/angles.h"

namespace diorama {
namespace {

constexpr int cellsASide = 256;
constexpr double cellSize = 0.4;
constexpr double mapSize = cellsASide * cellSize;
/// The map moves in steps, so that lamps which do not flicker are rarely drawn again.
constexpr double stride = 16 * cellSize;

/// Many lamps together level off, and keep their colour.
float levelling(float brightest) {
    constexpr float knee = 0.6F;
    const float excess = brightest - knee;
    return excess <= 0 ? 1 : (knee + (1 - knee) * excess / (excess + 1 - knee)) / brightest;
}

double falloff(double distanceSquared, double range) {
    const double left = std::max(1 - distanceSquared / (range * range), 0.0);
    return left * left;
}

std::uint8_t toByte(double share) {
    return static_cast<std::uint8_t>(std::clamp(share * 255 + 0.5, 0.0, 255.0));
}

Bounds reachOf(const Lamp& lamp) {
    return Bounds{}.with(lamp.position).grown(lamp.range);
}

} // namespace

LampMap::LampMap() {
    gl::bindTexture(0, texture_.id());
    gl::setSampling(GL_LINEAR);
}

void LampMap::update(std::vector<Lamp> lamps, double gain, const Lens& lens) {
    std::erase_if(lamps, [](const Lamp& lamp) { return lamp.range <= 0 || lamp.intensity <= 0; });
    Bounds all;
    double ranges = 0;
    for (const Lamp& lamp : lamps) {
        all = all.with(lamp.position);
        ranges += lamp.range;
    }
    const Vec3 centre = lens.view.eye + directionOf(lens.view.heading) * (0.3 * mapSize);
    const auto edge = [](double middle) { return std::round(middle / stride) * stride - mapSize / 2; };
    const Vec3 corner{edge(centre.x), all.min.y, edge(centre.z)};
    // These come from every lamp, so that nothing changes as one goes out of sight.
    heights_ = std::max(all.size().y, 1.0);
    meanRange_ = ranges / std::max<double>(static_cast<double>(lamps.size()), 1);
    std::erase_if(lamps, [&](const Lamp& lamp) { return !lens.sees(reachOf(lamp)); });
    if (lamps == lamps_ && corner == corner_ && gain == gain_) {
        return;
    }
    lamps_ = std::move(lamps);
    corner_ = corner;
    gain_ = gain;
    if (lamps_.empty()) {
        return;
    }

    cells_.resize(std::size_t{cellsASide} * cellsASide);
    pixels_ = Pixels::blank(cellsASide, cellsASide);
    for (const Lamp& lamp : lamps_) {
        add(lamp);
    }
    for (const Lamp& lamp : lamps_) {
        store(lamp);
    }
    gl::bindTexture(0, texture_.id());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, cellsASide, cellsASide, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels_.data.data());
}

/// The outermost cells stay dark, since they stand for everything beyond them.
LampMap::Span LampMap::cellsBetween(double from, double to) {
    return {static_cast<int>(std::clamp(from / cellSize - 1, 1.0, 1.0 * cellsASide)),
            static_cast<int>(std::clamp(to / cellSize + 1, 0.0, cellsASide - 2.0))};
}

void LampMap::add(const Lamp& lamp) {
    const Vec3 at = lamp.position - corner_;
    const Span columns = cellsBetween(at.x - lamp.range, at.x + lamp.range);
    const Span rows = cellsBetween(at.z - lamp.range, at.z + lamp.range);
    for (int row = rows.first; row <= rows.last; ++row) {
        for (int column = columns.first; column <= columns.last; ++column) {
            const Vec3 away{(column + 0.5) * cellSize - at.x, 0, (row + 0.5) * cellSize - at.z};
            const auto strength = static_cast<float>(lamp.intensity * falloff(lengthSquared(away), lamp.range));
            Cell& cell = cells_[static_cast<std::size_t>(row) * cellsASide + column];
            cell.light[0] += strength * lamp.color.r;
            cell.light[1] += strength * lamp.color.g;
            cell.light[2] += strength * lamp.color.b;
            // Never 0, so that the dark rim of a pool has the height of its lamp too.
            const float weight = strength + 1e-4F;
            cell.height += weight * static_cast<float>(at.y);
            cell.weight += weight;
        }
    }
}

/// Also clears the cells for next time.
void LampMap::store(const Lamp& lamp) {
    const Vec3 at = lamp.position - corner_;
    const Span columns = cellsBetween(at.x - lamp.range, at.x + lamp.range);
    const Span rows = cellsBetween(at.z - lamp.range, at.z + lamp.range);
    for (int row = rows.first; row <= rows.last; ++row) {
        for (int column = columns.first; column <= columns.last; ++column) {
            Cell& cell = cells_[static_cast<std::size_t>(row) * cellsASide + column];
            if (cell.weight > 0) {
                const auto [red, green, blue] = cell.light;
                const double scale = gain_ * levelling(std::max({red, green, blue}));
                pixels_.at(column, row) = {toByte(red * scale), toByte(green * scale), toByte(blue * scale),
                                           toByte(cell.height / (cell.weight * heights_))};
                cell = {};
            }
        }
    }
}

bool LampMap::reaches(const Bounds& box) const {
    return std::ranges::any_of(lamps_, [&](const Lamp& lamp) { return reachOf(lamp).grown(1).overlaps(box); });
}

Vec3 LampMap::lightAt(Vec3 point) const {
    Vec3 sum;
    for (const Lamp& lamp : lamps_) {
        sum += Vec3{lamp.color.r, lamp.color.g, lamp.color.b} *
               (lamp.intensity * falloff(lengthSquared(point - lamp.position), lamp.range));
    }
    return sum * (gain_ * levelling(static_cast<float>(std::max({sum.x, sum.y, sum.z}))));
}

std::array<gl::Float4, 2> LampMap::uniforms(Vec3 eye) const {
    if (lamps_.empty()) {
        return {};
    }
    const Vec3 fromCorner = eye - corner_;
    return {gl::pack(fromCorner, 0), gl::pack(1 / mapSize, 1 / meanRange_, heights_ / meanRange_, 0)};
}

} // namespace diorama
