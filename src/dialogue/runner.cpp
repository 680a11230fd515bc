#include "dialogue/runner.h"

#include "base/limits.h"
#include "dialogue/runner/composer.h"
#include "dialogue/runner/scope.h"
#include "dialogue/runner/voice.h"

#include <fmt/core.h>

#include <algorithm>

namespace diorama::dialogue {
namespace {

constexpr int mostQuietSteps = 1'000'000;
/// Long code and large values count as more steps, so that any endless loop is stopped about as soon.
constexpr std::size_t sourceBytesPerStep = 8;
constexpr std::size_t valueBytesPerStep = 128;

std::expected<std::optional<Command>, Diagnostic> performIn(Scope& scope, const Mutation& mutation) {
    auto call = mutation.expression.execute(scope);
    if (!call) {
        return std::unexpected(call.error());
    }
    if (!*call) {
        return std::nullopt;
    }
    (*call)->name = scope.functionName((*call)->name);
    return Command{std::move(**call), mutation.waits};
}

} // namespace

/// Runs instructions until one of them yields. The first thing yielded, or the first error, is the step.
class Runner::Machine {
public:
    Machine(Runner& runner, Environment& environment, Diagnostics& warnings)
        : runner_(runner), program_(*runner.program_), state_(runner.state_),
          scope_(environment, program_.usings, state_.locals), warnings_(warnings) {}

    Step run() {
        while (!step_ && state_.address) {
            current_ = *state_.address;
            state_.address = current_ + 1;
            state_.quietSteps += costOf(current_);
            if (state_.quietSteps > mostQuietSteps) {
                fail(fmt::format("this seems to loop for ever: {} steps have shown no line", mostQuietSteps));
            } else {
                std::visit([this](const auto& action) { obey(action); }, program_.instructions[current_].action);
            }
        }
        if (step_ && std::holds_alternative<Diagnostic>(*step_)) {
            state_ = {};
        }
        return step_ ? std::move(*step_) : End();
    }

private:
    int costOf(Address address) {
        const std::size_t cost =
            1 + program_.sourceBytes[address] / sourceBytesPerStep + scope_.takeBytesRead() / valueBytesPerStep;
        // No one step is enough, however large.
        return static_cast<int>(std::min<std::size_t>(cost, mostQuietSteps / 10));
    }

    void yield(Step step) {
        if (!step_) {
            step_ = std::move(step);
        }
    }

    void fail(std::string message) {
        yield(Diagnostic{Severity::Error, program_.instructions[current_].where, std::move(message)});
    }

    template <class T>
    T take(std::expected<T, Diagnostic> result) {
        if (!result) {
            yield(result.error());
            return {};
        }
        return std::move(*result);
    }

    Value evaluate(const Expression& expression) { return step_ ? Value() : take(expression.evaluate(scope_)); }
    bool allows(const std::optional<Expression>& condition) { return !condition || isTruthy(evaluate(*condition)); }

    Utterance voice(const Speech& speech) {
        return step_ ? Utterance() : take(utter(speech, runner_.translator_, scope_, warnings_));
    }

    void show(Line line) {
        state_.quietSteps = 0;
        yield(std::move(line));
    }

    /// Leaves the conversation at the offer, or past it if no response is allowed.
    std::vector<Response> responsesAt(Address address) {
        const auto& offer = std::get<Offer>(program_.instructions[address].action);
        std::vector<Response> responses;
        state_.offered.clear();
        for (const Offer::Option& option : offer.options) {
            const bool allowed = allows(option.condition);
            // A condition may be what guards the values in the text, so a fault there is no fault.
            Utterance text = allowed
                                 ? voice(option.speech)
                                 : utter(option.speech, runner_.translator_, scope_, warnings_).value_or(Utterance());
            responses.push_back({std::move(text), allowed});
            state_.offered.push_back(allowed ? std::optional(option.target) : std::nullopt);
        }
        const bool anyAllowed = std::ranges::any_of(responses, &Response::allowed);
        state_.address = anyAllowed ? address : offer.otherwise;
        return anyAllowed ? responses : std::vector<Response>();
    }

    /// The responses that come next with nothing but plain jumps between.
    [[nodiscard]] std::optional<Address> offerAhead() const {
        Address address = current_ + 1;
        for (int jumps = 0; jumps < 2 * limits::nesting; ++jumps) {
            const auto& action = program_.instructions[address].action;
            const auto* jump = std::get_if<GoTo>(&action);
            if (jump == nullptr) {
                return std::holds_alternative<Offer>(action) ? std::optional(address) : std::nullopt;
            }
            address = jump->target;
        }
        return std::nullopt;
    }

