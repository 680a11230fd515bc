#include "editor/model/tile_grid.h"

#include "base/angles.h"
#include "base/text.h"
#include "content/keys/placement_keys.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace diorama::editor {
namespace {

std::string symbolNumbered(char32_t codePoint) {
    std::string text;
    appendUtf8(text, codePoint);
    return text;
}

/// Leaves out a heading or a position that says nothing, so that like pieces have like keys.
void setPoseOfPiece(Node& piece, Vec3 position, double heading) {
    length(position) < 1e-4 ? dropNode(piece, {"position"}) : putNode(piece, {"position"}, pointNode(position));
    wrapHeading(heading) == 0 ? dropNode(piece, {"heading"})
                              : putNode(piece, {"heading"}, headingNode(heading, nullptr));
}

/// The best first, so that the rows look like the map where they can.
std::string symbolsSuiting(const Tile& tile, std::optional<int> side) {
    const std::string name = lowercase(nameOfTile(tile));
    const auto quarter = static_cast<std::size_t>(wrapHeading(headingIn(tile.back().find("heading")).value_or(0)) / 90);
    std::string symbols;
    if (tile.size() > 2) {
        symbols = "+*%&@#$";
    } else if (side) {
        symbols = {"-]_["[*side], "^)=("[*side], "~}v{"[*side]};
    } else if (name.contains("floor") || name.contains("ground")) {
        symbols = ".,:;";
    } else if (name.contains("stair") || name.contains("ramp")) {
        symbols = {"^>v<"[quarter]};
    } else if (name.contains("wall") || name.contains("box")) {
        symbols = {"#|=!"[quarter]};
    }
    for (const char letter : name) {
        if (letter >= 'a' && letter <= 'z') {
            symbols += {letter, static_cast<char>(letter - 'a' + 'A')};
        }
    }
    return symbols + "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ+*%&@$?/.,:;#|=!^<>-_~()[]{}";
}

} // namespace

Cell Cell::beyond(int side) const {
    return {column + std::array{0, 1, 0, -1}[side], row + std::array{-1, 0, 1, 0}[side]};
}

Tile tileIn(const Node& node) {
    return node.as<Node::List>() != nullptr ? *node.as<Node::List>() : Tile{node};
}

Tile turnedTile(Tile tile, double degrees) {
    for (Node& piece : tile) {
        setPoseOfPiece(piece, turned(pointIn(piece.find("position")).value_or(Vec3{}), degrees),
                       headingIn(piece.find("heading")).value_or(0) + degrees);
    }
    return tile;
}

Tile fittedTile(Tile tile, double cell) {
    for (Node& piece : tile) {
        if (const std::optional<Vec3> size = pointIn(piece.find("size"))) {
            putNode(piece, {"size"}, pointNode({cell, size->y, size->z == size->x ? cell : size->z}));
        }
    }
    return tile;
}

std::string nameOfTile(const Tile& tile) {
    return tile.empty() ? "" : nameOfScenery(tile.front());
}

std::vector<PieceKind> pieceKindsOf(const Item& layer) {
    std::vector<PieceKind> kinds;
    const auto note = [&](Node piece, const KeyPath& path) {
        setPoseOfPiece(piece, {}, 0);
        const auto known = std::ranges::find_if(kinds, [&](const PieceKind& kind) { return isSame(kind.keys, piece); });
        (known != kinds.end() ? *known : kinds.emplace_back(std::move(piece))).paths.push_back(path);
    };
    const Node* legend = layer.keys.find("legend");
    const auto* entries = legend != nullptr ? legend->as<Node::Table>() : nullptr;
    for (const NodeEntry& entry : entries != nullptr ? std::span(*entries) : std::span<const NodeEntry>()) {
        const Tile tile = tileIn(entry.node);
        const KeyPath path{"legend", entry.key};
        for (std::size_t i = 0; i < tile.size(); ++i) {
            note(tile[i], entry.node.as<Node::List>() != nullptr ? path / i : path);
        }
    }
    return kinds;
}

Tile asInLegend(Tile tile, const Item& layer) {
    const std::vector<PieceKind> kinds = pieceKindsOf(layer);
    for (Node& piece : tile) {
        const auto known = std::ranges::find_if(
            kinds, [&](const PieceKind& kind) { return isSame(overlaid(kind.keys, piece), kind.keys); });
        piece = known != kinds.end() ? known->keys : piece;
    }
    return tile;
}

TileGrid::TileGrid(const Item& item)
    : thing_(item.thing), cell_(std::max(numberIn(item.keys.find("cell")).value_or(1), tiny)), origin_(item.position) {
    if (const Node* legend = item.keys.find("legend"); legend != nullptr && legend->as<Node::Table>() != nullptr) {
        for (const NodeEntry& entry : *legend->as<Node::Table>()) {
            legend_.emplace_back(entry.key, inOrder(tileIn(entry.node)));
        }
    }
    for (const Node& row : elementsIn(item.keys.find("rows"))) {
        const std::string* text = row.as<std::string>();
        const std::vector<std::string_view> cells = cellsOfRow(text != nullptr ? std::string_view(*text) : "");
        rows_.emplace_back(cells.begin(), cells.end());
        width_ = std::max(width_, rows_.back().size());
    }
}

TileGrid::TileGrid(double cell, Vec3 position, const std::string& inside)
    : keys_(tableNode({{"cell", numberNode(cell)}})), cell_(cell), origin_(position) {
    if (!inside.empty()) {
        putNode(keys_, {"inside"}, textNode(inside));
    }
}

