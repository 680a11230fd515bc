#pragma once

#include "game/playthrough.h"
#include "ui/key_caps.h"

#include <deque>

namespace diorama {

/// News that shows for a moment in a corner and stops nothing: items found, the name of a place, and who leads.
class Notices {
public:
    /// Call once before the first step, and after each.
    void observe(const Playthrough& playthrough);
    /// Names the place and the leader, as arriving from another map does.
    void announceArrival();
    /// They keep clear of `taken`, where the game has drawn things of its own.
    void draw(const Page& page, const Playthrough& playthrough, double between, std::vector<Rect> taken) const;

private:
    /// Something that slides in, stays for a while, and slides out.
    struct Showing {
        int lifetime = 0;
        int age = lifetime;

        void step() { age = std::min(age + 1, lifetime); }
        /// Starts it, or keeps it for longer if it is in sight.
        void renew();
        [[nodiscard]] bool isOver() const { return age >= lifetime; }
        /// From 0, out of sight, to about 1.
        [[nodiscard]] double slid(double between) const;
    };

    struct Toast {
        /// Empty for one that is about no item.
        std::string item;
        int count = 0;
        Showing showing{150, 0};
    };

    void observeLog(const Playthrough& playthrough);
    void observeLeader(const World& world);
    void drawToasts(const Page& page, const GameState& state, double between, std::vector<Rect>& taken) const;
    void drawLeader(const Page& page, const GameState& state, double slid, std::vector<Rect>& taken) const;

    std::deque<Toast> toasts_;
    Showing place_{200};
    Showing leader_{270};
    std::string leaderId_;
    /// The labels of what the leader can do now, and with which action.
    std::vector<std::pair<Action, std::string>> abilities_;
};

} // namespace diorama
