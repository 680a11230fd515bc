#include "dev/retake.h"

#include "game/playthrough.h"

namespace diorama {
namespace {

/// How long to wait for a text box that used to come sooner.
constexpr int mostTicksLate = 30 * ticksPerSecond;
/// A box or a menu may have been open for an hour while the author wrote.
constexpr int mostTicksIdle = 5 * ticksPerSecond;

bool waitsForPlayer(const Playthrough& playthrough) {
    const GameState& state = playthrough.state();
    const TextBox* box = state.conversations.box();
    return state.menu.activeList() != nullptr || (box != nullptr && box->isTyped());
}

class Retake {
public:
    Retake(Timeline& timeline, const std::function<void()>& afterStep) : timeline_(timeline), afterStep_(afterStep) {}

    void play(std::span<const PlayedTick> moves) {
        for (const PlayedTick& move : moves) {
            for (const std::string& line : move.commands) {
                timeline_.run(line);
            }
            if (move.words != 0) {
                awaitBox();
            }
            const bool isLast = &move == &moves.back();
            if (words() != 0 && words() != move.words && (move.words != 0 || isLast || isEdited(moves))) {
                showWholeBox();
                return;
            }
            // A box that comes sooner than it did waits for the moves that were made in it.
            if (isLast || words() != move.words || isIdle(move)) {
                continue;
            }
            step(move.input);
            if (isAtRest(timeline_.present())) {
                return;
            }
        }
    }

private:
    [[nodiscard]] std::uint64_t words() const { return wordsOnScreen(timeline_.present()); }

    [[nodiscard]] bool isEdited(std::span<const PlayedTick> moves) {
        return std::exchange(known_, words()) != words() && std::ranges::count(moves, words(), &PlayedTick::words) == 0;
    }

    bool isIdle(const PlayedTick& move) {
        idleTicks_ = move.input == Input{} && waitsForPlayer(timeline_.present()) ? idleTicks_ + 1 : 0;
        return idleTicks_ > mostTicksIdle;
    }

    void step(const Input& input) {
        timeline_.step(input);
        afterStep_();
    }

    void awaitBox() {
        for (; ticksLate_ < mostTicksLate && words() == 0 && !isAtRest(timeline_.present()); ++ticksLate_) {
            step({});
        }
    }

    void showWholeBox() {
        const std::uint64_t shown = words();
        step({});
        if (words() == shown && !waitsForPlayer(timeline_.present())) {
            Input press;
            press.held.add(Action::Interact);
            step(press);
            step({});
        }
    }

    Timeline& timeline_;
    const std::function<void()>& afterStep_;
    std::uint64_t known_ = 0;
    int idleTicks_ = 0;
    int ticksLate_ = 0;
};

} // namespace

void retake(Timeline& timeline, std::span<const PlayedTick> moves, const std::function<void()>& afterStep) {
    Retake(timeline, afterStep).play(moves);
}

} // namespace diorama
