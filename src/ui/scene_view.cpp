#include "ui/scene_view.h"

#include "base/ticks.h"
#include "game/playthrough.h"
#include "render/lens.h"
#include "ui/canvas_view.h"
#include "ui/text_box_view.h"
#include "ui/theatre.h"
#include "ui/title_pose.h"
#include "world/presence.h"

namespace diorama {
namespace {

constexpr int settlingTicks = 10;
constexpr int errorTicks = 10 * ticksPerSecond;
constexpr std::size_t mostErrors = 4;

Phrase verbFor(const EntityDefinition& entity) {
    const std::string& kind = entity.interact.kind;
    if (kind.empty()) {
        return Phrase::Open;
    }
    const ById<Phrase> verbs{{"item", Phrase::Take}, {"save", Phrase::Save}, {"battle", Phrase::Fight}};
    if (const auto verb = verbs.find(kind); verb != verbs.end()) {
        return verb->second;
    }
    return entity.as<Actor>() != nullptr ? Phrase::Talk : Phrase::Use;
}

void drawPrompt(const Page& page, Vec2 head, const KeyHint& hint, double settled) {
    const double width = hint.width(page) + 22;
    const double outset = page.outset();
    const double rise = page.panel ? outset + 4 : 0;
    const Rect card{std::max(std::min(head.x - width / 2, page.width - width - outset), outset),
                    std::max(head.y - 44 - rise - 14 * settled + 2 * page.bob(4), outset), width, 46};
    page.card(card, 14);
    page.arrow({head.x, card.y + card.height + rise + 3}, {0, 1}, 16,
               page.panel ? page.palette.accent : page.palette.ink);
    hint.draw(page, {card.x + (page.panel ? 10 : 7), card.y + 9});
}

/// Gives what the renderer draws by itself the look of the rest.
void dress(Frame& frame, const Page& page) {
    frame.curtain = page.theme.curtainColor.value_or(frame.curtain);
    for (Badge& badge : frame.badges) {
        badge.scale *= page.zoom;
        if (page.panel || page.theme.textColor) {
            badge.paper = page.palette.paper;
            badge.ink = page.palette.ink;
            badge.alarm = page.palette.legible(page.palette.accent, 3);
        }
    }
}

/// Finds where things on the map show on a page. None is found off the screen, or while the map cannot be seen.
struct MapFinder {
    const World& world;
    const Presenter& presenter;
    const Frame& frame;
    const Page& page;
    Page::Screen screen;
    double between = 0;

    [[nodiscard]] std::optional<Vec2> point(Vec3 where) const {
        const auto seen = projectToOverlay(frame.view, where, screen.pixelsWide, screen.pixelsHigh);
        if (!seen || frame.isCovered || frame.blackout >= 1) {
            return std::nullopt;
        }
        const Vec2 at{seen->x * page.height / overlayHeight, seen->y * page.height / overlayHeight};
        return at.x > 0 && at.x < page.width && at.y > 0 && at.y < page.height ? std::optional(at) : std::nullopt;
    }

