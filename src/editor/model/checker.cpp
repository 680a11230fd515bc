#include "editor/model/checker.h"

#include <thread>

namespace diorama::editor {

void Checker::start(GameFolder folder, std::optional<std::string> map) {
    struct Cancelled {};
    isCancelled_ = false;
    progress_ = 0;
    CheckOptions options{.map = std::move(map), .recordsWarnings = true};
    // One core is left for the window.
    options.threads = std::clamp(static_cast<int>(std::thread::hardware_concurrency()) - 1, 1, 8);
    options.onProgress = [this](const std::string& /*map*/, double share) {
        progress_ = share;
        // The search calls this between its waves, when it has no other thread running.
        if (isCancelled_) {
            throw Cancelled{};
        }
    };
    result_ = std::async(std::launch::async, [folder = std::move(folder), options]() -> std::optional<CheckReport> {
        try {
            return checkGame(folder, options);
        } catch (const Cancelled&) {
            return std::nullopt;
        } catch (const std::exception& failure) {
            // Running out of memory here must not cost the unsaved work.
            return CheckReport{{{Severity::Error, "check", {}, std::string("the check failed: ") + failure.what()}}};
        }
    });
}

std::optional<CheckReport> Checker::takeReport() {
    if (!isRunning() || result_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
        return std::nullopt;
    }
    return result_.get();
}

} // namespace diorama::editor
