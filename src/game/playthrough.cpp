#include "game/playthrough.h"

#include "base/hasher.h"
#include "game/menus/pages.h"
#include "game/session.h"

#include <fmt/core.h>

namespace diorama {

std::optional<Playthrough> Playthrough::start(std::shared_ptr<const GameDefinition> game, const StartOptions& options,
                                              Diagnostics& diagnostics, HostHooks hooks) {
    auto session =
        openSession(std::move(game), options, SaveStore(options.saves, options.slots), std::move(hooks), diagnostics);
    return session ? std::optional(Playthrough(std::move(session))) : std::nullopt;
}

Playthrough::Playthrough(std::unique_ptr<Session> session, std::int64_t tick)
    : session_(std::move(session)), tick_(tick) {}
Playthrough::Playthrough(Playthrough&& other) noexcept = default;
Playthrough& Playthrough::operator=(Playthrough&& other) noexcept = default;
Playthrough::~Playthrough() = default;

void Playthrough::showTitle() {
    Session& session = *session_;
    session.isAtTitle = true;
    session.hasSavesAtTitle = !session.saves.slots().empty();
    session.menu.open([&session] { return titlePage(session); });
}

void Playthrough::step(const Input& input) {
    ++tick_;
    log_.clear();
    stepSession(*session_, input);
    collectLog();
    if (session_->wishes.load && !session_->isAtTitle) {
        load(*std::exchange(session_->wishes.load, std::nullopt));
        collectLog();
    }
}

void Playthrough::collectLog() {
    std::vector<Happening>& happenings = session_->world.reports.happenings;
    for (Happening& happening : happenings) {
        log_.push_back({tick_, std::move(happening)});
    }
    happenings.clear();
}

/// Everything starts afresh, the scripts too, so that nothing of the abandoned game shows through.
void Playthrough::load(const std::string& slot) {
    Diagnostics diagnostics;
    auto next = openSession(session_->world.game, {.language = session_->texts.language(), .load = slot},
                            session_->saves, session_->hooks, diagnostics);
    if (next) {
        next->settings = session_->settings;
        next->held = session_->held;
        next->heldInMenus = session_->heldInMenus;
        next->world.screen.shade = fadeTicks;
        std::ranges::move(session_->world.reports.faults, std::back_inserter(next->world.reports.faults));
        session_ = std::move(next);
    }
    session_->world.reports.forward(diagnostics);
}

bool Playthrough::isWaitingForMap() const {
    const World& current = session_->world;
    return current.departure && current.departure->ticks + 1 >= fadeTicks && !current.locks.stopsMap() &&
           session_->loader.hasBegun() && !session_->loader.isReady();
}

std::string Playthrough::hash() const {
    const Session& session = *session_;
    Hasher hasher;
    hasher.add(session.world);
    hasher.add(session.held);
    hasher.add(session.scripts.events);
    hasher.add(session.scripts.machine.global("state").toValue().value_or(dialogue::Value()));
    hasher.add(session.menu);
    hasher.add(session.pendingSaves.size());
    if (const Conversation* conversation = session.conversations.current()) {
        hasher.add(*conversation);
    }
    if (const Battle* battle = session.battles.current()) {
        hasher.add(*battle);
    }
    return fmt::format("{:016x}", hasher.digest());
}

const World& Playthrough::world() const {
    return session_->world;
}
World& Playthrough::world() {
    return session_->world;
}
std::vector<Diagnostic> Playthrough::takeDiagnostics() {
    return std::exchange(session_->world.reports.faults, {});
}

} // namespace diorama