    [[nodiscard]] std::optional<Vec2> head(std::optional<EntityIndex> entity) const {
        return entity ? point(presenter.headOf(world, *entity, between)) : std::nullopt;
    }
};

bool isListening(const World& world, const Entity& entity) {
    constexpr double earshot = 7;
    return entity.isFigure() && length(entity.position() - world.leader().position()) < earshot &&
           isShown(world, entity);
}

/// Draws the open text box where its speakers are. A click anywhere moves it on, unless it offers choices.
void drawDialogue(const Page& page, const GameState& state, const MapFinder& finder) {
    std::vector<Vec2> listeners;
    for (const Entity& entity : finder.world.entities) {
        if (const auto head =
                isListening(finder.world, entity) ? finder.head(finder.world.indexOf(entity)) : std::nullopt) {
            listeners.push_back(*head);
        }
    }
    const auto findSpeaker = [&](const dialogue::Utterance& utterance) {
        return finder.head(speakerOf(state, utterance));
    };
    const std::vector<DrawnChoice> choices = drawTextBox(page, state, findSpeaker, listeners);
    if (state.menu.activeList() != nullptr) {
        return;
    }
    page.offer(page.whole(), {}, choices.empty() ? std::optional(Action::Interact) : std::nullopt);
    for (const DrawnChoice& choice : choices) {
        page.offer(choice.row, {.item = static_cast<int>(choice.index) + 1}, Action::Interact);
    }
}

FindOnMap groupPlacer(const GameState& state, const MapFinder& finder) {
    return [&](const Canvas::Group::Base& base) {
        if (const auto* point = std::get_if<Vec3>(&base)) {
            return finder.point(*point);
        }
        // One that has just been removed is still found, so that a number can rise from where it fell.
        const std::optional<EntityIndex> index = state.scripts.visit.indexOf(finder.world, std::get<EntityName>(base));
        const bool isHidden =
            index && finder.world.entities[*index].isPresent() && !isShown(finder.world, finder.world.entities[*index]);
        return finder.head(isHidden ? std::nullopt : index);
    };
}

/// Covers all that has been drawn so far with the battle's transition.
void closeForBattle(const Page& page, double closure, Frame& frame) {
    const Transition transition = battleTransitionOf(page.theme);
    if (closure > 0 && transition == Transition::Curtain) {
        drawBattleCurtains(page, closure);
    } else if (closure > 0) {
        page.handOver(frame.topOverlay);
        std::ranges::move(std::exchange(frame.topOverlay, {}), std::back_inserter(frame.overlay));
        frame.blackout = std::max(closure, frame.isCovered ? 0 : frame.blackout);
        frame.transition = transition;
        frame.irisCentre = frame.isCovered ? std::nullopt : frame.irisCentre;
    }
}

int aged(int age, bool isInSight) {
    return isInSight ? std::min(age + 1, settlingTicks) : 0;
}

} // namespace

void SceneView::observe(const Playthrough& playthrough) {
    const GameState& state = playthrough.state();
    if (state.isAtTitle) {
        const std::int64_t tick = titleWorld_ ? titleWorld_->tick + 1 : 0;
        titleWorld_ = posedForTitle(state.world);
        titleWorld_->tick = tick;
    } else if (std::exchange(titleWorld_, std::nullopt)) {
        announceArrival();
    }
    presenter_.observe(titleWorld_ ? *titleWorld_ : state.world, talkerOf(state));

    notices_.observe(playthrough);
    lists_.observe(state.menu);
    promptAge_ = aged(promptAge_, state.world.prompt.has_value());
    errorTicksLeft_ = std::max(0, errorTicksLeft_ - 1);
    if (errorTicksLeft_ == 0) {
        errors_.clear();
    }
}

void SceneView::showError(const Diagnostic& error) {
    if (errors_.size() < mostErrors) {
        errors_.push_back(toString(error));
        errorTicksLeft_ = errorTicks;
    }
}

Frame SceneView::frame(const Playthrough& playthrough, double between, int width, int height, Fonts& fonts,
                       const ControlsInUse& controls) {
    const GameState& state = playthrough.state();
    const World& world = titleWorld_ ? *titleWorld_ : state.world;
    const Settings& settings = playthrough.host().settings;
    presenter_.keepCalm(settings.calmEffects);
    const double moved = world.locks.stopsMap() ? 1 : between;
    Frame frame = presenter_.frame(world, moved);
    frame.isCovered =
        state.battles.current && state.battles.current->ticks >= Battle::transitionTicks && !world.locks.isStage;
    Overlay drawn;
    const Page::Screen screen{width, height, (static_cast<double>(playthrough.tick()) + between) * tickSeconds};
    Page page(drawn, fonts, controls, *world.game, state.texts, settings, screen);
    hotspots_.clear();
    page.hotspots = &hotspots_;
    const MapFinder finder{world, presenter_, frame, page, screen, moved};
    const FindOnMap placeGroup = groupPlacer(state, finder);
    const auto settled = [between](int age) { return flicked((age + between) / settlingTicks); };
    dress(frame, page);

    if (const auto head = finder.head(state.isAtTitle || !page.theme.prompts ? std::nullopt : world.prompt)) {
        drawPrompt(page, *head, {Action::Interact, state.texts(verbFor(*world.entities[*world.prompt].definition))},
                   settled(promptAge_));
    }
    if (frame.isCovered) {
        drawBattleBackdrop(page);
    }
    std::vector<Rect> taken = drawFadingGroups(page, state.scripts.canvas, placeGroup);
    // The rest lies over the blackout, so that words can be read on a black screen, as narration between scenes.
    page.handOver(frame.isCovered ? frame.topOverlay : frame.overlay);

    std::ranges::copy(drawCanvas(page, state.scripts.canvas, placeGroup), std::back_inserter(taken));
    if (state.isAtTitle) {
        drawProscenium(page);
    }
    // With large text there is no room for both, so notices lie under what the player is reading.
    const bool isCrowded = page.zoom > 1.25;
    if (isCrowded) {
        notices_.draw(page, playthrough, between, taken);
    }
    // Of the lists and the text box, whichever takes the input lies on top.
    const bool isListOnTop = state.menu.activeList() != nullptr;
    if (state.menu.isOpen() || !state.conversations.queue.empty()) {
        // A screen or a conversation that shows nothing may be waiting for a press.
        page.offer(page.whole(), {}, isListOnTop ? std::nullopt : std::optional(Action::Interact));
    }
    if (!isListOnTop) {
        lists_.draw(page, playthrough, between);
    }
    if (state.conversations.box() != nullptr) {
        drawDialogue(page, state, finder);
    }
    if (isListOnTop) {
        lists_.draw(page, playthrough, between);
    }
    closeForBattle(page, closureOf(state, between), frame);
    if (!isCrowded) {
        notices_.draw(page, playthrough, between, taken);
    }
    if (state.hostRequests.rebind) {
        drawQuestion(page, state.texts(Phrase::PressAKey));
    }
    page.handOver(frame.topOverlay);
    for (const std::string& error : errors_) {
        frame.notice += (frame.notice.empty() ? "" : "\n") + error;
    }
    return frame;
}

} // namespace diorama
