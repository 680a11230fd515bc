#include "dev/timeline.h"

#include "base/hasher.h"
#include "game/playthrough.h"

namespace diorama {

std::uint64_t wordsOnScreen(const Playthrough& playthrough) {
    const TextBox* box = playthrough.state().conversations.box();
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

Host Timeline::host() {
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
    stretches_.push_back({std::move(origin), {}, {opened.snapshot()}});
    present_ = std::move(opened);
    noteRest();
}

void Timeline::forgetAfter(std::int64_t tick) {
    while (!stretches_.empty() && stretches_.back().origin.tick() > tick) {
        stretches_.pop_back();
    }
    if (!stretches_.empty()) {
        stretches_.back().moves.resize(tick - stretches_.back().origin.tick());
        std::erase_if(stretches_.back().snapshots, [&](const auto& snapshot) { return snapshot.state().tick > tick; });
    }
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
    keepSnapshot();
}

void Timeline::keepSnapshot() {
    std::deque<Playthrough::Snapshot>& snapshots = stretches_.back().snapshots;
    // A game whose scripts hold much gets fewer, so that together they take about as much memory.
    const auto seconds = 1 + static_cast<std::int64_t>(snapshots.back().luaBytes() / (4 * limits::megabyte));
    if (present_->tick() - snapshots.back().state().tick >= seconds * ticksPerSecond) {
        snapshots.push_back(present_->snapshot());
    }
    std::deque<Playthrough::Snapshot>& oldest = stretches_.front().snapshots;
    while (oldest.size() > 2 && oldest[2].state().tick <= earliest()) {
        oldest.erase(oldest.begin() + 1);
    }
}

Command Timeline::run(const std::string& line) {
    next_.commands.push_back(line);
    return {*present_, line};
}

std::int64_t Timeline::earliest() const {
    return std::min(std::max(furthest_ - reach, stretches_.front().origin.tick()), present_->tick());
}

std::int64_t Timeline::goTo(const Stretch& stretch, std::int64_t tick) {
    const auto later =
        std::ranges::upper_bound(stretch.snapshots, tick, {}, [](const auto& it) { return it.state().tick; });
    present_->restore(*std::prev(later));
    const std::int64_t steps = tick - present_->tick();
    const Settings settings = present_->host().settings;
    isReplaying_ = true;
    while (present_->tick() < tick) {
        const PlayedTick& move = stretch.moves[present_->tick() - stretch.origin.tick()];
        for (const std::string& line : move.commands) {
            std::ignore = Command(*present_, line);
        }
        present_->step(move.input);
    }
    isReplaying_ = false;
    // All this was dealt with when it first happened.
    std::ignore = present_->takeDiagnostics();
    present_->state().hostRequests = {};
    present_->host().settings = settings;
    return steps;
}

std::int64_t Timeline::rewind(std::int64_t tick) {
    forgetAfter(tick);
    const std::int64_t steps = goTo(stretches_.back(), tick);
    noteRest();
    return steps;
}

Timeline::Approach Timeline::approach() {
    const Stretch& stretch = stretches_.back();
    const auto resuming = [&](const std::shared_ptr<const Bookmark>& bookmark) {
        return Origin{.game = stretch.origin.game, .bookmark = bookmark, .map = bookmark->world.map};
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
        const Playthrough::Snapshot now = present_->snapshot();
        goTo(stretch, present_->tick() - std::ssize(moves) + 1);
        lastRest_ = std::make_shared<const Bookmark>(Bookmark::of(*present_));
        present_->restore(now);
    }
    return {resuming(lastRest_), std::move(moves)};
}

} // namespace diorama
