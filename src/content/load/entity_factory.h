#pragma once

#include "content/load/entity_loader.h"

#include <expected>

namespace diorama {

/// Reads the keys that scripts give to entities while one map is played, just as its file's were read. It is only a
/// cache: what it returns never depends on what it has read before.
class EntityFactory {
public:
    /// The error is the first fault, as a whole message.
    using Result = std::expected<std::shared_ptr<const EntityDefinition>, std::string>;

    EntityFactory(std::shared_ptr<const GameDefinition> game, std::shared_ptr<const MapDefinition> map,
                  Extensions extensions);

    [[nodiscard]] bool serves(const MapDefinition& map) const { return &map == map_.get(); }

    /// `usualId` is for an entity whose keys give none. Nothing is ever remembered of such a one.
    [[nodiscard]] Result make(const Node& keys, const std::string& usualId);
    /// Returns `entity` with the table `changes` laid over its keys.
    [[nodiscard]] Result change(const EntityDefinition& entity, const Node& changes);

    /// Holds the warnings of the last read.
    [[nodiscard]] const Diagnostics& diagnostics() const { return diagnostics_; }

private:
    void startReader(AssetCache loaded);
    [[nodiscard]] Result attempt(const std::function<std::optional<EntityDefinition>()>& read);
    [[nodiscard]] std::optional<EntityDefinition> readOver(const EntityDraft* base, Node scriptKeys, Vec3 home);
    [[nodiscard]] EntityDefinition changeMember(EntityDefinition member, const Node& changes);
    [[nodiscard]] std::optional<EntityDefinition> changeOther(const EntityDefinition& entity, const Node& changes);

    std::shared_ptr<const GameDefinition> game_;
    std::shared_ptr<const MapDefinition> map_;
    Extensions extensions_;
    Diagnostics diagnostics_;
    GeometryStore geometry_;
    std::optional<Assets> assets_;
    std::optional<Reader> reader_;
};

} // namespace diorama
