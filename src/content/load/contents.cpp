#include "content/load/contents.h"

#include "content/keys/values.h"
#include "content/load/key_stamper.h"

#include <fmt/core.h>

#include <algorithm>

namespace diorama {
namespace {

/// Roughly the size in memory of a piece of scenery, as `valuesIn` counts.
constexpr std::size_t valuesInPiece = 10;

Place stampedPlace(Place place, const Stamp& stamp) {
    if (!isInside(place)) {
        return stamp.outside;
    }
    return stamp.insides.empty() ? place : stamp.insides[static_cast<std::size_t>(place)];
}

void movePiece(Scenery& piece, const Stamp& stamp, const Transform& pose, Diagnostics& diagnostics) {
    piece.look.transform = pose * piece.look.transform;
    piece.bounds = pose.bounds(piece.bounds);
    piece.traits.place = stampedPlace(piece.traits.place, stamp);
    if (piece.leaf) {
        piece.leaf->inside = stampedPlace(piece.leaf->inside, stamp);
    }
    if (checkReach(piece.bounds, stamp.where, diagnostics) && piece.collider) {
        piece.collider = Collider(*piece.mesh, pose * piece.collider->toMap);
    }
}

void stampScenery(const Contents& source, const Stamp& stamp, Reader& reader, Contents& into) {
    const Transform pose = stamp.pose();
    for (std::size_t i = 0; i < source.scenery.size(); ++i) {
        reader.checkErrorCount(stamp.where);
        reader.repeat(valuesInPiece + source.scenery[i].look.lamps.size() + source.conditions[i].size() / 4,
                      stamp.where);
        Scenery& piece = into.scenery.emplace_back(source.scenery[i]);
        std::string& condition = into.conditions.emplace_back(source.conditions[i]);
        movePiece(piece, stamp, pose, reader.diagnostics);
        if (stamp.whenKey == nullptr) {
            continue;
        }
        if (piece.traits.when) {
            const Node both = joinedCondition({condition, piece.traits.when->where()}, stamp);
            condition = *both.as<std::string>();
            readValue(reader, Key{.name = "when"}, both, piece.traits.when);
        } else {
            condition = conditionText(*stamp.whenKey);
            piece.traits.when = stamp.when;
        }
        reader.repeat(condition.size() / 4, stamp.where);
    }
}

} // namespace

void Contents::addPoint(const std::string& name, std::optional<Vec3> position) {
    if (const auto [point, isNew] = points.try_emplace(name, position); !isNew) {
        point->second.reset();
    }
}

Stamp::Stamp(const Placement& placement, const Node& entry)
    : position(placement.position), outside(placement.place), outsideId(entry.textAt("inside")), when(placement.when),
      whenKey(placement.when ? entry.find("when") : nullptr), where(entry.where) {}

void stampContents(const Contents& source, const Stamp& stamp, Reader& reader, Contents& into) {
    checkCounts(into.scenery.size() + source.scenery.size(), into.entities.size() + source.entities.size(), stamp.where,
                reader.diagnostics);
    stampScenery(source, stamp, reader, into);
    const std::size_t valuesInName = 4 + stamp.prefix.size() / 4;
    reader.repeat(1 + (source.points.size() + source.silences.size()) * valuesInName, stamp.where);
    for (const auto& [name, point] : source.points) {
        into.addPoint(stamp.prefix + name, point.transform([&](Vec3 at) { return stamp.pose().point(at); }));
    }
    for (Silence silence : source.silences) {
        silence.id = silence.id.empty() ? "" : stamp.prefix + silence.id;
        into.silences.push_back(std::move(silence));
    }
    if (!source.entities.empty()) {
        const KeyStamper stamper(source, stamp, reader);
        std::ranges::transform(source.entities, std::back_inserter(into.entities),
                               [&](const EntityDraft& draft) { return stamper.entity(draft); });
    }
}

std::vector<Node> stampedInsides(const Contents& source, const Stamp& stamp, Reader& reader) {
    std::vector<Node> entries;
    if (!source.insides.empty()) {
        const KeyStamper stamper(source, stamp, reader);
        std::ranges::transform(source.insides, std::back_inserter(entries),
                               [&](const Node& entry) { return stamper.inside(entry); });
    }
    return entries;
}

std::string conditionIn(const Node& keys, const std::string& inherited) {
    const Node* when = keys.find("when");
    return when != nullptr ? conditionText(*when) : inherited;
}

void checkCounts(std::size_t pieces, std::size_t entities, const SourceLocation& where, Diagnostics& diagnostics) {
    if (std::max(pieces, entities) > limits::thingsOnMap) {
        diagnostics.error(where, fmt::format("the map is over the limit of 100,000 {}",
                                             pieces > entities ? "pieces of scenery" : "entities"));
        throw LoadAbandoned{};
    }
}

} // namespace diorama
