#include "game/saves/ambience.h"

#include "world/camera/direction.h"

#include <ranges>

namespace diorama {
namespace {

/// Calls `visit` with each value that a map's file can set, from every one of the ambiences.
void forEachSetting(const auto& visit, auto&... its) {
    visit(its.camera.framing.offset...);
    visit(its.camera.framing.heading...);
    visit(its.camera.framing.pitch...);
    visit(its.camera.rules.mode...);
    visit(its.camera.rules.limitMin...);
    visit(its.camera.rules.limitMax...);
    visit(its.camera.ease...);
    visit(its.music...);
}

class EditFollower {
public:
    EditFollower(const ById<Ambience>& former, const ById<Ambience>& now, Precedence precedence)
        : former_(former), now_(now), precedence_(precedence) {}

    [[nodiscard]] Ambience follow(const Ambience& saved) const {
        const auto unlikelihood = [&](const ById<Ambience>::value_type* source) {
            int alike = 0;
            forEachSetting([&](const auto& one, const auto& other) { alike += one == other ? 1 : 0; }, saved,
                           source->second);
            return std::tuple(source->second.inside != saved.inside, -alike, std::string_view(source->first));
        };
        std::vector<const ById<Ambience>::value_type*> sources;
        for (const auto& source : former_) {
            sources.push_back(&source);
        }
        // The likeliest source is applied last, so that it has the last word. Among equals that is the map itself.
        std::ranges::sort(sources, {}, unlikelihood);
        Ambience result = saved;
        for (const auto* source : sources | std::views::reverse) {
            const bool overrules = precedence_ == Precedence::Author && source == sources.front();
            const auto follow = [&](auto& value, const auto& was, const auto& before, const auto& after) {
                value = was == before || (overrules && before != after) ? after : value;
            };
            forEachSetting(follow, result, saved, source->second, successorOf(*source));
        }
        return result;
    }

private:
    /// A door that has been renamed is known by its inside. Whatever is gone gives way to the map.
    [[nodiscard]] const Ambience& successorOf(const ById<Ambience>::value_type& source) const {
        if (const auto same = now_.find(source.first); same != now_.end()) {
            return same->second;
        }
        const auto alike =
            std::ranges::find(now_, source.second.inside, [](const auto& it) { return it.second.inside; });
        return alike != now_.end() ? alike->second : now_.at("");
    }

    const ById<Ambience>& former_;
    const ById<Ambience>& now_;
    Precedence precedence_;
};

/// An inside that has been renamed is known by its door, which now leads to one that is new.
void followRenamedInside(Whereabouts& place, ById<Ambience>& former, const ById<Ambience>& now) {
    const auto insideOf = [](const auto& entry) { return entry.second.inside; };
    const auto door = std::ranges::find(former, place.inside, insideOf);
    const auto successor = door != former.end() ? now.find(door->first) : now.end();
    if (successor == now.end() || std::ranges::count(now, place.inside, insideOf) > 0 ||
        std::ranges::count(former, successor->second.inside, insideOf) > 0) {
        return;
    }
    for (Ambience& ambience : former | std::views::values) {
        ambience.inside = ambience.inside == place.inside ? successor->second.inside : ambience.inside;
    }
    place.inside = successor->second.inside;
}

} // namespace

ById<Ambience> ambiencesOf(const MapDefinition& map) {
    const Ambience usual{"", CameraSetup::of(map.camera), map.music};
    ById<Ambience> all{{"", usual}};
    for (const EntityDefinition& definition : map.entities) {
        if (const auto* door = definition.as<Junction>()) {
            all[definition.id] = {map.idOf(door->to), changedByDoor(usual.camera, door->camera),
                                  door->music.empty() ? map.music : door->music};
        } else if (const auto* zone = definition.as<ViewChange>()) {
            all[definition.id] = {map.idOf(definition.place), changed(usual.camera, zone->camera), map.music};
        }
    }
    return all;
}

Whereabouts followEdits(Whereabouts place, ById<Ambience> former, const MapDefinition& map, Precedence precedence) {
    const ById<Ambience> now = ambiencesOf(map);
    followRenamedInside(place, former, now);
    if (!place.inside.empty() && !map.findInside(place.inside)) {
        return {place.position, place.heading, "", CameraSetup::of(map.camera), map.music, {}, place.ride};
    }
    if (!former.contains("")) {
        return place;
    }
    const EditFollower follower(former, now, precedence);
    const Ambience here = follower.follow({place.inside, place.camera, place.music});
    place.camera = here.camera;
    place.music = here.music;

    const Ambience& usual = former.at("");
    for (auto& [door, framing] : place.wayBack.doors) {
        framing = follower.follow({"", {framing, usual.camera.rules, usual.camera.ease}, usual.music}).camera.framing;
    }
    for (auto& [inside, memory] : place.wayBack.places) {
        const Ambience there =
            follower.follow({inside, {usual.camera.framing, memory.rules, usual.camera.ease}, memory.music});
        memory = {there.camera.rules, there.music};
    }
    return place;
}

} // namespace diorama
