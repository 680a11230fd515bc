#include "check/playtest/kept_snapshots.h"

namespace diorama::playtest {
namespace {

constexpr std::size_t mostSnapshotBytes = 1024 * limits::megabyte;

/// Counts the parts that can grow large.
std::size_t bytesOf(const Tester::Snapshot& snapshot) {
    return snapshot.trial.game.luaBytes() + snapshot.trial.game.state().world.entities.size() * sizeof(Entity) +
           snapshot.trial.inputs.size() * sizeof(Input) + snapshot.log.size() * sizeof(LogEntry);
}

std::int64_t numberIn(const lua::Ref& value) {
    return static_cast<std::int64_t>(value.toValue().value().number().value_or(0));
}

} // namespace

std::optional<lua::Ref> KeptSnapshots::keep(Tester::Snapshot snapshot) {
    if (bytes_ > dropAt_) {
        dropUnheld();
        if (bytes_ > mostSnapshotBytes) {
            return std::nullopt;
        }
    }
    bytes_ += bytesOf(snapshot);
    snapshots_.emplace(++count_, std::move(snapshot));
    lua::Ref token = machine_.newTable();
    numbers_.set(token, count_);
    return token;
}

const Tester::Snapshot* KeptSnapshots::find(const lua::Ref& token) const {
    const auto found = snapshots_.find(numberIn(numbers_.get(token)));
    return found != snapshots_.end() ? &found->second : nullptr;
}

void KeptSnapshots::dropUnheld() {
    machine_.collectGarbage();
    std::map<std::int64_t, Tester::Snapshot> held;
    bytes_ = 0;
    for (const lua::Ref& token : numbers_.keys()) {
        bytes_ += bytesOf(held.insert(snapshots_.extract(numberIn(numbers_.get(token)))).position->second);
    }
    snapshots_ = std::move(held);
    dropAt_ = bytes_ + mostSnapshotBytes / 16;
}

} // namespace diorama::playtest
