#include "script/api/api.h"
#include "world/leader.h"
#include "world/party/members.h"
#include "world/party/party_jump.h"

namespace diorama {
namespace {

using lua::Call;

void require(Call& call, const std::expected<void, std::string>& outcome) {
    if (!outcome) {
        call.fail(outcome.error());
    }
}

/// One of the map's own, or the player.
EntityIndex mapEntity(Scripts& scripts, Call& call, const lua::Ref& value) {
    const EntityName name = scripts.handles.name(call, value);
    const std::optional<EntityIndex> index = scripts.handles.indexOf(name);
    if (scripts.handles.present(name) == nullptr || *index >= scripts.world.firstFollower()) {
        call.fail("\"" + name.id + "\" is not one of this map's entities, or is gone");
    }
    return *index;
}

void bindMembers(Scripts& scripts) {
    World& world = scripts.world;
    const auto character = [&scripts](Call& call) {
        scripts.note(Access::Party);
        return knownId(call, 1, scripts.world.game->characters, "character");
    };
    const auto listing = [&scripts](std::vector<std::string> Progress::* list) {
        return [&scripts, list](Call& call) {
            scripts.note(list == &Progress::party ? Access::Leader : Access::Party);
            call.give(listOf(scripts.world.progress.*list));
        };
    };
    scripts.define("party.add_follower", [&scripts, character](Call& call) {
        const std::string guest = character(call);
        const std::optional<EntityIndex> replaced =
            call.has(2) ? std::optional(mapEntity(scripts, call, call.ref(2))) : std::nullopt;
        if (replaced == 0) {
            call.fail("a guest cannot replace the player");
        }
        require(call, addGuest(scripts.world, guest, replaced));
    });
    scripts.define("party.remove_follower", [&world, character](Call& call) { removeGuest(world, character(call)); });
    scripts.machine.define("party.guests", listing(&Progress::guests));
    scripts.machine.define("party.members", listing(&Progress::party));
    scripts.define("party.set_members", [&scripts, &world](Call& call) {
        scripts.note(Access::Party);
        const Value list = call.value(1);
        if (list.as<Array>() == nullptr) {
            call.reject(1, "a list of characters");
        }
        std::vector<std::string> members;
        for (const Value& member : *list.as<Array>()) {
            if (members.push_back(toText(member)); !world.game->characters.contains(members.back())) {
                failUnknown(call, "character", members.back(), idsOf(world.game->characters));
            }
        }
        require(call, setParty(world, std::move(members)));
    });
    scripts.define("party.lead", [&world, character](Call& call) {
        const std::string id = character(call);
        const std::vector<std::string>& party = world.progress.party;
        const auto place = static_cast<std::size_t>(std::ranges::find(party, id) - party.begin());
        for (std::size_t turns = 0; turns < place && place < party.size(); ++turns) {
            rotateParty(world);
        }
        call.give(!party.empty() && party.front() == id);
    });
    scripts.define("party.set_vehicle", [&scripts, character](Call& call) {
        scripts.note(Access::Party);
        setVehicle(scripts.world, call.has(1) ? character(call) : "");
    });
}

} // namespace

void bindParty(Scripts& scripts) {
    World& world = scripts.world;
    bindMembers(scripts);
    scripts.define("party.set_stealth", [&world](Call& call) { world.progress.stealth = call.boolean(1); });
    scripts.define("party.set_close_follow",
                   [&world](Call& call) { world.progress.forcesCloseFollow = call.boolean(1); });
    scripts.define("party.leader",
                   [&scripts](Call& call) { call.give(scripts.handles.handleOf(scripts.world.leaderIndex)); });
    scripts.define("party.control", [&scripts](Call& call) {
        const auto hand = [&scripts](Call& now) {
            handControlTo(scripts.world, now.has(1) ? mapEntity(scripts, now, now.ref(1)) : 0);
        };
        if (scripts.world.isBusy() && call.canWait()) {
            takeTurn(scripts, call, hand, [](Call&) { return true; });
        } else {
            hand(call);
        }
    });
    scripts.define("party.jump_to", [&scripts, &world](Call& call) {
        const Vec3 target = scripts.handles.point(call, call.ref(1));
        const double arc = call.has(2) ? call.numberIn(2, 0, limits::coordinate) : JumpOrder{}.arc;
        const double timeScale = call.has(3) ? call.numberIn(3, 0.05, 100) : 1;
        takeTurn(
            scripts, call,
            [&world, target, arc, timeScale](Call&) {
                startPartyJump(world, {world.leader().position(), target, arc, timeScale});
            },
            [&world](Call&) { return !world.jump; });
    });
}

} // namespace diorama
