#include "ui/scene_view.h"

#include "base/languages.h"
#include "base/ticks.h"
#include "game/playthrough.h"
#include "render/lens.h"
#include "ui/bubble.h"
#include "ui/canvas_view.h"
#include "ui/menu_view.h"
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
    const Rect card{head.x - width / 2, head.y - 44 - 14 * settled + 2 * std::sin(page.seconds * 4), width, 46};
    page.card(card, palette::paper, 14);
    page.arrow({head.x, card.y + card.height + 3}, {0, 1}, 16, palette::ink);
    hint.draw(page, {card.x + 7, card.y + 9});
}

bool isListening(const World& world, const Entity& entity) {
    constexpr double earshot = 7;
    return entity.isFigure() && length(entity.position() - world.leader().position()) < earshot &&
           isShown(world, entity);
}

int aged(int age, bool isInSight) {
    return isInSight ? std::min(age + 1, settlingTicks) : 0;
}

} // namespace

void SceneView::observe(const Playthrough& playthrough) {
    const GameState& state = playthrough.state();
    const TextBox* box = state.conversations.box();
    if (!state.isAtTitle) {
        titleWorld_.reset();
    } else if (titleWorld_) {
        ++titleWorld_->tick;
    } else {
        titleWorld_ = posedForTitle(state.world);
    }
    presenter_.observe(titleWorld_ ? *titleWorld_ : state.world,
                       box != nullptr && !box->isTyped() ? speakerOf(state, box->line) : std::nullopt);

    notices_.observe(playthrough);
    menuAge_ = aged(menuAge_, state.menu.isOpen());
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
    Frame frame = presenter_.frame(world, world.locks.stopsMap() ? 1 : between);
    const double unitsWide = std::max(overlayWidth(width, height), 1.0);
    const double zoom = std::max(1.0, Page::shortSide / unitsWide);
    // Comic Neue's regular weight is too thin to read in a small window.
    const bool isOurFont = world.game->fonts.regular.empty();
    fonts.setLanguage(state.texts.language());
    Overlay drawn;
    const Page page{drawn,
                    fonts,
                    controls,
                    state.texts.catalog(),
                    unitsWide * zoom,
                    overlayHeight * zoom,
                    (static_cast<double>(playthrough.tick()) + between) * tickSeconds,
                    {.size = 28, .bold = isOurFont},
                    isWrittenRightToLeft(state.texts.language())};
    const auto settled = [between](int age) { return flicked((age + between) / settlingTicks); };

    const std::optional<Battle>& battle = state.battles.current;
    const bool isInBattleView = battle && battle->ticks >= Battle::transitionTicks;
    const auto findHead = [&](std::optional<EntityIndex> entity) -> std::optional<Vec2> {
        const auto head = entity
                              ? projectToOverlay(frame.view, presenter_.headOf(world, *entity, between), width, height)
                              : std::nullopt;
        const bool isInSight = head && head->x > 0 && head->x < unitsWide && head->y > 0 && head->y < overlayHeight;
        return isInSight && !isInBattleView && frame.blackout < 1 ? std::optional(Vec2{head->x * zoom, head->y * zoom})
                                                                  : std::nullopt;
    };

    if (const std::optional<Vec2> head = findHead(state.isAtTitle ? std::nullopt : world.prompt)) {
        drawPrompt(page, *head, {Action::Interact, state.texts(verbFor(*world.entities[*world.prompt].definition))},
                   settled(promptAge_));
    }
    frame.isCovered = isInBattleView;
    if (isInBattleView) {
        drawBattleBackdrop(page);
    }
    drawCanvas(page, state.scripts.canvas);
    // The rest lies over the blackout, so that words can be read on a black screen, as narration between scenes.
    page.handOver(isInBattleView ? frame.topOverlay : frame.overlay);

    if (const TextBox* box = state.conversations.box()) {
        std::vector<Vec2> listeners;
        for (EntityIndex index = 0; index < world.entities.size(); ++index) {
            if (const std::optional<Vec2> head =
                    isListening(world, world.entities[index]) ? findHead(index) : std::nullopt) {
                listeners.push_back(*head);
            }
        }
        const auto findSpeaker = [&](const dialogue::Utterance& utterance) {
            return findHead(speakerOf(state, utterance));
        };
        drawTextBox(page, *box, findSpeaker, listeners);
    }
    drawBattleCurtains(page, state.battles, between);
    if (state.menu.isOpen()) {
        drawMenu(page, state, playthrough.menuPage(), settled(menuAge_));
    }
    notices_.draw(page, playthrough, between);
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
