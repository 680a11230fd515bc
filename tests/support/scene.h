#pragma once

#include "game/playthrough.h"
#include "support/temp_folder.h"

#include <functional>
#include <ostream>

namespace diorama {

/// A tiny real game in a temporary folder, played through the public API.
///
///     Scene scene;
///     scene.map(meadow + R"(
///         [[entity]]
///         id = "pit"
///         type = "hazard"
///         position = [3, 0, 0])").start().play("60 right");
///     EXPECT_EQ(scene.logged(HappeningKind::Respawn).size(), 1);
class Scene {
public:
    /// Adds text to game.toml.
    Scene& game(std::string_view toml);
    /// The game starts on "main".
    Scene& map(std::string_view toml, std::string_view id = "main");
    /// Writes scripts/main.lua.
    Scene& script(std::string_view lua);
    Scene& file(std::string_view name, std::string_view text);

    /// Throws if the game does not load. It may be called again, for a new play-through.
    Scene& start(const StartOptions& options = {}, Host host = {});
    /// All that starting reports, a line each.
    [[nodiscard]] std::string loadMessages(const StartOptions& options = {});

    /// Lines of an input file, which may also be parted by ";". `afterEachTick` is optional.
    Scene& play(std::string_view lines, const std::function<void()>& afterEachTick = {});
    Scene& wait(int ticks);
    void step(const Input& input);
    /// Holds `actions` until `isDone`, and returns the ticks that it took. Throws after `mostTicks`.
    int playUntil(std::string_view actions, const std::function<bool()>& isDone, int mostTicks = 3000);
    /// Waits until no lock is held.
    int settle();

    [[nodiscard]] Playthrough& playthrough() { return *playthrough_; }
    [[nodiscard]] World& world() { return playthrough_->world(); }
    [[nodiscard]] Vec3 position() { return world().leader().position(); }
    /// An entity of the map, or a member of the chain by its character.
    [[nodiscard]] Entity& entity(std::string_view id);
    [[nodiscard]] const Value& flag(std::string_view name);
    [[nodiscard]] bool holds(Lock lock) { return world().locks.holds(lock); }

    /// The ids of all happenings of a kind since the start.
    [[nodiscard]] std::vector<std::string> logged(HappeningKind kind) const;
    [[nodiscard]] const std::vector<LogEntry>& log() const { return log_; }
    [[nodiscard]] const TempFolder& folder() const { return folder_; }

private:
    bool tryStart(const StartOptions& options, Host host, Diagnostics& diagnostics);

    TempFolder folder_;
    std::string game_ = "start = { map = \"main\" }\n";
    std::optional<Playthrough> playthrough_;
    std::vector<LogEntry> log_;
};

/// A floor 200 m square whose top is y = 0, and the spawn "start" at the origin. Keys of the map itself go before it.
inline const std::string meadow = R"(
[[scenery]]
position = [0, -1, 0]
size = [200, 1, 200]
[[entity]]
id = "start"
type = "spawn"
)";

inline void PrintTo(const Vec3& v, std::ostream* out) {
    *out << '[' << v.x << ", " << v.y << ", " << v.z << ']';
}

} // namespace diorama

#define EXPECT_AT(actual, atX, atY, atZ, tolerance)                                                                    \
    EXPECT_LE(length((actual) - Vec3{atX, atY, atZ}), tolerance) << "it is at " << testing::PrintToString(actual)
