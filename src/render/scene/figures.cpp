#include "render/scene/figures.h"

#include "content/sprite_directions.h"
#include "render/clip_time.h"
#include "render/floats.h"
#include "render/lens.h"
#include "render/scene/objects.h"
#include "world/solids.h"

#include <numeric>

namespace diorama {
namespace {

/// From one member of the chain to the next. Far above rounding errors, and too little to reorder those who stand
/// apart.
constexpr double depthStep = 0.002;
constexpr double longestShadow = 40;
/// Metres from the eye beyond which nobody looks for the ground beneath them.
constexpr double furthestShadow = 80;

constexpr std::array palette{0xf2b544U, 0x5aa5e8U, 0x8fc45aU, 0xe8705aU, 0x4fbfaeU,
                             0xd983c9U, 0xc99a63U, 0x8f86e0U, 0xf29bb0U};
constexpr Color enemyColor = Color::hex(0x86508f);

/// The game's characters take the colours in turn, so that no two of a small cast are alike.
Color colorOf(const GameDefinition& game, std::string_view id) {
    const auto character = game.characters.find(id);
    const auto stir = [](std::size_t sum, char letter) { return sum * 31 + static_cast<unsigned char>(letter); };
    const std::size_t number = character != game.characters.end()
                                   ? std::distance(game.characters.begin(), character)
                                   : std::accumulate(id.begin(), id.end(), std::size_t{0}, stir);
    return Color::hex(palette[number % palette.size()]);
}

void dress(const Performer& performer, Cutout& cutout) {
    cutout.sprite = shownSprite(performer.world, performer.index);
    if (cutout.sprite) {
        return;
    }
    const EntityDefinition& definition = *performer.entity.definition;
    const std::string& vehicle = performer.world.progress.vehicle;
    const std::string& id = performer.index == 0 && !vehicle.empty() ? vehicle : performer.entity.character;
    const Character* member = shownMember(performer.world, performer.index);
    cutout.scowls = definition.as<Actor>() && definition.as<Actor>()->isEnemy;
    cutout.color =
        (member != nullptr && !definition.color ? member->color : definition.color)
            .value_or(cutout.scowls ? enemyColor : colorOf(*performer.world.game, id.empty() ? definition.id : id));
}

/// Applies its own `scale` and `color`.
void growAndTint(const Entity& entity, Cutout& cutout) {
    const EntityDefinition& definition = *entity.definition;
    const Vec2 growth = cutout.growth = definition.growth();
    const bool isMember = definition.as<PartyMember>() != nullptr;
    cutout.radius = (isMember ? entity.body.capsule.radius : definition.radius) * growth.x;
    cutout.height = (isMember ? entity.body.capsule.height : definition.height) * growth.y;
    cutout.scale = {cutout.scale.x * std::copysign(growth.x, definition.scale.x), cutout.scale.y * growth.y};
    if (definition.tint) {
        cutout.tint = cutout.sprite ? *definition.tint : Color{};
        cutout.opacity *= definition.tint->a;
        cutout.color.a = 1;
    }
}

/// Paper turns over, and may have a back. A sheet with directions of its own changes its picture instead.
void showClip(const Performer& performer, const ShownClip& shown, Cutout& cutout) {
    const Sprite& sprite = *cutout.sprite;
    auto clip = sprite.clips.find(shown.name);
    if (const SpriteView* view = viewOf(sprite, shown.name, performer.acting.bearing())) {
        clip = sprite.clips.find(view->clip);
        cutout.flip = view->isMirrored != (sprite.faces == Facing::Left) ? 180 : 0;
        // It leans the way that it goes, which is not always the way that its unmirrored picture would look.
        cutout.tilt *= sinCos(view->bearing).sin * sinCos(cutout.flip).cos;
    } else if (performer.acting.facesAway()) {
        const auto back = sprite.clips.find(std::string(shown.name).append("_back"));
        clip = back != sprite.clips.end() ? back : clip;
    }
    const double pace = shown.isStandIn && performer.isCharging() ? chargingPace : 1;
    cutout.frame = &frameAt(clip->second, performer.stance.seconds * pace);
}

/// Moves the whole sheet, for a figure that has no pictures of its act.
void mime(const Performer& performer, Cutout& cutout) {
    const double seconds = performer.stance.seconds;
    const auto wave = [seconds](double perSecond) { return sinCos(360 * perSecond * seconds).sin; };
    // Out at once and back slowly, in a quarter of a second.
    const double lunge = sinCos(180 * std::sqrt(std::min(seconds * 4, 1.0))).sin;
    const auto stretch = [&](double share) { cutout.scale = {1 / (1 + share), 1 + share}; };
    switch (performer.acting.act()) {
    case Act::Walk:
        cutout.tilt = 2 + 5 * wave(2.5);
        stretch(0.03 * wave(5));
        break;
    case Act::Jump:
        stretch(0.08);
        break;
    case Act::Talk:
        stretch(0.025 * wave(4));
        break;
    case Act::Sleep:
        stretch(-0.08 + 0.02 * wave(0.4));
        break;
    case Act::Dizzy:
        cutout.tilt = 9 * wave(1.5);
        break;
    case Act::Ability:
        if (const auto actOut = performer.acting.ability()->mime) {
            const Mime pose = actOut(seconds, lunge);
            cutout.tilt = pose.tilt;
            stretch(pose.stretch);
        }
        break;
    default:
        break;
    }
}

/// A chain that is gathered on one spot casts one shadow, not a black pile of them.
bool sharesShadow(const Performer& performer) {
    const World& world = performer.world;
    if (performer.index < world.firstFollower()) {
        return false;
    }
    const Entity& ahead = world.entities[performer.index == world.firstFollower() ? 0 : performer.index - 1];
    return length(flat(ahead.position() - performer.entity.position())) < 0.2;
}

std::optional<double> groundBeneath(const Performer& performer, const View& view) {
    const Vec3 feet = performer.stance.position;
    if (sharesShadow(performer)) {
        return std::nullopt;
    }
    if (performer.entity.body.footing) {
        return feet.y;
    }
    if (length(feet - view.eye) > furthestShadow) {
        return std::nullopt;
    }
    Solids solids(performer.world);
    const auto hit = solids.without(performer.entity).nearby().castRay(feet + up * 0.3, up * -longestShadow);
    return hit ? std::optional(hit->point.y) : std::nullopt;
}

/// The leader is in front, then the chain in its order, then everyone else.
double depthOffsetOf(const Performer& performer) {
    const World& world = performer.world;
    const std::size_t place = performer.index >= world.firstFollower() ? performer.index - world.firstFollower() + 1
                              : performer.index == 0                   ? 0
                                                                       : world.chain.followers.size() + 1;
    return depthStep * static_cast<double>(place);
}

/// A follower between the eye and the leader turns faint, so that the player can always see whom they steer.
double opacityOf(const Performer& performer, Vec3 leaderFeet, const View& view) {
    if (performer.index < performer.world.firstFollower() || performer.world.locks.holds(Lock::Cutscene) ||
        performer.world.locks.holds(Lock::Dialogue)) {
        return 1;
    }
    const Lens lens(view, 1, 1);
    const Capsule& leader = performer.world.leader().body.capsule;
    const Vec3 target = lens.toEyeFrame(leaderFeet + up * (leader.height / 2));
    const Vec3 own = lens.toEyeFrame(performer.stance.position + up * (performer.height() / 2));
    if (own.z < Lens::nearest || target.z < own.z) {
        return 1;
    }
    // From where the line of sight to the leader passes it, in its own half widths and half heights.
    const Vec3 miss = own - target * (own.z / target.z);
    const double sideways = std::abs(miss.x) / (performer.entity.body.capsule.radius + leader.radius / 2);
    const double vertically = std::abs(miss.y) / (performer.height() / 2 + leader.height / 4);
    const double inFront = dot(leaderFeet - performer.stance.position, directionOf(view.heading));
    return 1 - 0.7 * ramp(std::max(sideways, vertically), 1.25, 0.85) * ramp(inFront, 0.1, 0.6);
}

/// Paper can be stacked, but models on one spot would poke through each other. So a follower fades into any member of
/// the chain ahead of it.
double apartnessOf(const Performer& performer) {
    const World& world = performer.world;
    double apartness = 1;
    for (EntityIndex index = world.firstFollower(); index <= performer.index; ++index) {
        const Entity& ahead = world.entities[index == world.firstFollower() ? 0 : index - 1];
        const double reach = ahead.body.capsule.radius + performer.entity.body.capsule.radius;
        apartness = std::min(apartness, ramp(length(ahead.position() - performer.entity.position()) / reach, 0.3, 0.6));
    }
    return apartness;
}

void drawMound(const Performer& performer, Frame& frame) {
    const double size = 2 * performer.entity.body.capsule.radius * performer.stance.burial;
    const double churn = length(flat(performer.entity.motion)) > 0 ? 0.07 : 0.015;
    for (int i = 0; i < 6; ++i) {
        const double heave = 1 + churn * performer.moment.wave(5, performer.phase() + i / 3.0);
        const double width = size * heave * (i == 0 ? 1.3 : 0.6);
        const Vec3 centre = performer.stance.position + directionOf(72.0 * i) * (i == 0 ? 0 : 0.55 * size);
        place(frame, Shape::Sphere, Transform::placing(centre - up * (0.5 * width), 0, {width, 1.1 * width, width}),
              Color::hex(i % 2 == 0 ? 0x7d5638 : 0x63432d));
    }
}

void drawStars(const Performer& performer, Frame& frame) {
    for (int i = 0; i < 3; ++i) {
        const double bearing = 5 * performer.moment.tick + 120 * i;
        frame.particles.push_back(
            {Particle::Shape::Star, performer.head() + directionOf(bearing) * 0.5, 0.2, Color::hex(0xffdf4d), bearing});
    }
}

void drawSnores(const Performer& performer, Frame& frame) {
    const Vec3 right = directionOf(frame.view.heading + 90);
    for (int i = 0; i < 3; ++i) {
        const double age = std::fmod(performer.moment.tick / 150 + i / 3.0 + performer.phase(), 1.0);
        frame.particles.push_back({Particle::Shape::Snore,
                                   performer.head() + right * (0.25 + 0.5 * age) + up * (age - 0.3), 0.08 + 0.16 * age,
                                   Color{1, 1, 1, static_cast<float>(std::min(3 - 3 * age, 1.0))}, -10});
    }
}

} // namespace

void drawFigure(const Performer& performer, Vec3 leaderFeet, Frame& frame) {
    if (performer.stance.burial >= 1) {
        return;
    }
    const Entity& entity = performer.entity;
    Cutout cutout{.feet = performer.shownPosition(),
                  .flip = performer.stance.flip,
                  .groundHeight = groundBeneath(performer, frame.view),
                  .depthOffset = depthOffsetOf(performer),
                  .opacity = opacityOf(performer, leaderFeet, frame.view),
                  .room = performer.room()};
    dress(performer, cutout);

    const ShownClip shown = shownClip(performer.world, performer.index, performer.acting.act());
    if (shown.isStandIn && entity.isFigure()) {
        mime(performer, cutout);
    }
    if (cutout.sprite) {
        showClip(performer, shown, cutout);
    }
    const double squash = performer.recoil() * performer.flourish.softness.value_or(0.2);
    cutout.scale.x *= 1 + squash;
    cutout.scale.y *= (1 - squash) * (1 - performer.stance.burial);
    growAndTint(entity, cutout);
    frame.cutouts.push_back(std::move(cutout));
}

void drawModelledFigure(const Performer& performer, Vec3 leaderFeet, Frame& frame) {
    const double opacity = opacityOf(performer, leaderFeet, frame.view) * apartnessOf(performer);
    if (performer.stance.burial >= 1 || opacity <= 0) {
        return;
    }
    drawObject(performer, frame);
    PlacedLook& placed = frame.models.back();
    const EntityDefinition& definition = *performer.entity.definition;
    if (definition.as<PartyMember>() && definition.tint) {
        placed.tint = *definition.tint;
    }
    placed.tint.a *= static_cast<float>(opacity);
    // The sun's shadow falls aside, and a player aims a jump by the one that is straight below.
    if (placed.look->finish.shadow) {
        frame.shadowsAlone.push_back({.feet = performer.shownPosition(),
                                      .radius = performer.entity.body.capsule.radius,
                                      .groundHeight = groundBeneath(performer, frame.view)});
    }
}

void drawMood(const Performer& performer, Frame& frame) {
    const Entity& entity = performer.entity;
    if (performer.stance.burial > 0) {
        drawMound(performer, frame);
    }
    if (const auto* actor = entity.state.find<ActorState>(); actor != nullptr && actor->frozenTicks > 0) {
        const double width = 2 * entity.body.capsule.radius + 0.5;
        drawIce(Transform::placing(performer.stance.position, 20, {width, performer.height() + 0.15, width}), frame);
    }
    if (performer.acting.act() == Act::Dizzy) {
        drawStars(performer, frame);
    } else if (performer.acting.act() == Act::Sleep) {
        drawSnores(performer, frame);
    }
    if (entity.emote.ticksLeft > 0 && !entity.emote.text.empty()) {
        const double pop = std::min(performer.stance.emoteTicks / 9, 1.0);
        frame.badges.push_back({performer.head(), entity.emote.text, pop + 0.55 * sinCos(180 * pop).sin});
    }
}

} // namespace diorama
