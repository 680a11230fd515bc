#include "dev/timeline.h"

#include "base/hasher.h"
#include "game/session.h"

namespace diorama {
namespace {

/// Each rewind uses one up, and its replacement has to catch up from the origin.
constexpr std::size_t spareCount = 3;

} // namespace

std::uint64_t wordsOnScreen(const Playthrough& playthrough) {
    const TextBox* box = playthrough.session().conversations.box();
    if (box == nullptr) {
        return 0;
    }
    Hasher hasher;
    hasher.add(box->line.speaker);
    hasher.add(box->line.text.plain);
    for (const dialogue::Response& response : box->line.responses) {
        hasher.add(response.text.plain);
    }
    return hasher.digest() | 1U;
}

HostHooks Timeline::hooks() {
    return {.print = [this](std::string_view line) {
        if (!isReplaying_) {
            print_(line);
        }
    }};
}

void Timeline::begin(Origin origin, Playthrough opened) {
    const std::int64_t tick = origin.tick();
    while (!stretches_.empty() && stretches_.back().origin.tick() >= tick) {
        stretches_.pop_back();
    }
    forgetAfter(tick);
    // The origin may lie far back, as when a dialogue was left open for long.
    furthest_ = stretches_.empty() ? tick : std::min(furthest_, tick + reach);
    stretches_.push_back({std::move(origin), {}, ++stretchCount_});
    present_ = std::move(opened);
    noteRest();
}

void Timeline::forgetAfter(std::int64_t tick) {
    while (!stretches_.empty() && stretches_.back().origin.tick() > tick) {
        stretches_.pop_back();
    }
    if (!stretches_.empty()) {
        stretches_.back().moves.resize(tick - stretches_.back().origin.tick());
    }
    std::erase_if(spares_, [&](const Spare& spare) { return spare.playthrough.tick() > tick; });
    lastRest_.reset();
}

void Timeline::noteRest() {
    next_ = {.wasAtRest = isAtRest(*present_)};
    if (next_.wasAtRest) {
        lastRest_ = std::make_shared<const Bookmark>(Bookmark::of(*present_));
    }
}

void Timeline::step(const Input& input) {
    next_.input = input;
    next_.words = wordsOnScreen(*present_);
    stretches_.back().moves.push_back(std::move(next_));
    present_->step(input);
    noteRest();
    furthest_ = std::max(furthest_, present_->tick());
    while (stretches_.size() > 1 && stretches_[1].origin.tick() <= earliest()) {
        stretches_.pop_front();
    }
}

Command Timeline::run(const std::string& line) {
    next_.commands.push_back(line);
    return {*present_, line};
}

std::int64_t Timeline::earliest() const {
    return std::min(std::max(furthest_ - reach, stretches_.front().origin.tick()), present_->tick());
}

Timeline::Stretch& Timeline::stretchAt(std::int64_t tick) {
    return *std::find_if(stretches_.rbegin(), stretches_.rend(),
                         [tick](const Stretch& stretch) { return stretch.origin.tick() <= tick; });
}

Playthrough Timeline::reopen(Stretch& stretch) {
    isReplaying_ = true;
    Diagnostics heardBefore;
    std::optional<Playthrough> opened = stretch.origin.open(hooks(), nullptr, heardBefore);
    isReplaying_ = false;
    if (!opened) {
        throw CopyLost("the temporary copy of the game has been changed: " + heardBefore.text());
    }
    return std::move(*opened);
}

void Timeline::replayStep(Playthrough& playthrough, const Stretch& stretch) {
    const PlayedTick& move = stretch.moves[playthrough.tick() - stretch.origin.tick()];
    isReplaying_ = true;
    for (const std::string& line : move.commands) {
        std::ignore = Command(playthrough, line);
    }
    playthrough.step(move.input);
    isReplaying_ = false;
    std::ignore = playthrough.takeDiagnostics();
    playthrough.session().wishes = {};
    ++stepsReplayed_;
}

Playthrough Timeline::replayTo(std::int64_t tick) {
    Stretch& stretch = stretchAt(tick);
    const auto head = [&](const Spare& spare) {
        return spare.stretch == stretch.number && spare.playthrough.tick() <= tick ? spare.playthrough.tick() : -1;
    };
    const auto nearest = std::ranges::max_element(spares_, {}, head);
    const bool hasSpare = nearest != spares_.end() && head(*nearest) >= 0;
    Playthrough playthrough = hasSpare ? std::move(nearest->playthrough) : reopen(stretch);
    if (hasSpare) {
        spares_.erase(nearest);
    }
    while (playthrough.tick() < tick) {
        replayStep(playthrough, stretch);
    }
    return playthrough;
}

std::int64_t Timeline::rewind(std::int64_t tick) {
    stepsReplayed_ = 0;
    present_ = replayTo(tick);
    forgetAfter(tick);
    noteRest();
    return stepsReplayed_;
}

bool Timeline::prepare(int mostSteps) {
    const std::int64_t goal = earliest();
    Stretch& stretch = stretchAt(goal);
    std::erase_if(spares_, [&](const Spare& spare) { return spare.stretch != stretch.number; });
    // Near its origin, a stretch is as quickly replayed from there.
    if (goal - stretch.origin.tick() < reach / 4) {
        return false;
    }
    for (auto& [playthrough, number] : spares_) {
        for (; playthrough.tick() < goal; --mostSteps) {
            if (mostSteps == 0 || playthrough.isWaitingForMap()) {
                return true;
            }
            replayStep(playthrough, stretch);
        }
    }
    if (spares_.size() == spareCount) {
        return false;
    }
    spares_.push_back({reopen(stretch), stretch.number});
    return true;
}

Timeline::Approach Timeline::approach() {
    const Stretch& stretch = stretches_.back();
    const auto resuming = [&](const std::shared_ptr<const Bookmark>& bookmark) {
        return Origin{.game = stretch.origin.game,
                      .bookmark = bookmark,
                      .formerStateKeys = stretch.origin.firstStateKeys,
                      .map = bookmark->world.map};
    };
    if (isAtRest(*present_)) {
        return {resuming(std::make_shared<const Bookmark>(Bookmark::of(*present_))), {PlayedTick{}}};
    }
    std::vector<PlayedTick> moves{next_};
    for (auto move = stretch.moves.rbegin(); move != stretch.moves.rend() && !moves.back().wasAtRest; ++move) {
        moves.push_back(*move);
    }
    std::ranges::reverse(moves);
    moves.back().words = wordsOnScreen(*present_);
    if (!moves.front().wasAtRest) {
        return {stretch.origin, std::move(moves)};
    }
    if (!lastRest_) {
        lastRest_ = std::make_shared<const Bookmark>(Bookmark::of(replayTo(present_->tick() - std::ssize(moves) + 1)));
    }
    return {resuming(lastRest_), std::move(moves)};
}

} // namespace diorama
