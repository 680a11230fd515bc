#include "content/load/tiles.h"

#include "base/text.h"
#include "content/keys/values.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <set>

namespace diorama {
namespace {

struct Cell {
    int row = 0;
    int column = 0;

    auto operator<=>(const Cell&) const = default;
};

/// A rectangle of cells.
struct CellBlock {
    Cell first;
    int columns = 1;
    int rows = 1;
};

/// One piece of the legend, which several characters may share, and the cells that have it in reading order.
struct TileKind {
    Contents contents;
    std::vector<Cell> cells;
};

std::span<const Node> oneOrMany(const Node& value) {
    const auto* list = value.as<Node::List>();
    return list != nullptr ? std::span(*list) : std::span(&value, 1);
}

bool isBlankCell(std::string_view cell) {
    return cell == " " || oddSpaceAtStart(cell) == cell.size();
}

/// Two pieces with the same one have the same keys, in whatever order.
std::string fingerprintOf(const Node& node) {
    return std::visit(
        []<class T>(const T& held) -> std::string {
            if constexpr (std::is_same_v<T, Node::Table>) {
                std::set<std::string> entries;
                for (const NodeEntry& entry : held) {
                    entries.insert(fingerprintOf({entry.key}) + fingerprintOf(entry.node));
                }
                return std::accumulate(entries.begin(), entries.end(), std::string("{")) + '}';
            } else if constexpr (std::is_same_v<T, Node::List>) {
                std::string text = "[";
                std::ranges::for_each(held, [&](const Node& element) { text += fingerprintOf(element); });
                return text + ']';
            } else if constexpr (std::is_same_v<T, std::string>) {
                return fmt::format("'{}:{}", held.size(), held);
            } else {
                return fmt::format("{};", held);
            }
        },
        node.value);
}

/// Covers sorted cells with blocks, taking each as wide and then as deep as it can be.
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

/// Makes a box that stands in the first cell of a block cover all of the block.
void stretchBox(Scenery& box, const CellBlock& block, double cell) {
    const Vec3 growth{(block.columns - 1) * cell, 0, (block.rows - 1) * cell};
    const Vec3 size = box.bounds.size();
    const Vec3 scale{(size.x + growth.x) / size.x, 1, (size.z + growth.z) / size.z};
    const Vec3 base = box.look.transform.origin;
    Transform stretched = Transform::placing({}, 0, scale) * box.look.transform;
    stretched.origin = base + growth / 2;
    box.bounds.max += growth;
    if (box.collider) {
        box.collider = Collider(*box.mesh, stretched);
    }
    if (!box.look.texture) {
        box.look.transform = stretched;
        return;
    }
    // A texture is measured from its look's origin, so every block of a layer has the same one.
    box.look.transform.origin = base - Vec3{block.first.column * cell, 0, block.first.row * cell};
    auto instances = std::make_shared<std::vector<MeshInstance>>(*box.look.instances);
    for (MeshInstance& instance : *instances) {
        instance.transform = box.look.transform.inverse() * stretched * instance.transform;
    }
    box.look.instances = std::move(instances);
}

class LayerLoader {
public:
    LayerLoader(const Node& entry, SceneryLoader& loader, Reader& reader, GeometryStore& geometry)
        : entry_(entry), loader_(loader), reader_(reader), geometry_(geometry) {}

    void addTo(Contents& into) {
        const std::size_t errorsBefore = reader_.diagnostics.errorCount();
        reader_.readTable(entry_, "layer of tiles", keysOf(Tag<TileLayer>{}), &layer_);
        const Node* legend = entry_.find("legend");
        const Node* rows = entry_.find("rows");
        if (legend == nullptr || rows == nullptr) {
            return;
        }
        for (const NodeEntry& meaning : entriesOf(reader_, "legend", *legend)) {
            readMeaning(meaning);
        }
        if (legend->as<Node::Table>() != nullptr) {
            const std::span<const Node> lines = elementsOf(reader_, "rows", *rows);
            for (std::size_t row = 0; row < lines.size(); ++row) {
                readRow(lines[row], static_cast<int>(row));
            }
        }
        for (std::size_t i = 0; i < kinds_.size() && reader_.diagnostics.errorCount() == errorsBefore; ++i) {
            place(kinds_[i], into);
        }
    }

private:
    void readMeaning(const NodeEntry& meaning) {
        reader_.checkErrorCount(meaning.where);
        if (meaning.key == " ") {
            reader_.diagnostics.error(meaning.where, "a space is always an empty cell; choose another character");
        } else if (cellsOfRow(meaning.key).size() != 1) {
            reader_.diagnostics.error(
                meaning.where, fmt::format("a key of the legend is one character, and not {}", inQuotes(meaning.key)));
        }
        std::vector<std::size_t>& kinds = kindsOfCharacter_[meaning.key];
        for (const Node& piece : oneOrMany(meaning.node)) {
            if (piece.as<Node::Table>() == nullptr) {
                reader_.mismatch(meaning.key, piece, R"(the keys of scenery, as in { model = "wall.glb" })");
                continue;
            }
            const auto [known, isNew] = kindsByKeys_.try_emplace(fingerprintOf(piece), kinds_.size());
            if (isNew) {
                kinds_.push_back({build(piece)});
            }
            kinds.push_back(known->second);
        }
        // A piece that is listed twice would only lie in itself.
        std::ranges::sort(kinds);
        kinds.erase(std::ranges::unique(kinds).begin(), kinds.end());
    }

