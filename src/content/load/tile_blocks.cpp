#include "content/load/tile_blocks.h"

#include "base/shared_while_alive.h"

#include <algorithm>
#include <set>

namespace diorama {
namespace {

/// Builds the skin. A point of the grid is named by the cell whose north-west corner it is.
class SkinBuilder {
public:
    SkinBuilder(std::span<const CellBlock> blocks, std::span<const Cell> cells, double cell, double height)
        : cells_(cells), cell_(cell), height_(height) {
        for (const auto& [first, columns, rows] : blocks) {
            const Cell last{first.row + rows, first.column + columns};
            corners_.insert({first, last, {first.row, last.column}, {last.row, first.column}});
        }
        for (const CellBlock& block : blocks) {
            addBlock(block);
        }
    }

    Mesh mesh{.primitives = {{}}};

private:
    [[nodiscard]] Vec3 pointAt(Cell corner) const {
        return {(corner.column - 0.5) * cell_, 0, (corner.row - 0.5) * cell_};
    }

    /// The points are anticlockwise seen from the front, and the first sees all the others.
    void addFan(std::span<const Vec3> points, Vec3 normal) {
        const auto narrow = [](Vec3 v) {
            return std::array{static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
        };
        Primitive& primitive = mesh.primitives.front();
        const auto first = static_cast<std::uint32_t>(primitive.vertices.size());
        for (std::uint32_t i = 0; i < points.size(); ++i) {
            primitive.vertices.push_back({narrow(points[i]), narrow(normal)});
            mesh.bounds = mesh.bounds.with(points[i]);
            if (i >= 2) {
                primitive.indices.insert(primitive.indices.end(), {first, first + i - 1, first + i});
            }
        }
    }

    /// Goes round the block with a point at every corner of a neighbour, so that their edges match end to end.
    void addBlock(const CellBlock& block) {
        struct Side {
            Cell step;
            /// From a point of the side to the cell that lies outside the next step.
            Cell outside;
        };
        static constexpr std::array<Side, 4> sides{
            {{{1, 0}, {0, -1}}, {{0, 1}, {0, 0}}, {{-1, 0}, {-1, 0}}, {{0, -1}, {-1, -1}}}};
        const Vec3 rise = up * height_;
        std::vector<Vec3> rim;
        Cell at = block.first;
        for (const auto& [step, outside] : sides) {
            Cell from = at;
            for (int left = step.row != 0 ? block.rows : block.columns; left > 0; --left) {
                at = {at.row + step.row, at.column + step.column};
                if (!corners_.contains(at)) {
                    continue;
                }
                const Vec3 start = rim.emplace_back(pointAt(from));
                if (!std::ranges::binary_search(cells_, Cell{from.row + outside.row, from.column + outside.column})) {
                    const Vec3 end = pointAt(at);
                    addFan(std::array{start, end, end + rise, start + rise}, normalized(cross(end - start, up)));
                }
                from = at;
            }
        }
        if (rim.size() > sides.size()) {
            rim.push_back(rim.front());
            rim.insert(rim.begin(),
                       (pointAt(block.first) + pointAt({at.row + block.rows, at.column + block.columns})) / 2);
        }
        std::vector<Vec3> top = rim;
        std::ranges::for_each(top, [rise](Vec3& point) { point += rise; });
        addFan(top, up);
        std::reverse(rim.begin() + 1, rim.end());
        addFan(rim, -up);
    }

    std::span<const Cell> cells_;
    double cell_;
    double height_;
    std::set<Cell> corners_;
};

} // namespace

std::vector<CellBlock> coverWithBlocks(std::span<const Cell> cells, bool joinsColumns, bool joinsRows) {
    std::vector<bool> isTaken(cells.size());
    const auto freeRunFrom = [&](std::size_t start, Cell first, int most) {
        int count = 0;
        for (std::size_t i = start;
             count < most && i < cells.size() && !isTaken[i] && cells[i] == Cell{first.row, first.column + count};
             ++i) {
            ++count;
        }
        return count;
    };
    const auto take = [&](std::size_t start, int count) {
        std::fill_n(isTaken.begin() + static_cast<std::ptrdiff_t>(start), count, true);
    };
    std::vector<CellBlock> blocks;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (isTaken[i]) {
            continue;
        }
        CellBlock& block = blocks.emplace_back(cells[i]);
        block.columns = freeRunFrom(i, block.first, joinsColumns ? static_cast<int>(cells.size()) : 1);
        take(i, block.columns);
        for (; joinsRows; ++block.rows) {
            const Cell below{block.first.row + block.rows, block.first.column};
            const auto start = static_cast<std::size_t>(std::ranges::lower_bound(cells, below) - cells.begin());
            if (freeRunFrom(start, below, block.columns) < block.columns) {
                break;
            }
            take(start, block.columns);
        }
    }
    return blocks;
}

std::shared_ptr<const Model> skinOfBlocks(std::span<const CellBlock> blocks, std::span<const Cell> cells, double cell,
                                          double height) {
    static SharedWhileAlive<std::tuple<double, double, std::vector<int>>, const Model> skins;
    std::vector<int> outline;
    for (const auto& [first, columns, rows] : blocks) {
        outline.insert(outline.end(), {first.row, first.column, columns, rows});
    }
    return skins.get({cell, height, std::move(outline)}, [&] {
        auto model = std::make_shared<Model>();
        model->meshes.push_back(std::move(SkinBuilder(blocks, cells, cell, height).mesh));
        model->nodes.emplace_back().instances.emplace_back();
        return model;
    });
}

} // namespace diorama
