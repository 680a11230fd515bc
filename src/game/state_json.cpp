#include "game/state_json.h"

#include "game/session.h"
#include "world/presence.h"

#include <nlohmann/json.hpp>

namespace diorama {
namespace {

using Json = nlohmann::ordered_json;

/// To a millionth: the rest is rounding, and the hash has it. Adding zero turns -0 into 0.
double rounded(double number) {
    return std::round(number * 1e6) / 1e6 + 0.0;
}
double heading(double degrees) {
    return wrapHeading(rounded(degrees));
}
Json point(Vec3 v) {
    return {rounded(v.x), rounded(v.y), rounded(v.z)};
}
Json textOrNull(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

/// For keys that are known to differ; the usual insertion searches the whole object first.
void append(Json& object, const std::string& key, Json value) {
    object.get_ref<Json::object_t&>().emplace_back(key, std::move(value));
}

Json locksOf(const World& world) {
    Json locks = Json::array();
    for (std::size_t lock = 0; lock < namesOf(Lock{}).size(); ++lock) {
        if (world.locks.holds(static_cast<Lock>(lock))) {
            locks.push_back(namesOf(Lock{})[lock]);
        }
    }
    return locks;
}

Json playerOf(const World& world) {
    const Entity& leader = world.leader();
    return {{"character", textOrNull(leader.character)},
            {"position", point(leader.position())},
            {"heading", heading(leader.heading)},
            {"grounded", leader.body.footing.has_value()},
            {"ability", world.ability ? Json(nameOf(world.ability->ability)) : Json()}};
}

Json chainOf(const World& world) {
    Json chain = Json::array();
    for (std::size_t i = 0; i < world.chain.followers.size(); ++i) {
        const Entity& entity = world.entities[world.firstFollower() + i];
        const Follower& follower = world.chain.followers[i];
        chain.push_back({{"character", entity.character},
                         {"role", nameOf(follower.role)},
                         {"position", point(entity.position())},
                         {"close", follower.isClose}});
    }
    return chain;
}

Json cameraOf(const Camera& camera) {
    const char* orbitMode = camera.orbit.isCentered ? "centered" : "free";
    return {{"mode", camera.setup.rules.mode == CameraMode::Stage ? "stage" : orbitMode},
            {"eye", point(camera.eye)},
            {"heading", heading(camera.framing.heading)},
            {"pitch", rounded(camera.framing.pitch)},
            {"offset", point(camera.framing.offset)}};
}

Json entitiesOf(const World& world) {
    Json entities = Json::object();
    for (const Entity& entity : std::span(world.entities).first(world.firstFollower()).subspan(1)) {
        if (entity.isPresent()) {
            append(entities, entity.definition->id,
                   {{"position", point(entity.position())},
                    {"heading", heading(entity.heading)},
                    {"shown", isShown(world, entity)},
                    {"running", isRunning(world, entity)}});
        }
    }
    return entities;
}

Json flagsOf(const Progress& progress) {
    Json flags = Json::object();
    for (const auto& [name, value] : progress.flags) {
        const auto plain = []<class T>(const T& held) {
            if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, std::string>) {
                return Json(held);
            } else {
                return Json();
            }
        };
        append(flags, name, std::visit(plain, value.held));
    }
    return flags;
}

Json dialogueOf(const TextBox* box) {
    if (box == nullptr) {
        return {};
    }
    Json choices = Json::array();
    for (const dialogue::Response& response : box->line.responses) {
        if (box->isTyped()) {
            choices.push_back(response.text.plain);
        }
    }
    return {{"speaker", box->line.speaker}, {"text", box->line.text.plain}, {"choices", std::move(choices)}};
}

} // namespace

std::string stateJson(const Playthrough& playthrough, std::span<const LogEntry> log) {
    const World& world = playthrough.world();
    Json inventory = Json::object();
    for (const auto& [item, count] : world.progress.inventory) {
        append(inventory, item, count);
    }
    Json entries = Json::array();
    for (const auto& [tick, happening] : log) {
        entries.push_back({{"tick", tick}, {"kind", nameOf(happening.kind)}, {"id", textOrNull(happening.id)}});
    }
    const Json state{{"tick", playthrough.tick()},
                     {"hash", playthrough.hash()},
                     {"map", world.map->id},
                     {"inside", textOrNull(world.map->idOf(world.place))},
                     {"fade", rounded(world.fade)},
                     {"locks", locksOf(world)},
                     {"music", textOrNull(world.music.playing())},
                     {"stealth", world.progress.stealth},
                     {"player", playerOf(world)},
                     {"chain", chainOf(world)},
                     {"camera", cameraOf(world.camera)},
                     {"entities", entitiesOf(world)},
                     {"flags", flagsOf(world.progress)},
                     {"inventory", std::move(inventory)},
                     {"heard_music", world.progress.heardMusic},
                     {"dialogue", dialogueOf(playthrough.session().conversations.box())},
                     {"log", std::move(entries)}};
    // A script can put any bytes in a flag.
    return state.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace diorama
