#include "cli/check_command.h"

#include "base/text.h"
#include "check/check_game.h"
#include "cli/check_cache.h"
#include "cli/output.h"
#include "pack/pictures.h"
#include "player/game_fonts.h"
#include "ui/text_box_view.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <future>
#include <iostream>
#include <map>

namespace diorama {
namespace {

nlohmann::ordered_json toJson(const Finding& finding, const std::optional<std::string>& replay) {
    using Json = nlohmann::ordered_json;
    const std::string within = finding.where.within.empty() ? "" : finding.where.within + ": ";
    return {{"severity", finding.severity == Severity::Error ? "error" : "warning"},
            {"code", finding.code},
            {"file", finding.where.file},
            {"line", finding.where.line},
            {"message", within + finding.message},
            {"replay", replay ? Json(*replay) : Json()},
            {"map", finding.map.empty() ? Json() : Json(finding.map)},
            {"id", finding.subject.empty() ? Json() : Json(finding.subject)}};
}

std::string textOf(const Finding& finding, const std::optional<std::string>& replay) {
    const std::string about = finding.subject.empty() ? "" : ' ' + inQuotes(finding.subject);
    const std::string advice = replay                   ? "; to watch it, play with --input " + *replay
                               : finding.replay.empty() ? ""
                                                        : "; --replays DIR writes an input file that shows it";
    return fmt::format("{}{} [{}{}]", finding.message, advice, finding.code, about);
}

/// Lays lines out as a window of 1280 by 720 does, with the game's own fonts and keys and the usual settings.
CountRows rowCounter() {
    auto kit = std::make_shared<std::optional<std::pair<Fonts, ControlsInUse>>>();
    return [kit](const GameDefinition& game, const Texts& texts, const dialogue::Utterance& utterance,
                 const Sprite* portrait, bool isChoice) {
        if (Diagnostics ignored; !*kit) {
            kit->emplace(loadFonts(game, ignored), ControlsInUse{mapControls(game.input).value_or(ControlMap{})});
        }
        auto& [fonts, controls] = **kit;
        fonts.endFrame();
        Overlay unseen;
        return rowsOfLine(Page(unseen, fonts, controls, game, texts, {}, {}), utterance, portrait, isChoice);
    };
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

CheckReport checkAfresh(const CheckCommand& command, const std::optional<GameFolder>& part) {
    ProgressBar bar;
    const CheckOptions options{
        .map = command.map,
        .drawsPictures = command.pictures.has_value(),
        .countRows = rowCounter(),
        .onProgress = [&bar](const std::string& map, double share) { bar.show(inQuotes(map), share); }};
    // The checker itself has no SVG library. Packing draws every SVG anyway.
    auto svgFaults = std::async(std::launch::async, [&] {
        const GameFolder folder(command.game);
        return !part && !command.map && folder.find("game.toml") ? faultsOfSvgs(Shipment(folder)) : Diagnostics();
    });
    CheckReport report = part && part->find("game.toml") ? checkGame(*part, options) : checkGame(command.game, options);
    for (const Diagnostics faults = svgFaults.get(); const Diagnostic& fault : faults.all()) {
        report.findings.push_back({fault.severity, "load", fault.where, fault.message});
    }
    bar.clear();
    return report;
}

} // namespace

int runCheck(const CheckCommand& command, const std::optional<GameFolder>& part) {
    const auto check = [&] { return checkAfresh(command, part); };
    const std::string question =
        fmt::format("{} {} {}", command.pictures.has_value(), command.map.has_value(), command.map.value_or(""));
    const CheckReport report = part ? check() : cachedCheck(GameFolder(command.game), question, check);

    Messages messages;
    auto findings = nlohmann::ordered_json::array();
    std::map<std::string, int> replaysOfMap;
    for (const Finding& finding : report.findings) {
        std::optional<std::string> replay;
        if (command.replays && !finding.replay.empty()) {
            // Numbered, since an author's id need not make a file's name.
            const std::string path =
                safePathIn(*command.replays,
                           fmt::format("{}-{}-{}.input", finding.map, finding.code, ++replaysOfMap[finding.map]));
            if (writeOutput(path, finding.replay, messages)) {
                replay = path;
            }
        }
        findings.push_back(toJson(finding, replay));
        messages.report({finding.severity, finding.where, textOf(finding, replay)});
    }
    for (const MapReport& map : report.maps) {
        if (command.pictures) {
            writeOutput(safePathIn(*command.pictures, map.id + ".svg"), map.picture, messages);
        }
    }

    if (command.printsJson) {
        std::cout << jsonLine({{"findings", findings}});
    } else {
        const auto errors =
            static_cast<std::size_t>(std::ranges::count(report.findings, Severity::Error, &Finding::severity));
        std::cout << fmt::format("{} checked: {}, {}\n", counted(report.maps.size(), "map"), counted(errors, "error"),
                                 counted(report.findings.size() - errors, "warning"));
    }
    return messages.exitStatus();
}

} // namespace diorama
