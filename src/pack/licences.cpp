#include "pack/licences.h"

#include "base/files.h"
#include "base/game_folder.h"
#include "base/text.h"
#include "project/built_in.h"

#include <algorithm>
#include <array>
#include <cstdio>

namespace diorama {
namespace fs = std::filesystem;
namespace {

/// What dpkg-query prints; nothing on a system without it.
std::string askDpkg(std::span<const std::string> arguments) {
    std::string command = "LC_ALL=C dpkg-query 2>/dev/null";
    for (const std::string& argument : arguments) {
        command += " '";
        for (const char c : argument) {
            command += c == '\'' ? R"('\'')" : std::string(1, c);
        }
        command += '\'';
    }
    std::string answer;
    if (std::FILE* pipe = popen(command.c_str(), "r")) {
        std::array<char, 4096> buffer{};
        while (const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), pipe)) {
            answer.append(buffer.data(), count);
        }
        pclose(pipe);
    }
    return answer;
}

std::string withoutArchitecture(std::string_view package) {
    return std::string(package.substr(0, package.find(':')));
}

fs::path noticeOf(std::string_view package) {
    return fs::path("/usr/share/doc") / withoutArchitecture(package) / "copyright";
}

} // namespace

Packages packagesOf(std::span<const fs::path> files) {
    // A package may list under /lib what lies in /usr/lib.
    std::map<std::string, fs::path> spellings;
    for (const fs::path& file : files) {
        std::error_code ignored;
        const std::string real = fs::weakly_canonical(file, ignored);
        spellings[real] = file;
        spellings[real.starts_with("/usr/") ? real.substr(4) : real] = file;
    }
    std::vector<std::string> arguments{"--search"};
    for (const auto& spelling : spellings) {
        arguments.push_back(spelling.first);
    }
    Packages packages;
    const std::string answer = askDpkg(arguments);
    for (const std::string_view line : split(answer, '\n')) {
        const std::size_t colon = line.find(": /");
        const auto file = spellings.find(std::string(colon == std::string_view::npos ? "" : line.substr(colon + 2)));
        const std::string_view package = line.substr(0, std::min(colon, line.find(',')));
        if (file != spellings.end() && isTaken(noticeOf(package))) {
            packages[file->second] = package;
        }
    }
    return packages;
}

std::map<std::string, std::string> noticesOf(const Packages& packages) {
    std::map<std::string, std::string> notices;
    for (const auto& [file, package] : packages) {
        notices[withoutArchitecture(package)] = readFile(noticeOf(package), limits::textBytes).value_or("");
    }
    return notices;
}

std::vector<PlannedFile> licencesOf(const Packages& packages) {
    std::map<std::string, std::string> notices = noticesOf(packages);
    notices["diorama"] = builtInFile("copyright");
    std::vector<std::string> arguments{"--show", "--showformat=${Package}: ${source:Package} ${source:Version}\n"};
    for (const auto& [file, package] : packages) {
        if (std::ranges::count(arguments, package) == 0) {
            arguments.push_back(package);
        }
    }
    std::vector<PlannedFile> files{
        {"README.txt", builtInFile("pack/licences.txt") + (packages.empty() ? "" : askDpkg(arguments))}};
    const GameFolder common("/usr/share/common-licenses");
    for (const std::string& name : common.stems("", "")) {
        const auto refersToIt = [&](const auto& notice) { return notice.second.contains("common-licenses/" + name); };
        if (std::ranges::any_of(notices, refersToIt)) {
            files.push_back({"common-licenses/" + name, CopyOf{common.root() / name}});
        }
    }
    for (auto& [package, notice] : notices) {
        files.push_back({package + ".txt", std::move(notice)});
    }
    return files;
}

} // namespace diorama
