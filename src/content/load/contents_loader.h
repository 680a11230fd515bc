#pragma once

#include "content/load/scenery_loader.h"

namespace diorama {

/// Reads the insides, scenery, tiles, prefabs and entities of a map's file. Each prefab is read once, however often it
/// is placed. The entities that it returns point into it.
class ContentsLoader {
public:
    ContentsLoader(Reader& reader, GeometryStore& geometry)
        : reader_(reader), geometry_(geometry), scenery_(*reader.game, reader, geometry) {}

    /// Leaves the file's insides in the reader.
    [[nodiscard]] Contents load(const Node& root);

private:
    /// An entry of `[[prefab]]`, between the passes.
    struct Placed {
        const Contents* contents = nullptr;
        Stamp stamp;
    };

    void declareInsides(const Node& root, Contents& into);
    void declareInsidesOfModels(const Node& root, Contents& into);
    [[nodiscard]] std::vector<Placed> declarePrefabs(std::span<const Node> entries, Contents& into);
    /// Returns null if it reported why it cannot.
    [[nodiscard]] const Contents* prefabOf(const Reference& file);
    [[nodiscard]] Contents loadPrefab(const std::string& name);

    Reader& reader_;
    GeometryStore& geometry_;
    SceneryLoader scenery_;
    /// By the name of each file, and by each way in which its path is written.
    ById<Contents> prefabs_;
    ById<const Contents*> prefabsByPath_;
    /// The files that are being read, outermost first.
    std::vector<std::string> chain_;
};

/// Parses the file of a map or a prefab, or abandons the load.
[[nodiscard]] Node readMapFile(const GameDefinition& game, const std::string& name, Diagnostics& diagnostics);

/// Returns the entries of a list at the top of a file; none if the file has no such key.
[[nodiscard]] std::span<const Node> listAt(const Node& root, std::string_view key, Reader& reader);

} // namespace diorama
