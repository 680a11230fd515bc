#pragma once

#include "base/vec.h"
#include "content/vocabulary.h"

#include <variant>

/// What a world tells the play-through around it. The world knows no scripts; it only asks for them.
namespace diorama {

enum class HappeningKind {
    Sound,
    Music,
    Enter,
    Exit,
    Map,
    JumpStart,
    JumpEnd,
    Teleport,
    Stuck,
    Spotted,
    Event,
    Item,
    Battle,
    Respawn,
    Save,
    Error
};
constexpr auto namesOf(HappeningKind) {
    return spelled("sound", "music", "enter", "exit", "map", "jump_start", "jump_end", "teleport", "stuck", "spotted",
                   "event", "item", "battle", "respawn", "save", "error");
}

/// A line of the log.
struct Happening {
    HappeningKind kind = HappeningKind::Sound;
    std::string id;
    /// For an item, how many.
    int count = 0;
};

/// An index into a world's entities.
using EntityIndex = std::size_t;

/// A point that goes along with an entity, if it has one.
struct CarriedPoint {
    /// In the carrier's own space, or else in the map's.
    Vec3 point;
    std::optional<EntityIndex> carrier;

    bool operator==(const CarriedPoint&) const = default;
    [[nodiscard]] auto fields() const { return std::tie(point, carrier); }
};

struct EventRequest {
    Reference event;
    std::optional<EntityIndex> caller;
    /// The caller fires only once, and has just been removed.
    bool spendsCaller = false;
};

/// The player has used an entity whose kind of interaction the world cannot carry out itself.
struct InteractionRequest {
    EntityIndex entity = 0;
};

enum class FirstStrike { Nobody, Player, Enemy };

struct BattleRequest {
    EntityIndex enemy = 0;
    FirstStrike firstStrike = FirstStrike::Nobody;
};

struct InsideChanged {
    Place from = Place::Outside;
    Place to = Place::Outside;
};

using Request = std::variant<EventRequest, InteractionRequest, BattleRequest, InsideChanged>;

/// Fills up until its reader empties it.
struct Reports {
    std::vector<Happening> happenings;
    std::vector<Request> requests;
    /// Warnings too. Each error also has its line in the log.
    std::vector<Diagnostic> faults;

    void log(HappeningKind kind, std::string id = {}, int count = 0) {
        happenings.push_back({kind, std::move(id), count});
    }
    void sound(std::string name) { log(HappeningKind::Sound, std::move(name)); }

    void fault(Diagnostic diagnostic) {
        if (diagnostic.severity == Severity::Error) {
            log(HappeningKind::Error, toString(diagnostic));
        }
        faults.push_back(std::move(diagnostic));
    }

    void forward(const Diagnostics& diagnostics) {
        for (const Diagnostic& diagnostic : diagnostics.all()) {
            fault(diagnostic);
        }
    }
};

} // namespace diorama
