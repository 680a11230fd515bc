#pragma once

#include "player/messages.h"

#include <nlohmann/json.hpp>

#include <filesystem>
#include <string>
#include <string_view>

/// The files that commands leave behind.
namespace diorama {

/// For a file whose name the user did not choose. The folder may have come with a stranger's game, so a link or a pipe
/// of that name is removed. Makes the folder.
[[nodiscard]] std::filesystem::path safePathIn(const std::filesystem::path& folder, const std::string& name);

/// For a folder that the user did not name. False if it reported that it is a link; `option` is how to name another.
[[nodiscard]] bool requireNoLink(const std::filesystem::path& folder, std::string_view option, Messages& messages);

/// Bytes that are not UTF-8, which a script can put anywhere, are replaced.
[[nodiscard]] inline std::string jsonLine(const nlohmann::ordered_json& json) {
    return json.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace) + '\n';
}

/// Shows how far a long command has come, if standard error is a terminal.
class ProgressBar {
public:
    ProgressBar();

    void show(std::string_view task, double share);
    void clear();

private:
    bool isWatched_;
    std::string shown_;
};

/// Makes its folders. False if it reported an error.
bool writeOutput(const std::filesystem::path& path, std::string_view text, Messages& messages);

} // namespace diorama