    void obey(const Say& say) {
        Line line{voice(say.speeches.front())};
        for (const Speech& speech : std::span(say.speeches).subspan(1)) {
            line.simultaneous.push_back(voice(speech));
        }
        if (const std::optional<Address> offer = offerAhead()) {
            line.responses = responsesAt(*offer);
        }
        show(std::move(line));
    }

    void obey(const Offer& /*offer*/) {
        Line line;
        line.where = program_.instructions[current_].where;
        line.responses = responsesAt(current_);
        if (!line.responses.empty()) {
            show(std::move(line));
        }
    }

    void obey(const Draw& draw) {
        std::vector<const Draw::Lot*> lots;
        double total = 0;
        for (const Draw::Lot& lot : draw.lots) {
            if (lot.weight > 0 && allows(lot.condition)) {
                lots.push_back(&lot);
                total += lot.weight;
            }
        }
        state_.address = draw.otherwise;
        double left = scope_.random().unit() * total;
        for (const Draw::Lot* lot : lots) {
            state_.address = lot->target;
            left -= lot->weight;
            if (left < 0) {
                break;
            }
        }
    }

    void obey(const Match& match) {
        const Value subject = evaluate(match.subject);
        state_.address = match.otherwise;
        for (const Match::Case& option : match.cases) {
            const Outcome fits = operate(option.comparison, subject, evaluate(option.value));
            if (!fits) {
                yield(Diagnostic{Severity::Error, option.value.where(), fits.error()});
            } else if (isTruthy(*fits)) {
                state_.address = option.target;
                return;
            }
        }
    }

    void obey(const Test& test) {
        if (!isTruthy(evaluate(test.condition))) {
            state_.address = test.otherwise;
        }
    }

    void obey(const GoTo& jump) { state_.address = jump.target; }

    void obey(const Jump& jump) {
        const std::string title = take(compose(jump.title.markup, scope_)).plain;
        if (jump.returns) {
            state_.returns.push_back(current_ + 1);
        }
        if (std::ssize(state_.returns) > limits::nesting) {
            fail(fmt::format("\"=><\" is nested deeper than the limit of {}", limits::nesting));
        } else if (title == endAllTitle || (title == endTitle && state_.returns.empty())) {
            state_.address.reset();
        } else if (title == endTitle) {
            state_.address = state_.returns.back();
            state_.returns.pop_back();
        } else if (const auto address = findTitle(program_, jump.file, title)) {
            state_.address = *address;
        } else if (title.contains("null") && scope_.forgivesNull()) {
            warnings_.warning(program_.instructions[current_].where,
                              "the title to jump to is made from a null; stopping");
            state_.address.reset();
        } else {
            fail(address.error());
        }
    }

    void obey(const Mutation& mutation) {
        if (std::optional<Command> command = take(performIn(scope_, mutation))) {
            yield(std::move(*command));
        }
    }

    Runner& runner_;
    const Program& program_;
    State& state_;
    Scope scope_;
    Diagnostics& warnings_;
    Address current_ = 0;
    std::optional<Step> step_;
};

Runner::Runner(std::shared_ptr<const Program> program, Translator translator, std::size_t address)
    : program_(std::move(program)), translator_(std::move(translator)), state_{address} {}

std::expected<Runner, std::string> Runner::start(const Script& script, std::string_view title, Translator translator) {
    const auto address = findTitle(*script.program_, 0, title.empty() ? "start" : title);
    if (!address && !title.empty()) {
        return std::unexpected(address.error());
    }
    return Runner(script.program_, std::move(translator), address.value_or(0));
}

Step Runner::next(Environment& environment, Diagnostics& warnings) {
    return Machine(*this, environment, warnings).run();
}

bool Runner::choose(std::size_t response) {
    if (response >= state_.offered.size() || !state_.offered[response]) {
        return false;
    }
    state_.address = state_.offered[response];
    state_.offered.clear();
    return true;
}

std::expected<std::optional<Command>, Diagnostic> Runner::perform(const Mutation& mutation, Environment& environment) {
    Scope scope(environment, program_->usings, state_.locals);
    return performIn(scope, mutation);
}

} // namespace diorama::dialogue