Cell TileGrid::cellAt(Vec3 point) const {
    const Vec3 own = (point - origin_) / cell_;
    const auto whole = [](double cells) { return static_cast<int>(std::clamp(std::floor(cells + 0.5), -1e6, 1e6)); };
    return {whole(own.x), whole(own.z)};
}

Vec3 TileGrid::middleOf(Cell cell) const {
    return origin_ + Vec3{cell.column * cell_, 0, cell.row * cell_};
}

Vec3 TileGrid::wayTo(int side) const {
    return directionOf(90 * side) * (cell_ / 2);
}

std::optional<int> TileGrid::sideOf(const Node& piece) const {
    const Vec3 position = flat(pointIn(piece.find("position")).value_or(Vec3{}));
    for (int side = 0; side < 4; ++side) {
        if (length(position - wayTo(side)) < cell_ / 1000) {
            return side;
        }
    }
    return std::nullopt;
}

bool TileGrid::spans(Cell cell) const {
    return cell.row >= 0 && cell.row < std::ssize(rows_) && cell.column >= 0 && std::cmp_less(cell.column, width_);
}

Tile TileGrid::inOrder(Tile tile) const {
    tile = turnedTile(std::move(tile), 0);
    std::ranges::stable_sort(tile, {}, [&](const Node& piece) { return sideOf(piece); });
    return tile;
}

Tile TileGrid::at(Cell cell) const {
    if (const auto changed = changes_.find(cell); changed != changes_.end()) {
        return changed->second;
    }
    if (!spans(cell) || cell.column >= std::ssize(rows_[cell.row])) {
        return {};
    }
    const auto entry = std::ranges::find(legend_, rows_[cell.row][cell.column], &Legend::value_type::first);
    return entry != legend_.end() ? entry->second : Tile{};
}

Tile TileGrid::at(Cell cell, std::optional<int> side) const {
    Tile tile = at(cell);
    std::erase_if(tile, [&](const Node& piece) { return sideOf(piece) != side; });
    return tile;
}

void TileGrid::put(Cell cell, Tile tile) {
    tile = inOrder(std::move(tile));
    // A legend may have two characters for one tile, and the author's choice stays.
    if (!std::ranges::equal(tile, at(cell), isSame)) {
        changes_[cell] = std::move(tile);
    }
}

void TileGrid::put(Cell cell, std::optional<int> side, const Tile& pieces) {
    Tile tile = at(cell);
    std::erase_if(tile, [&](const Node& piece) { return sideOf(piece) == side; });
    tile.insert(tile.end(), pieces.begin(), pieces.end());
    put(cell, std::move(tile));
}

std::string TileGrid::symbolOf(const Tile& tile, Legend& legend) const {
    if (tile.empty()) {
        return " ";
    }
    for (const auto& [symbol, known] : legend) {
        if (std::ranges::equal(tile, known, isSame)) {
            return symbol;
        }
    }
    const auto isFree = [&](char32_t symbol) {
        return std::ranges::count(legend, symbolNumbered(symbol), &Legend::value_type::first) == 0;
    };
    const std::string suiting = symbolsSuiting(tile, sideOf(tile.back()));
    const auto best = std::ranges::find_if(suiting, isFree);
    // Accented letters are as wide as the rest. Chinese characters follow, of which there are enough for any kit.
    char32_t symbol = best != suiting.end() ? *best : U'\u00C0';
    while (!isFree(symbol)) {
        symbol = symbol == U'\u024F' ? U'\u4E00' : symbol + 1;
    }
    return legend.emplace_back(symbolNumbered(symbol), tile).first;
}

void TileGrid::write(MapEdit& edit) const {
    if (changes_.empty()) {
        return;
    }
    Cell first = rows_.empty() ? changes_.begin()->first : Cell{};
    for (const Cell cell : changes_ | std::views::keys) {
        first = {std::min(first.column, cell.column), std::min(first.row, cell.row)};
    }
    const std::size_t above = rows_.empty() ? 0 : -first.row;
    std::vector<Row> rows(above);
    for (Row row : rows_) {
        row.insert(row.begin(), row.empty() ? 0 : -first.column, " ");
        rows.push_back(std::move(row));
    }
    Legend legend = legend_;
    for (const auto& [cell, tile] : changes_) {
        const std::size_t column = cell.column - first.column;
        rows.resize(std::max<std::size_t>(rows.size(), cell.row - first.row + 1));
        Row& row = rows[cell.row - first.row];
        row.resize(std::max(row.size(), column + 1), " ");
        row[column] = symbolOf(tile, legend);
    }

    const Thing thing = thing_ ? *thing_ : edit.add(Thing::Kind::Tiles, keys_);
    if (!thing_ || first != Cell{}) {
        edit.set(thing, {"position"}, pointNode(middleOf(first)));
    }
    for (const auto& [symbol, tile] : legend | std::views::drop(legend_.size())) {
        edit.set(thing, {"legend", symbol}, tile.size() == 1 ? tile.front() : Node{Tile{tile.front()}});
        edit.insertLines(thing, {"legend", symbol}, 1, std::span(tile).subspan(1));
    }
    Node::List lines;
    for (const Row& row : rows) {
        lines.push_back(textNode(fmt::to_string(fmt::join(row, ""))));
    }
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        edit.set(thing, {"rows", i}, lines[above + i]);
    }
    edit.insertLines(thing, {"rows"}, rows_.size(), std::span(lines).subspan(above + rows_.size()));
    edit.insertLines(thing, {"rows"}, 0, std::span(lines).first(above));
}

} // namespace diorama::editor