    /// Returns a piece as it stands in the first cell.
    Contents build(const Node& piece) {
        Contents own;
        loader_.build(piece, own);
        // Only the model's own entities could tell one cell's points from another's.
        if (own.entities.empty()) {
            own.points.clear();
        }
        Contents placed;
        stampContents(own, Stamp(layer_, entry_), reader_, placed);
        return placed;
    }

    void readRow(const Node& line, int row) {
        const auto* text = line.as<std::string>();
        if (text == nullptr) {
            reader_.mismatch("rows", line, "a list of texts");
            return;
        }
        reader_.repeat(text->size() / 4, line.where);
        int column = 0;
        SourceLocation where = line.where;
        ++where.column;
        for (const std::string_view cell : cellsOfRow(*text)) {
            if (const auto known = kindsOfCharacter_.find(cell); known != kindsOfCharacter_.end()) {
                reader_.repeat(known->second.size(), line.where);
                for (const std::size_t kind : known->second) {
                    kinds_[kind].cells.push_back({row, column});
                }
            } else if (!isBlankCell(cell)) {
                reportUnknown(cell, where);
            }
            ++column;
            where.column += countCodePoints(cell);
        }
    }

    void reportUnknown(std::string_view cell, const SourceLocation& where) {
        reader_.checkErrorCount(where);
        std::string message;
        if (cell.contains('\n')) {
            message = R"(a row is one line; write the rows as a list, as in rows = ["##", "#."])";
        } else if (cell == "\t") {
            message = "this row has a tab; write a space for each empty cell";
        } else {
            message = fmt::format("the legend has no {}; add it there, or write a space for nothing", inQuotes(cell));
        }
        reader_.diagnostics.error(where, std::move(message));
        // It is reported once, however many cells have it.
        kindsOfCharacter_.try_emplace(std::string(cell));
    }

    /// Returns whether it is a box, square to the grid, that would look the same if it were part of a larger one.
    [[nodiscard]] bool isJoinable(const Contents& contents) const {
        if (contents.scenery.size() != 1 || contents.scenery.front().look.model != geometry_.of(Shape::Box).model) {
            return false;
        }
        const Scenery& box = contents.scenery.front();
        const auto isAlongAxis = [](Vec3 axis) {
            return std::ranges::count(std::array{axis.x, axis.y, axis.z}, 0) == 2;
        };
        const Transform& placed = box.look.transform;
        return !box.traits.seeThrough && placed.y.x == 0 && placed.y.z == 0 && isAlongAxis(placed.x) &&
               isAlongAxis(placed.z);
    }

    void place(const TileKind& kind, Contents& into) {
        const double cell = layer_.cell;
        const bool isBox = isJoinable(kind.contents);
        const Vec3 size = isBox ? kind.contents.scenery.front().bounds.size() : Vec3{};
        const auto fills = [cell](double side) { return side > cell - 1e-6; };
        Stamp stamp;
        stamp.where = entry_.where;
        for (const CellBlock& block : coverWithBlocks(kind.cells, fills(size.x), fills(size.z))) {
            const auto [row, column] = block.first;
            stamp.position = {column * cell, 0, row * cell};
            if (!kind.contents.entities.empty()) {
                stamp.prefix = fmt::format("{}_{}_{}.", layer_.id.empty() ? "tile" : layer_.id, column + 1, row + 1);
            }
            stampContents(kind.contents, stamp, reader_, into);
            if (fills(size.x) || fills(size.z)) {
                stretchBox(into.scenery.back(), block, cell);
                checkReach(into.scenery.back().bounds, entry_.where, reader_.diagnostics);
            }
        }
    }

    const Node& entry_;
    SceneryLoader& loader_;
    Reader& reader_;
    GeometryStore& geometry_;
    TileLayer layer_;
    std::vector<TileKind> kinds_;
    ById<std::size_t> kindsByKeys_;
    ById<std::vector<std::size_t>> kindsOfCharacter_;
};

} // namespace

std::vector<const Node*> legendPiecesOf(const Node& entry) {
    std::vector<const Node*> pieces;
    const Node* legend = entry.find("legend");
    if (legend != nullptr && legend->as<Node::Table>() != nullptr) {
        for (const NodeEntry& meaning : *legend->as<Node::Table>()) {
            for (const Node& piece : oneOrMany(meaning.node)) {
                pieces.push_back(&piece);
            }
        }
    }
    return pieces;
}

void addTiles(const Node& entry, SceneryLoader& loader, Reader& reader, GeometryStore& geometry, Contents& into) {
    LayerLoader(entry, loader, reader, geometry).addTo(into);
}

} // namespace diorama
