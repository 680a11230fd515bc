#include "world/memories.h"

#include "base/text.h"
#include "content/load/entity_loader.h"

#include <algorithm>
#include <set>

namespace diorama {
namespace {

/// Matches the memories that an edit has parted from their entities.
class MemoryMatcher {
public:
    MemoryMatcher(const MapDefinition& map, ById<EntityMemory>& memories) : map_(map), memories_(memories) {}

    void run() {
        for (const EntityDefinition& definition : map_.entities) {
            const auto own =
                definition.persist == Persist::Visit ? memories_.end() : memories_.find(memoryKey(map_.id, definition));
            if (own != memories_.end() && (!definition.uid.empty() || own->second.owner.home == definition.position)) {
                own->second.owner = traceOf(map_, definition);
                settled_.insert(own->first);
            }
        }
        std::vector<std::pair<std::string, EntityMemory>> strays;
        for (const auto& [key, memory] : memories_) {
            if (memory.owner.map == map_.id && !settled_.contains(key)) {
                strays.emplace_back(key, memory);
            }
        }
        for (const auto& [key, memory] : strays) {
            memories_.erase(key);
        }
        const auto isAlike = [this](const EntityTrace& owner, const EntityDefinition& it) {
            return owner.home == it.position && owner.likeness == traceOf(map_, it).likeness;
        };
        give(strays, [&](const EntityTrace& owner, const auto& it) { return owner.id == it.id && isAlike(owner, it); });
        give(strays, isAlike);
        give(strays, [this](const EntityTrace& owner, const EntityDefinition& it) {
            return wasCalled(it, owner.id) && owner.likeness == traceOf(map_, it).likeness;
        });
        give(strays, [](const EntityTrace& owner, const EntityDefinition& it) {
            return owner.id == it.id || wasCalled(it, owner.id);
        });
        // Their entities may come back in a later version.
        memories_.insert(strays.begin(), strays.end());
    }

private:
    void give(std::vector<std::pair<std::string, EntityMemory>>& strays, const auto& matches) {
        std::erase_if(strays, [&](const auto& stray) {
            const auto& [key, memory] = stray;
            // Two different uids are the author's word that these are two things.
            const bool hasUid = key != memory.owner.map + '/' + memory.owner.id;
            const auto heir = std::ranges::find_if(map_.entities, [&](const EntityDefinition& it) {
                return it.persist != Persist::Visit && (!hasUid || it.uid.empty()) && matches(stray.second.owner, it) &&
                       !settled_.contains(memoryKey(map_.id, it));
            });
            if (heir == map_.entities.end()) {
                return false;
            }
            EntityMemory& given = memories_[*settled_.insert(memoryKey(map_.id, *heir)).first] = memory;
            given.owner = traceOf(map_, *heir);
            if (hasUid) {
                // The uid may have gone to another map with its entity.
                (memories_[key] = memory).owner = {};
            }
            return true;
        });
    }

    const MapDefinition& map_;
    ById<EntityMemory>& memories_;
    std::set<std::string> settled_;
};

} // namespace

bool wasCalled(const EntityDefinition& entity, std::string_view id) {
    const Node* formerly = entity.draft ? entity.draft->keys.find("formerly") : nullptr;
    if (formerly == nullptr) {
        return false;
    }
    const auto* list = formerly->as<Node::List>();
    return std::ranges::any_of(list != nullptr ? std::span(*list) : std::span(formerly, 1),
                               [id](const Node& former) { return trimmed(*former.as<std::string>()) == id; });
}

EntityTrace traceOf(const MapDefinition& map, const EntityDefinition& definition) {
    std::string likeness = definition.type;
    const auto add = [&](const std::string& word) { likeness += word.empty() ? "" : ' ' + word; };
    add(definition.character);
    add(definition.as<Gift>() ? definition.as<Gift>()->item : "");
    add(definition.event.name);
    add(definition.flag);
    add(definition.interact.item);
    add(definition.interact.event.name);
    return {map.id, definition.id, definition.position, std::move(likeness)};
}

std::string memoryKey(const std::string& mapId, const EntityDefinition& definition) {
    return definition.uid.empty() ? mapId + '/' + definition.id : definition.uid;
}

void claimMemories(const MapDefinition& map, ById<EntityMemory>& memories) {
    if (!memories.empty()) {
        MemoryMatcher(map, memories).run();
    }
}

} // namespace diorama
