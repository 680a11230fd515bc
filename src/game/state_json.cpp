#include "game/state_json.h"

#include "game/portraits.h"
#include "world/acts.h"
#include "world/camera/direction.h"
#include "world/presence.h"

#include <nlohmann/json.hpp>

namespace diorama {
namespace {

using OrderedJson = nlohmann::ordered_json;

/// To a millionth: the rest is rounding, and the hash has it. Adding zero turns -0 into 0.
double rounded(double number) {
    return std::round(number * 1e6) / 1e6 + 0.0;
}
double heading(double degrees) {
    return wrapHeading(rounded(degrees));
}
OrderedJson point(Vec3 v) {
    return {rounded(v.x), rounded(v.y), rounded(v.z)};
}
OrderedJson textOrNull(const std::string& text) {
    return text.empty() ? OrderedJson() : OrderedJson(text);
}

/// For keys that are known to differ; the usual insertion searches the whole object first.
void append(OrderedJson& object, const std::string& key, OrderedJson value) {
    object.get_ref<OrderedJson::object_t&>().emplace_back(key, std::move(value));
}

OrderedJson locksOf(const World& world) {
    OrderedJson locks = OrderedJson::array();
    for (std::size_t lock = 0; lock < namesOf(Lock{}).size(); ++lock) {
        if (world.locks.holds(static_cast<Lock>(lock))) {
            locks.push_back(namesOf(Lock{})[lock]);
        }
    }
    return locks;
}

OrderedJson clipOf(const World& world, const Entity& entity, std::optional<EntityIndex> talker) {
    const EntityIndex index = world.indexOf(entity);
    const bool isSeen = entity.definition->visible && isShown(world, entity) && !entity.isIce();
    return textOrNull(std::string(isSeen ? shownClip(world, index, actOf(world, index, talker == index)).name : ""));
}

OrderedJson playerOf(const World& world, std::optional<EntityIndex> talker) {
    const Entity& leader = world.leader();
    return {{"character", textOrNull(leader.character)},
            {"position", point(leader.position())},
            {"heading", heading(leader.heading)},
            {"grounded", leader.body.footing.has_value()},
            {"ability", world.ability ? OrderedJson(world.ability->name) : OrderedJson()},
            {"clip", clipOf(world, leader, talker)}};
}

OrderedJson chainOf(const World& world) {
    OrderedJson chain = OrderedJson::array();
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

OrderedJson cameraOf(const World& world) {
    const Camera& camera = world.camera;
    const char* orbitMode = camera.orbit.isCentered ? "centered" : "free";
    return {{"mode", camera.setup.rules.mode == CameraMode::Stage ? "stage" : orbitMode},
            {"eye", point(camera.eye)},
            {"heading", heading(camera.framing.heading)},
            {"pitch", rounded(camera.framing.pitch)},
            {"offset", point(camera.framing.offset)},
            {"field_of_view", rounded(fieldOfViewOf(world))}};
}

OrderedJson entitiesOf(const World& world, std::optional<EntityIndex> talker) {
    OrderedJson entities = OrderedJson::object();
    for (const Entity& entity : std::span(world.entities).first(world.firstFollower()).subspan(1)) {
        if (entity.isPresent()) {
            append(entities, entity.definition->id,
                   {{"position", point(entity.position())},
                    {"heading", heading(entity.heading)},
                    {"scale", point(entity.definition->scale)},
                    {"solid", isSolid(world, entity, world.place)},
                    {"visible", entity.definition->visible},
                    {"shown", isShown(world, entity)},
                    {"running", isRunning(world, entity)},
                    {"clip", clipOf(world, entity, talker)}});
        }
    }
    return entities;
}

OrderedJson flagsOf(const Progress& progress) {
    OrderedJson flags = OrderedJson::object();
    for (const auto& [name, value] : progress.flags) {
        const auto plain = []<class T>(const T& held) {
            if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, std::string>) {
                return OrderedJson(held);
            } else {
                return OrderedJson();
            }
        };
        append(flags, name, std::visit(plain, value.held));
    }
    return flags;
}

OrderedJson dialogueOf(const World& world, const TextBox* box) {
    if (box == nullptr) {
        return {};
    }
    OrderedJson choices = OrderedJson::array();
    for (const dialogue::Response& response : box->line.responses) {
        if (box->isTyped()) {
            choices.push_back(response.text.plain);
        }
    }
    const Portrait* portrait = portraitOf(world, box->line);
    return {{"speaker", box->line.speaker},
            {"text", box->line.text.plain},
            {"choices", std::move(choices)},
            {"portrait", portrait != nullptr ? OrderedJson(portrait->first) : OrderedJson()}};
}

OrderedJson topListOf(const Menu& menu) {
    if (menu.lists.empty()) {
        return {};
    }
    const OpenList& list = menu.lists.back();
    OrderedJson items = OrderedJson::array();
    for (const ListItem& item : list.page->items) {
        items.push_back(item.text.plain);
    }
    return {{"title", textOrNull(list.page->title)},
            {"items", std::move(items)},
            {"selected", list.page->items.empty() ? OrderedJson() : OrderedJson(list.selected + 1)}};
}

} // namespace

std::string stateJson(const Playthrough& playthrough, std::span<const LogEntry> log) {
    const World& world = playthrough.world();
    const std::optional<EntityIndex> talker = talkerOf(playthrough.state());
    OrderedJson inventory = OrderedJson::object();
    for (const auto& [item, count] : world.progress.inventory) {
        append(inventory, item, count);
    }
    OrderedJson entries = OrderedJson::array();
    for (const auto& [tick, happening] : log) {
        entries.push_back({{"tick", tick}, {"kind", nameOf(happening.kind)}, {"id", textOrNull(happening.id)}});
    }
    OrderedJson suspended = OrderedJson::array();
    for (const SuspendedMap& beneath : playthrough.state().suspended) {
        suspended.push_back(beneath.world.map->id);
    }
    const OrderedJson state{{"tick", playthrough.tick()},
                            {"hash", playthrough.hash()},
                            {"map", world.map->id},
                            {"suspended", std::move(suspended)},
                            {"inside", textOrNull(world.map->idOf(world.place))},
                            {"fade", rounded(world.fade)},
                            {"locks", locksOf(world)},
                            {"music", textOrNull(world.music.playing())},
                            {"stealth", world.progress.stealth},
                            {"player", playerOf(world, talker)},
                            {"chain", chainOf(world)},
                            {"camera", cameraOf(world)},
                            {"entities", entitiesOf(world, talker)},
                            {"flags", flagsOf(world.progress)},
                            {"inventory", std::move(inventory)},
                            {"heard_music", world.progress.heardMusic},
                            {"dialogue", dialogueOf(world, playthrough.state().conversations.box())},
                            {"list", topListOf(playthrough.state().menu)},
                            {"log", std::move(entries)}};
    // A script can put any bytes in a flag.
    return state.dump(-1, ' ', false, OrderedJson::error_handler_t::replace);
}

} // namespace diorama
