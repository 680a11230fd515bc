#include "content/load/tiles.h"

#include "base/text.h"
#include "content/keys/values.h"
#include "content/load/tile_blocks.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <set>

namespace diorama {
namespace {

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
    box.look.transform = stretched;
}

/// Returns a piece that shows all the blocks of a box, which stands in the cell (0, 0), and blocks nothing itself.
Scenery skinFor(Scenery box, const std::shared_ptr<const Model>& skin) {
    // The look's own axes stay the box's, since its texture follows them.
    const Transform placed = box.look.transform;
    const Vec3 base = flat(placed.origin) + up * box.bounds.min.y;
    box.look.transform = {normalized(placed.x), normalized(placed.y), normalized(placed.z), base};
    const Transform toMap = Transform::placing(base);
    box.look.model = skin;
    box.look.instances = std::make_shared<const std::vector<MeshInstance>>(
        1, MeshInstance{.transform = box.look.transform.inverse() * toMap});
    box.bounds = toMap.bounds(skin->meshes.front().bounds);
    box.collider.reset();
    box.mesh = nullptr;
    return box;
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
        const std::vector<CellBlock> blocks = coverWithBlocks(kind.cells, fills(size.x), fills(size.z));
        for (const CellBlock& block : blocks) {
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
        if (!blocks.empty() && length(flat(size) - Vec3{cell, 0, cell}) < 1e-6 &&
            kind.contents.scenery.front().traits.visible) {
            const auto nothing = std::make_shared<const std::vector<MeshInstance>>();
            for (Scenery& block : std::span(into.scenery).last(blocks.size())) {
                block.look.instances = nothing;
            }
            into.scenery.push_back(
                skinFor(kind.contents.scenery.front(), skinOfBlocks(blocks, kind.cells, cell, size.y)));
            into.conditions.push_back(kind.contents.conditions.front());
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
