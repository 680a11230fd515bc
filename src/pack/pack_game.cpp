#include "pack/pack_game.h"

#include "base/files.h"
#include "content/load/toml.h"
#include "pack/archive.h"
#include "pack/browser/page.h"
#include "pack/contents_list.h"
#include "pack/for_linux.h"
#include "pack/pictures.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace diorama {
namespace fs = std::filesystem;
namespace {

/// A game without a title takes it, and the name of its folder of saves, from its own folder, whose name the copy
/// lacks.
void keepTitle(const GameDefinition& game, std::vector<PlannedFile>& files, Diagnostics& diagnostics) {
    const std::optional<Node> settings = readToml(game.folder, "game.toml", diagnostics);
    if (!settings || !settings->textAt("title").empty()) {
        return;
    }
    const auto title = decodeText(game.title, "");
    if (settings->find("title") != nullptr || !title) {
        diagnostics.error({"game.toml"}, "give the game a title");
        return;
    }
    std::ranges::find(files, "game/game.toml", &PlannedFile::name)->content =
        fmt::format("title = {}\n{}", nlohmann::json(*title).dump(), game.folder.readText("game.toml").value_or(""));
}

/// Each is in the folder "game".
std::vector<PlannedFile> ownFilesOf(const GameDefinition& game, const Shipment& shipment, PackTarget target,
                                    Diagnostics& diagnostics) {
    std::vector<PlannedFile> files;
    ById<std::string> svgs =
        packSvgs(shipment, target == PackTarget::Linux ? PlainSvgs::Draw : PlainSvgs::Keep, diagnostics);
    for (const std::string& name : shipment.files()) {
        if (const auto packed = svgs.find(name); packed != svgs.end()) {
            files.push_back({"game/" + name, std::move(packed->second)});
            continue;
        }
        // A link is packed as a copy of what it leads to.
        files.push_back({"game/" + name, CopyOf{game.folder.root() / game.folder.realName(name)}});
    }
    keepTitle(game, files, diagnostics);
    return files;
}

std::vector<PlannedFile> planPack(const GameDefinition& game, const Shipment& shipment, const PackOrder& order,
                                  Diagnostics& diagnostics) {
    std::vector<PlannedFile> files = ownFilesOf(game, shipment, order.target, diagnostics);
    if (order.target == PackTarget::Linux) {
        std::ranges::move(runtimeForLinux(game, shipment, order.linuxPlayer, diagnostics), std::back_inserter(files));
    } else {
        files = pageFor(game, shipment, files, order, diagnostics);
    }
    if (order.target != PackTarget::Html || order.isArchive) {
        files.push_back(contentsListOf(files));
    }
    if (order.target != PackTarget::Linux) {
        warnIfTooLargeForItch(files, diagnostics);
    }
    return files;
}

std::expected<void, std::string> writeAsOneFile(const GameDefinition& game, std::vector<PlannedFile> files,
                                                const PackOrder& order, std::span<const std::string> outdated) {
    if (order.isArchive) {
        auto archive = order.target == PackTarget::Linux ? tarballOf(files, launcherName(game)) : zipOf(files);
        if (!archive) {
            return std::unexpected(archive.error());
        }
        files = {{"", std::move(*archive)}};
    }
    files.front().name = order.output.filename();
    return writeAllOrNothing(fs::absolute(order.output).parent_path(), files, outdated);
}

std::expected<std::vector<std::string>, std::string> oneFileToReplace(const fs::path& path) {
    std::error_code ignored;
    if (fs::is_directory(path, ignored) || !path.has_filename()) {
        return std::unexpected("this is a folder, and the pack is to be one file; name that file");
    }
    if (!isTaken(path)) {
        return {};
    }
    const bool isReplaceable =
        fs::is_regular_file(fs::symlink_status(path, ignored)) &&
        (fs::is_empty(path, ignored) || isPackedPage(path) || archiveHolds(path, contentsListName));
    if (!isReplaceable) {
        return std::unexpected("this file is not a packed game; move it away, or name a new one");
    }
    return std::vector{path.filename().string()};
}

} // namespace

std::expected<std::vector<std::string>, std::string> filesToReplace(const fs::path& game, const PackOrder& order) {
    std::error_code ignored;
    const auto real = [&](const fs::path& path) {
        return (fs::weakly_canonical(fs::absolute(path, ignored), ignored) / "").string();
    };
    if (real(order.output).starts_with(real(game))) {
        return std::unexpected("this is within the game, which would take the copy for a part of itself; name a folder "
                               "outside it");
    }
    if (real(game).starts_with(real(order.output))) {
        return std::unexpected("the game is within this folder; name a new one");
    }
    return order.isOneFile() ? oneFileToReplace(order.output) : filesOfEarlierPack(order.output);
}

std::optional<fs::path> packGame(const GameDefinition& game, const Shipment& shipment, const PackOrder& order,
                                 Diagnostics& diagnostics) {
    const std::size_t errorsBefore = diagnostics.errorCount();
    std::vector<PlannedFile> files = planPack(game, shipment, order, diagnostics);
    if (diagnostics.errorCount() > errorsBefore) {
        return std::nullopt;
    }
    const auto outdated = filesToReplace(game.folder.root(), order);
    const auto written = !outdated           ? std::unexpected(outdated.error())
                         : order.isOneFile() ? writeAsOneFile(game, std::move(files), order, *outdated)
                                             : writeAllOrNothing(order.output, files, *outdated);
    if (!written) {
        diagnostics.error({order.output}, written.error());
        return std::nullopt;
    }
    return order.isOneFile() ? order.output
                             : order.output / (order.target == PackTarget::Linux ? launcherName(game) : "index.html");
}

} // namespace diorama
