#include "pack/contents_list.h"

#include "base/files.h"
#include "base/hasher.h"
#include "base/text.h"

#include <fmt/core.h>

#include <fstream>

namespace diorama {
namespace fs = std::filesystem;
namespace {

std::string lineFor(const PlannedFile& file) {
    constexpr std::size_t blockSize = 1 << 16;
    Hasher hasher;
    if (const auto* copy = std::get_if<CopyOf>(&file.content)) {
        std::ifstream stream(copy->path, std::ios::binary);
        std::string block(blockSize, '\0');
        while (const std::streamsize count = stream.read(block.data(), blockSize).gcount()) {
            hasher.add(std::string_view(block.data(), count));
        }
    } else {
        const std::string_view bytes = std::get<std::string>(file.content);
        for (std::size_t at = 0; at < bytes.size(); at += blockSize) {
            hasher.add(bytes.substr(at, blockSize));
        }
    }
    return fmt::format("{:016x}  {}\n", hasher.digest(), file.name);
}

bool isListed(const std::string& list, const fs::directory_entry& entry, const std::string& name) {
    std::error_code ignored;
    if (!list.contains("  " + name + '\n')) {
        return false;
    }
    // Earlier versions packed a linked folder as a link. Removing one loses nothing.
    if (entry.is_symlink(ignored)) {
        return entry.is_directory(ignored);
    }
    return entry.is_regular_file(ignored) && list.contains(lineFor({name, CopyOf{entry}}));
}

} // namespace

PlannedFile contentsListOf(std::span<const PlannedFile> files) {
    std::string list;
    for (const PlannedFile& file : files) {
        list += lineFor(file);
    }
    return {contentsListName, list};
}

std::expected<std::vector<std::string>, std::string> filesOfEarlierPack(const fs::path& folder) {
    std::error_code error;
    std::vector<std::string> names;
    if (!isTaken(folder) || (fs::is_directory(folder, error) && fs::is_empty(folder, error))) {
        return names;
    }
    if (!fs::is_regular_file(folder / contentsListName, error)) {
        return std::unexpected("this is neither an empty folder nor a packed game; name a new folder");
    }
    const std::string list = readFile(folder / contentsListName, limits::modelBytes).value_or("");
    for (fs::recursive_directory_iterator entry(folder, error); !error && entry != fs::recursive_directory_iterator();
         entry.increment(error)) {
        if (std::error_code ignored; fs::is_directory(entry->symlink_status(ignored))) {
            continue;
        }
        const std::string name = entry->path().lexically_relative(folder);
        if (name != contentsListName && !isListed(list, *entry, name)) {
            return std::unexpected(fmt::format(
                "{} was added or changed since this was packed; move it away, or name a new folder", inQuotes(name)));
        }
        names.push_back(name);
    }
    if (error) {
        return std::unexpected("cannot read the folder: " + lowercase(error.message()));
    }
    return names;
}

} // namespace diorama
