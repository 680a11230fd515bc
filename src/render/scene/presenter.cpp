#include "render/scene/presenter.h"

#include "base/angles.h"
#include "render/scene/effects.h"
#include "render/scene/emitters.h"
#include "render/scene/figures.h"
#include "render/scene/objects.h"
#include "render/scene/vision.h"
#include "world/camera/direction.h"
#include "world/presence.h"

namespace diorama {
namespace {

View mixViews(const View& from, const View& to, double share) {
    return {mix(from.eye, to.eye, share), from.heading + turnBetween(from.heading, to.heading) * share,
            mix(from.pitch, to.pitch, share), mix(from.fieldOfView, to.fieldOfView, share)};
}

/// A vehicle's one picture stands for all who sit in it.
bool isDrawn(const World& world, EntityIndex index) {
    const Entity& entity = world.entities[index];
    const bool isAboard = index >= world.firstFollower() && !world.progress.vehicle.empty();
    const auto lingers = [&] {
        return rulesOf(entity).flourish != nullptr && rulesOf(entity).flourish({entity}).lingers;
    };
    return entity.definition->visible && !isAboard &&
           (isShown(world, entity) || (entity.isAway && lingers() && isRunning(world, entity)));
}

View shaken(View view, double metres, double seconds) {
    const auto wave = [seconds](double perSecond) { return sinCos(360 * perSecond * seconds).sin; };
    view.eye += fromEyeFrame({0.7 * wave(11), wave(14), 0}, view.heading, view.pitch) * metres;
    return view;
}

void drawEntity(const Performer& performer, Vec3 leaderFeet, Frame& frame) {
    const std::size_t firstModel = frame.models.size();
    const Entity& entity = performer.entity;
    const bool hasLook = shownLook(performer.world, performer.index) != nullptr;
    if (!entity.isIce() && !hasLook && (entity.isFigure() || entity.definition->sprite)) {
        drawFigure(performer, leaderFeet, frame);
    } else if (!entity.isIce() && entity.isFigure()) {
        drawModelledFigure(performer, leaderFeet, frame);
    } else {
        drawObject(performer, frame);
    }
    drawMood(performer, frame);
    for (PlacedLook& placed : std::span(frame.models).subspan(firstModel)) {
        placed.room = performer.room();
    }
    if (const auto* lamp = performer.entity.definition->as<Lamp>()) {
        drawLamp(*lamp, Transform::placing(performer.stance.position), performer.room(), frame);
    } else if (performer.entity.definition->as<Emitter>()) {
        drawEmitter(performer, frame);
    }
}

} // namespace

void Presenter::observe(const World& world, std::optional<EntityIndex> speaker) {
    const Camera& camera = world.camera;
    stoppedTicks_ += world.locks.stopsMap() || (world.tick == 0 && world.map == map_) ? 1 : 0;
    const Snapshot seen{.tick = static_cast<double>(world.tick),
                        .view = {camera.eye, camera.viewHeading, camera.viewPitch, fieldOfViewOf(world)},
                        .cuts = camera.cuts,
                        .blackout = static_cast<double>(world.screen.shade) / fadeTicks,
                        .boomerang = world.boomerang ? std::optional(world.boomerang->position) : std::nullopt};
    if (world.map != map_ || seen.tick < now_.tick) {
        map_ = world.map;
        actings_.clear();
        now_ = seen;
    }
    before_ = std::exchange(now_, seen);
    const bool isCut = before_.cuts != now_.cuts || actings_.empty();
    if (isCut) {
        before_.view = now_.view;
    }

    // Fighters go on fidgeting while a list stops their stage.
    const bool hasAdvanced = now_.tick != before_.tick || world.locks.isStage;
    // Spawned entities come before the followers, who keep their acting.
    if (const EntityIndex former = std::exchange(firstFollower_, world.firstFollower());
        former < firstFollower_ && former <= actings_.size()) {
        actings_.insert(actings_.begin() + static_cast<std::ptrdiff_t>(former), firstFollower_ - former, {});
    }
    actings_.resize(world.entities.size());
    for (EntityIndex index = 0; index < actings_.size(); ++index) {
        actings_[index].observe(world, index, {hasAdvanced, isCut, speaker == index});
    }
    scenery().observe(world, isCut);
    mood_.observe(world, isCut || now_.blackout >= 1);
}

Frame Presenter::frame(const World& world, double between) {
    // A command between ticks may have replaced the map or changed the chain.
    if (world.map != map_ || world.entities.size() != actings_.size()) {
        observe(world);
    }
    const Moment moment = momentAt(between);
    const double seconds = (moment.tick + static_cast<double>(stoppedTicks_)) * tickSeconds;
    const Vec3 leaderFeet = actings_[world.leaderIndex].at(moment.between).position;
    Frame frame{
        .view = shaken(mixViews(before_.view, now_.view, moment.between), isCalm_ ? 0 : world.screen.shake, seconds),
        .atmosphere = mood_.shown(*map_),
        .seconds = seconds,
        .isCalm = isCalm_,
        .skyBrightness = skyBrightness(world),
        .blackout = mix(before_.blackout, now_.blackout, moment.between),
        .transition = world.screen.transition.value_or(map_->transition),
        .irisCentre = leaderFeet + up * (world.leader().body.capsule.height / 2)};
    scenery().draw(world, moment, frame);

    for (EntityIndex index = 0; index < actings_.size(); ++index) {
        if (isDrawn(world, index)) {
            drawEntity({world, index, actings_[index], moment}, leaderFeet, frame);
        }
    }
    if (showsAllVision_ || world.map->showVision) {
        for (const EntityIndex guard : world.roster->guards) {
            drawVision({world, guard, actings_[guard], moment}, frame);
        }
    }
    for (const Effect& effect : world.effects) {
        drawEffect(effect, now_.tick - moment.tick, frame);
    }
    if (now_.boomerang) {
        const Vec3 from = before_.boomerang.value_or(*now_.boomerang);
        drawBoomerang(mix(from, *now_.boomerang, moment.between), *now_.boomerang - from, moment, frame);
    }
    return frame;
}

Vec3 Presenter::headOf(const World& world, EntityIndex entity, double between) const {
    if (world.map == map_ && entity < actings_.size()) {
        return Performer(world, entity, actings_[entity], momentAt(between)).head();
    }
    Acting unseen;
    unseen.observe(world, entity, {});
    return Performer(world, entity, unseen, {}).head();
}

SceneryView& Presenter::scenery() {
    return sceneries_.get(map_, [this] { return SceneryView(*map_); });
}

Moment Presenter::momentAt(double between) const {
    between = std::clamp(between, 0.0, 1.0);
    return {between, mix(before_.tick, now_.tick, between)};
}

} // namespace diorama
