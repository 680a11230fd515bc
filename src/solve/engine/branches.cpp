#include "solve/engine/branches.h"

#include <algorithm>
#include <set>

namespace diorama::solver {
namespace {

constexpr std::size_t mostAnswersTried = 400;
/// Of the questions that are still open by then, so many are left by the shortest way.
constexpr std::size_t mostLeftOver = 12;
/// A script may ask the same thing several times running, as for the digits of a code.
constexpr std::ptrdiff_t mostRepeats = 4;

struct Question {
    std::uint64_t wording = 0;
    Story story;
    /// Is the number of the list that asks it, or 0.
    std::int64_t list = 0;
};

struct Branch {
    Playthrough::Snapshot snapshot;
    std::vector<Input> inputs;
    std::uint64_t heard = 0;
    std::vector<Answer> answers;
    std::vector<Question> questions;
};

class Brancher {
public:
    Brancher(Player& player, const Variables& variables, const Branching& branching)
        : player_(player), variables_(variables), branching_(branching) {}

    bool run() {
        goOn({}, {});
        for (std::size_t tried = 0; !open_.empty() && tried < mostAnswersTried; open_.pop_front()) {
            const Branch& branch = open_.front();
            resume(branch);
            for (const Answer& answer : player_.answers()) {
                if (branching_.firstItems && branch.answers.empty() &&
                    std::ranges::count(*branching_.firstItems, answer.text) == 0) {
                    continue;
                }
                ++tried;
                resume(branch);
                player_.give(answer);
                std::vector<Answer> answers = branch.answers;
                answers.push_back(answer);
                goOn(std::move(answers), branch.questions);
            }
        }
        for (std::size_t left = 0; left < std::min(mostLeftOver, open_.size()); ++left) {
            resume(open_[left]);
            branching_.onEnd(player_.leave(), open_[left].answers);
        }
        return open_.empty() || !hasScriptAsked_;
    }

private:
    void resume(const Branch& branch) {
        player_.game.restore(branch.snapshot);
        player_.inputs = branch.inputs;
        player_.heard = branch.heard;
    }

    [[nodiscard]] Question question() const {
        const OpenList* list = player_.state.menu.activeList();
        const std::uint64_t wording = list != nullptr
                                          ? digestOf(list->page->summary.digest, list->page->title, list->tab)
                                          : digestOf(player_.state.conversations.box()->line.text.plain);
        return {digestOf(wording, player_.answers()), branching_.story(), list != nullptr ? list->number : 0};
    }

    /// Returns whether only counts have changed, as in a shop. The player can come again for more of that.
    [[nodiscard]] bool isTrade(const Story& before, const Story& after) const {
        const std::vector<Change> changes = before.changesTo(after);
        return !changes.empty() && std::ranges::all_of(changes, [&](const Change& change) {
            return variables_.valueIn(after, change.variable).number().has_value();
        });
    }

    [[nodiscard]] bool isTimeToLeave(const std::vector<Question>& earlier, const Question& now) const {
        return std::ranges::any_of(earlier, [&](const Question& it) {
            const bool isAgain = it.wording == now.wording || (it.list != 0 && it.list == now.list);
            const bool isBackInMenu = branching_.firstItems && isAgain && &it == earlier.data();
            return isBackInMenu || ((isAgain || (it.list != 0 && now.list != 0)) && isTrade(it.story, now.story));
        });
    }

    /// A dialogue file remembers nothing but flags, so its branches merge. A script may be keeping count in a local.
    bool isKnown(const std::vector<Question>& earlier, const Question& now) {
        const auto isSame = [&](const Question& it) {
            return it.wording == now.wording && it.story.digest() == now.story.digest();
        };
        const std::deque<Conversation>& queue = player_.state.conversations.queue;
        if (now.list == 0 && queue.front().runner) {
            return std::ranges::any_of(earlier, isSame) ||
                   !merged_.insert(digestOf(queue.front().runner, now.wording, now.story.digest())).second;
        }
        hasScriptAsked_ = true;
        const auto repeats = std::ranges::count_if(earlier, isSame);
        const bool isAskedAnew =
            repeats > 0 && isSame(earlier.back()) && (now.list == 0 || earlier.back().list != now.list);
        return repeats >= (isAskedAnew ? mostRepeats : 1);
    }

    void goOn(std::vector<Answer> answers, std::vector<Question> questions) {
        if (const Player::Pause pause = player_.runOn(); pause != Player::Pause::Asked) {
            branching_.onEnd(pause, answers);
            return;
        }
        const Question now = question();
        if (isTimeToLeave(questions, now)) {
            branching_.onEnd(player_.leave(), answers);
        } else if (isKnown(questions, now)) {
            branching_.onEnd(Player::Pause::Asked, answers);
        } else {
            questions.push_back(now);
            open_.push_back(
                {player_.game.snapshot(), player_.inputs, player_.heard, std::move(answers), std::move(questions)});
        }
    }

    Player& player_;
    const Variables& variables_;
    const Branching& branching_;
    std::deque<Branch> open_;
    std::set<std::uint64_t> merged_;
    bool hasScriptAsked_ = false;
};

} // namespace

bool takeEveryAnswer(Player& player, const Variables& variables, const Branching& branching) {
    return Brancher(player, variables, branching).run();
}

} // namespace diorama::solver
