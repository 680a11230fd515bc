#include "pack/browser/page.h"

#include "base/base64.h"
#include "base/files.h"
#include "base/text.h"
#include "pack/browser/downloads.h"
#include "project/built_in.h"
#include "render/images/decode.h"

#include <fmt/core.h>

#include <fstream>

namespace diorama {
namespace fs = std::filesystem;
namespace {

std::string escapedForHtml(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        escaped +=
            std::string_view("&<>\"'").contains(letter) ? fmt::format("&#{};", int{letter}) : std::string(1, letter);
    }
    return escaped;
}

/// In JSON, a "<" can only be inside a string, where it could end the element.
std::string escapedForScript(std::string_view json) {
    std::string escaped;
    for (const char letter : json) {
        escaped += letter == '<' ? "\\u003c" : std::string(1, letter);
    }
    return escaped;
}

/// Puts a value in place of each {{name}}. It does not look within the values, which hold an author's text.
std::string filledIn(std::string_view form, const ById<std::string>& values) {
    std::string filled;
    for (std::size_t open = form.find("{{"); open != std::string_view::npos; open = form.find("{{")) {
        const std::size_t close = form.find("}}", open);
        filled.append(form.substr(0, open)).append(values.at(std::string(form.substr(open + 2, close - open - 2))));
        form.remove_prefix(close + 2);
    }
    return filled.append(form);
}

std::string iconOf(const GameDefinition& game, Diagnostics& diagnostics) {
    if (!game.pack.icon) {
        return "data:image/svg+xml;base64," + encodeBase64(builtInFile("pack/icon.svg"));
    }
    return "data:image/png;base64," + encodeBase64(encodePng(decodeIcon(*game.pack.icon, diagnostics)));
}

} // namespace

std::expected<fs::path, std::string> findWebPlayer() {
    std::error_code ignored;
    const fs::path above = fs::read_symlink("/proc/self/exe", ignored).parent_path().parent_path();
    for (const fs::path& folder : {above / "build-web/player", above / "share/diorama/web"}) {
        if (fs::exists(folder / "engine.wasm", ignored)) {
            return folder;
        }
    }
    return std::unexpected("there is no web player yet; run \"tools/build web\" in Diorama's source folder");
}

std::vector<PlannedFile> pageFor(const GameDefinition& game, const Shipment& shipment,
                                 std::span<const PlannedFile> ownFiles, const PackOrder& order,
                                 Diagnostics& diagnostics) {
    const auto playerFile = [&](const char* name) {
        auto text = readTextFile(order.webPlayer / name, order.webPlayer / name);
        if (!text) {
            diagnostics.add(text.error());
        }
        return std::move(text).value_or("");
    };
    Downloads downloads = downloadsFor(game, shipment, ownFiles, order, diagnostics);
    std::vector<PlannedFile> files{{"index.html"}};
    std::string scripts = fmt::format(R"(<script id="manifest" type="application/json">{}</script>)",
                                      escapedForScript(downloads.manifest));
    // Two parts with the same bytes have the same name.
    std::set<std::string> added;
    for (PagePart& part : downloads.parts) {
        if (!added.insert(part.file).second) {
            continue;
        }
        if (order.target == PackTarget::Html) {
            scripts +=
                fmt::format(R"(<script id="{}" type="text/plain">{}</script>)", part.file, encodeBase64(part.bytes));
        } else {
            files.push_back({std::move(part.file), std::move(part.bytes)});
        }
    }
    scripts += fmt::format("<script>{}</script>", playerFile("page.js"));

    std::string language = game.languages.front();
    std::ranges::replace(language, '_', '-');
    files.front().content =
        filledIn(playerFile("page.html"), {{"icon", iconOf(game, diagnostics)},
                                           {"language", escapedForHtml(language)},
                                           {"scripts", std::move(scripts)},
                                           {"style", "<style>" + playerFile("page.css") + "</style>"},
                                           {"title", escapedForHtml(game.title)}});
    return files;
}

bool isPackedPage(const fs::path& path) {
    std::string start(1024, '\0');
    std::ifstream(path).read(start.data(), std::ssize(start));
    return start.contains(R"(<meta name="generator" content="Diorama")");
}

void warnIfTooLargeForItch(std::span<const PlannedFile> files, Diagnostics& diagnostics) {
    constexpr std::size_t mostFiles = 1000;
    constexpr std::size_t mostMegabytesInFile = 200;
    constexpr std::size_t mostMegabytes = 500;
    const auto compare = [&](std::size_t amount, std::size_t most, const std::string& what) {
        if (amount > most) {
            diagnostics.warning({}, fmt::format("itch.io will refuse this game: it has {} {}, and the limit is {}",
                                                amount, what, most));
        }
    };
    const auto megabytes = [](std::size_t bytes) { return (bytes + 999'999) / 1'000'000; };
    std::size_t total = 0;
    for (const PlannedFile& file : files) {
        const std::size_t size = std::get<std::string>(file.content).size();
        compare(megabytes(size), mostMegabytesInFile, "MB in " + inQuotes(file.name));
        total += size;
    }
    compare(megabytes(total), mostMegabytes, "MB in all");
    compare(files.size(), mostFiles, "files");
}

} // namespace diorama
