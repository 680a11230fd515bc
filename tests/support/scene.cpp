#include "support/scene.h"

#include "game/input_file.h"
#include "world/party/members.h"
#include "world/shaping.h"

#include <stdexcept>

namespace diorama {
namespace {

std::vector<InputSpan> parse(std::string lines, const ActionList& actions) {
    std::ranges::replace(lines, ';', '\n');
    Diagnostics diagnostics;
    std::optional<InputFile> file = parseInputFile(lines, "input", diagnostics, actions);
    if (!file) {
        throw std::runtime_error(diagnostics.text());
    }
    return std::move(file->spans);
}

} // namespace

Scene& Scene::game(std::string_view toml) {
    game_.append(toml).append("\n");
    return *this;
}

Scene& Scene::map(std::string_view toml, std::string_view id) {
    return file("maps/" + std::string(id) + ".toml", toml);
}

Scene& Scene::script(std::string_view lua) {
    return file("scripts/main.lua", lua);
}

Scene& Scene::file(std::string_view name, std::string_view text) {
    folder_.write(name, text);
    return *this;
}

bool Scene::tryStart(const StartOptions& options, Host host, Diagnostics& diagnostics) {
    folder_.write("game.toml", game_);
    log_.clear();
    const auto definition = loadGame(folder_.path(), diagnostics);
    playthrough_ = definition ? Playthrough::start(definition, options, diagnostics, std::move(host)) : std::nullopt;
    return playthrough_.has_value();
}

Scene& Scene::start(const StartOptions& options, Host host) {
    if (Diagnostics diagnostics; !tryStart(options, std::move(host), diagnostics)) {
        throw std::runtime_error(diagnostics.text());
    }
    return *this;
}

std::string Scene::loadMessages(const StartOptions& options) {
    Diagnostics diagnostics;
    tryStart(options, {}, diagnostics);
    return diagnostics.text();
}

void Scene::step(const Input& input) {
    playthrough_->step(input);
    log_.insert(log_.end(), playthrough_->log().begin(), playthrough_->log().end());
}

Scene& Scene::play(std::string_view lines, const std::function<void()>& afterEachTick) {
    for (InputPlayer player(parse(std::string(lines), world().game->actions)); !player.isOver();) {
        step(player.next());
        if (afterEachTick) {
            afterEachTick();
        }
    }
    return *this;
}

Scene& Scene::wait(int ticks) {
    return play(std::to_string(ticks));
}

int Scene::playUntil(std::string_view actions, const std::function<bool()>& isDone, int mostTicks) {
    const Input input = parse("1 " + std::string(actions), world().game->actions).front().input;
    int ticks = 0;
    for (; !isDone(); ++ticks) {
        if (ticks == mostTicks) {
            throw std::runtime_error("it never happened");
        }
        step(input);
    }
    return ticks;
}

int Scene::settle() {
    return playUntil("", [this] { return !world().locks.any(); });
}

Entity& Scene::entity(std::string_view id) {
    const std::optional<EntityIndex> found = findEntity(world(), id);
    return world().entities[found ? *found : findMember(world(), id).value()];
}

const Value& Scene::flag(std::string_view name) {
    return world().progress.flags.at(std::string(name));
}

std::vector<std::string> Scene::logged(HappeningKind kind) const {
    std::vector<std::string> ids;
    for (const LogEntry& entry : log_) {
        if (entry.happening.kind == kind) {
            ids.push_back(entry.happening.id);
        }
    }
    return ids;
}

} // namespace diorama
