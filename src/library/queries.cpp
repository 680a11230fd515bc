#include "game/portraits.h"
#include "game/state_json.h"
#include "library/convert.h"
#include "library/game_internals.h"

namespace diorama::core {

Value Game::flag(std::string_view name) const {
    const auto& flags = state_->world().progress.flags;
    const auto found = flags.find(name);
    return found == flags.end() ? Value() : toPublic(found->second);
}

std::int64_t Game::tick() const {
    return state_->playthrough->tick();
}

std::string Game::map() const {
    return state_->world().map->id;
}

std::string Game::inside() const {
    return state_->world().map->idOf(state_->world().place);
}

bool Game::isPlayerFree() const {
    return state_->world().isFree();
}

bool Game::wantsToQuit() const {
    return state_->playthrough->state().hostRequests.quit;
}

Entity Game::leader() const {
    return toPublic(state_->world(), state_->world().leaderIndex);
}

std::vector<Entity> Game::chain() const {
    const World& world = state_->world();
    std::vector<Entity> chain;
    for (EntityIndex index = world.firstFollower(); index < world.entities.size(); ++index) {
        chain.push_back(toPublic(world, index));
    }
    return chain;
}

std::vector<Entity> Game::entities() const {
    const World& world = state_->world();
    std::vector<Entity> entities;
    for (EntityIndex index = 1; index < world.firstFollower(); ++index) {
        if (world.entities[index].isPresent()) {
            entities.push_back(toPublic(world, index));
        }
    }
    return entities;
}

std::optional<Entity> Game::prompt() const {
    const World& world = state_->world();
    return world.prompt ? std::optional(toPublic(world, *world.prompt)) : std::nullopt;
}

Camera Game::camera() const {
    const diorama::Camera& camera = state_->world().camera;
    return {toPublic(camera.eye), camera.viewHeading, camera.viewPitch};
}

double Game::blackout() const {
    return static_cast<double>(state_->world().screen.shade) / fadeTicks;
}

std::optional<TextBox> Game::textBox() const {
    const diorama::TextBox* box = state_->playthrough->state().conversations.box();
    if (box == nullptr) {
        return std::nullopt;
    }
    TextBox result{box->line.speaker, box->line.text.plain, {}, box->selected};
    if (const Portrait* portrait = portraitOf(state_->world(), box->line)) {
        result.portrait = portrait->first;
    }
    for (const dialogue::Response& response : box->line.responses) {
        if (box->isTyped()) {
            result.choices.push_back(response.text.plain);
        }
    }
    return result;
}

std::optional<List> Game::list() const {
    const std::deque<OpenList>& lists = state_->playthrough->state().menu.lists;
    if (lists.empty()) {
        return std::nullopt;
    }
    List result{lists.back().page->title, {}, lists.back().selected};
    for (const ListItem& item : lists.back().page->items) {
        result.items.push_back({item.text.plain, item.detail.plain, item.help.plain, item.isEnabled});
    }
    return result;
}

std::vector<Happening> Game::log() const {
    std::vector<Happening> log;
    for (const LogEntry& entry : state_->playthrough->log()) {
        log.push_back({std::string(nameOf(entry.happening.kind)), entry.happening.id});
    }
    return log;
}

std::string Game::json() const {
    return stateJson(*state_->playthrough, state_->playthrough->log());
}

} // namespace diorama::core
