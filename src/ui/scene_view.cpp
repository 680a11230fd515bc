#include "ui/scene_view.h"

#include "base/ticks.h"
#include "game/session.h"
#include "render/lens.h"
#include "ui/bubble.h"
#include "ui/canvas_view.h"

#include <fmt/core.h>

namespace diorama {
namespace {

constexpr int toastTicks = 150;
constexpr std::size_t mostToasts = 4;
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

void drawPrompt(const Page& page, Vec2 head, const std::string& control, const std::string& verb) {
    constexpr TextStyle style{22, true};
    const double controlWidth = std::max(page.fonts.measure(control, style) + 14, 30.0);
    const double width = controlWidth + page.fonts.measure(verb, style) + 30;
    const Rect card{head.x - width / 2, head.y - 48, width, 42};
    page.card(card, palette::paper, 14);
    page.overlay.emplace_back(OverlayBox{{card.x + 7, card.y + 6, controlWidth, 30}, palette::accent, 8});
    page.write(control, {card.x + 7 + controlWidth / 2, card.y + 7}, style, palette::paper, 0.5);
    page.write(verb, {card.x + controlWidth + 15, card.y + 7}, style);
}

} // namespace

void SceneView::observe(const Playthrough& playthrough) {
    const Session& session = playthrough.session();
    const TextBox* box = session.conversations.box();
    presenter_.observe(session.world,
                       box != nullptr && !box->isTyped() ? session.conversations.speakerOf(box->line) : std::nullopt);

    for (Toast& toast : toasts_) {
        ++toast.age;
    }
    for (const auto& [tick, happening] : playthrough.log()) {
        if (happening.kind == HappeningKind::Item) {
            const Item& item = session.world.game->items.at(happening.id);
            toasts_.push_back({fmt::format("+{} {}", happening.count, session.texts(item.name)), item.icon});
        } else if (happening.kind == HappeningKind::Save) {
            toasts_.push_back({session.texts(Phrase::Saved)});
        }
    }
    while (!toasts_.empty() && (toasts_.front().age > toastTicks || toasts_.size() > mostToasts)) {
        toasts_.pop_front();
    }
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

void SceneView::drawToasts(const Page& page, double between) const {
    constexpr TextStyle style{26, true};
    double y = 22;
    for (const Toast& toast : toasts_) {
        const double indent = toast.icon ? 62 : 22;
        const double width = indent + page.fonts.measure(toast.text, style) + 22;
        const double age = toast.age + between;
        const double shown = std::clamp(std::min(age, toastTicks - age) / 10, 0.0, 1.0);
        const double x = page.width - (width + 22) * shown * (2 - shown);
        page.card({x, y, width, 54});
        if (toast.icon) {
            page.icon(*toast.icon, {x + 12, y + 6, 42, 42});
        }
        page.write(toast.text, {x + indent, y + 11}, style);
        y += 64;
    }
}

Frame SceneView::frame(const Playthrough& playthrough, double between, int width, int height, Fonts& fonts,
                       const LabelOf& labelOf) {
    const Session& session = playthrough.session();
    const World& world = session.world;
    Frame frame = presenter_.frame(world, world.locks.stopsMap() || session.isAtTitle ? 1 : between);
    const Page under{frame.overlay, fonts, overlayWidth(width, height)};
    // Words can be read on a black screen, as narration between scenes.
    const Page over{frame.topOverlay, fonts, under.width};

    const Battle* battle = session.battles.current();
    const bool isOnStage = battle != nullptr && battle->ticks >= Battle::transitionTicks;
    const auto findHead = [&](std::optional<EntityIndex> entity) -> std::optional<Vec2> {
        const auto head = entity
                              ? projectToOverlay(frame.view, presenter_.headOf(world, *entity, between), width, height)
                              : std::nullopt;
        const bool isInSight = head && head->x > 0 && head->x < under.width && head->y > 0 && head->y < overlayHeight;
        return isInSight && !isOnStage && frame.blackout < 1 ? head : std::nullopt;
    };

    if (const std::optional<Vec2> head = findHead(world.prompt)) {
        drawPrompt(under, *head, labelOf(Action::Interact),
                   session.texts(verbFor(*world.entities[*world.prompt].definition)));
    }
    if (isOnStage) {
        drawBattleStage(over);
    }
    drawCanvas(isOnStage ? over : under, session.scripts.canvas);
    if (const TextBox* box = session.conversations.box()) {
        const auto findSpeaker = [&](const dialogue::Utterance& utterance) {
            return findHead(session.conversations.speakerOf(utterance));
        };
        drawTextBox(over, *box, findSpeaker, (static_cast<double>(playthrough.tick()) + between) * tickSeconds);
    }
    drawBattleCurtains(over, session.battles, between);
    drawToasts(over, between);
    if (session.menu.isOpen()) {
        drawMenu(over, session.menu, labelOf);
    }
    if (session.wishes.rebind) {
        drawQuestion(over, session.texts(Phrase::PressAKey));
    }
    for (const std::string& error : errors_) {
        frame.notice += (frame.notice.empty() ? "" : "\n") + error;
    }
    return frame;
}

} // namespace diorama
