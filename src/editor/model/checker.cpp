#include "editor/model/checker.h"

#include "base/text.h"
#include "solve/solve.h"
#include "world/types/entity_types.h"

#include <algorithm>
#include <thread>

namespace diorama::editor {
namespace {

struct CheckCancelled {};

CheckReport reportOf(const Solution& solution) {
    const bool isFaulty = solution.verdict == Verdict::Softlock || solution.verdict == Verdict::Unfinishable;
    CheckReport report{{{.severity = isFaulty ? Severity::Error : Severity::Warning,
                         .code = std::string(nameOf(solution.verdict)),
                         .message = solution.message,
                         .replay = solution.replay}}};
    for (const auto& [step, message, replay] : solution.softlocks) {
        report.findings.push_back({Severity::Error, "no-way-back", step.where, message, replay, {}, step.id, step.map});
    }
    for (const auto& [map, id, where] : solution.missed) {
        report.findings.push_back(
            {Severity::Warning, "missed", where, "No play uses " + inQuotes(id) + '.', "", {}, id, map});
    }
    for (const std::string& assumption : solution.assumed) {
        report.findings.push_back({Severity::Warning, "assumed", {}, assumption});
    }
    return report;
}

CheckReport reportOf(const Diagnostics& faults) {
    CheckReport report;
    for (const Diagnostic& fault : faults.all()) {
        report.findings.push_back({fault.severity, "solve", fault.where, fault.message});
    }
    return report;
}

} // namespace

void Checker::launch(std::function<CheckReport(int threads)> work) {
    isCancelled_ = false;
    progress_ = 0;
    task_.clear();
    // One core is left for the window.
    const int threads = std::clamp(static_cast<int>(std::thread::hardware_concurrency()) - 1, 1, 8);
    result_ = std::async(std::launch::async, [this, work = std::move(work), threads]() -> std::optional<CheckReport> {
        try {
            CheckReport report = work(threads);
            return isCancelled_ ? std::nullopt : std::optional(std::move(report));
        } catch (const CheckCancelled&) {
            return std::nullopt;
        } catch (const std::exception& failure) {
            // Running out of memory here must not cost the unsaved work.
            return CheckReport{{{Severity::Error, "check", {}, std::string("the check failed: ") + failure.what()}}};
        }
    });
}

void Checker::start(GameFolder folder, std::optional<std::string> map) {
    launch([this, folder = std::move(folder), map = std::move(map)](int threads) {
        CheckOptions options{.map = map, .threads = threads, .recordsWarnings = true};
        options.onProgress = [this](const std::string& /*map*/, double share) {
            progress_ = share;
            // The search calls this between its waves, when it has no other thread running.
            if (isCancelled_) {
                throw CheckCancelled{};
            }
        };
        return checkGame(folder, options);
    });
}

void Checker::solve(GameFolder folder) {
    launch([this, folder = std::move(folder)](int threads) {
        SolveOptions options{.threads = threads};
        options.onProgress = [this](std::string_view task, double share) {
            const std::scoped_lock lock(taskMutex_);
            task_ = task;
            progress_ = share;
            return !isCancelled_;
        };
        Diagnostics faults;
        const std::shared_ptr<const GameDefinition> game = loadGame(folder, faults);
        const std::optional<Solution> solution = game ? solveGame(game, options, faults) : std::nullopt;
        return solution ? reportOf(*solution) : reportOf(faults);
    });
}

std::string Checker::task() const {
    const std::scoped_lock lock(taskMutex_);
    return task_;
}

std::optional<CheckReport> Checker::takeReport() {
    if (!isRunning() || result_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
        return std::nullopt;
    }
    return result_.get();
}

} // namespace diorama::editor
