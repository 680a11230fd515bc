#include "game/saves/save_store.h"

#include "base/limits.h"
#include "base/paths.h"
#include "base/safe_file.h"
#include "base/text.h"
#include "content/keys/reader.h"

#include <fmt/core.h>

#include <set>

namespace diorama {
namespace {

constexpr std::string_view backupSuffix = ".bak";

} // namespace

std::string SaveStore::backupSlotOf(const std::string& slot) {
    return slot + std::string(backupSuffix);
}

std::string SaveStore::withoutBackupSuffix(const std::string& slot) {
    return slot.ends_with(backupSuffix) ? slot.substr(0, slot.size() - backupSuffix.size()) : slot;
}

std::expected<void, std::string> SaveStore::checkSlot(std::string_view slot) {
    return checkSlotName(slot);
}

std::filesystem::path SaveStore::pathOf(const std::string& slot) const {
    const std::filesystem::path path = folder_.value_or("") / (withoutBackupSuffix(slot) + ".json");
    return slot.ends_with(backupSuffix) ? backupOf(path) : path;
}

std::expected<std::string, SaveFault> SaveStore::textOf(const std::string& slot) const {
    if (const auto valid = checkSlot(withoutBackupSuffix(slot)); !valid) {
        return std::unexpected(SaveFault{SaveFault::Kind::Missing, valid.error()});
    }
    if (const auto held = inMemory_.find(slot); held != inMemory_.end()) {
        if (held->second.empty()) {
            return std::unexpected(SaveFault{SaveFault::Kind::Missing, "there is no such save"});
        }
        return held->second;
    }
    if (std::error_code ignored;
        !folder_ || !std::filesystem::exists(std::filesystem::symlink_status(pathOf(slot), ignored))) {
        return std::unexpected(
            SaveFault{SaveFault::Kind::Missing,
                      folder_ ? "there is no such save" : "there is no folder of saves; name one with --saves"});
    }
    // The folder may have come with the game, links and all.
    auto text = GameFolder(*folder_).readText(pathOf(slot).filename().string());
    if (!text) {
        return std::unexpected(
            SaveFault{SaveFault::Kind::Damaged, "it is damaged or unreadable: " + text.error().message});
    }
    return std::move(*text);
}

std::expected<SavedGame, SaveFault> SaveStore::read(const std::string& slot) const {
    const auto text = textOf(slot);
    return text ? decodeSave(*text) : std::unexpected(text.error());
}

SaveCover SaveStore::coverOf(const std::string& slot) const {
    return decodeCover(textOf(slot).value_or(""));
}

Diagnostic SaveStore::explain(const std::string& slot, const SaveFault& fault) const {
    std::string message = fmt::format("the save {} cannot be loaded: {}", inQuotes(slot), fault.cause);
    if (const std::string backup = backupSlotOf(slot); fault.kind != SaveFault::Kind::TooNew && read(backup)) {
        message += fmt::format("; its backup {} is sound, and --load {} goes on from that",
                               inQuotes(pathOf(backup).string()), backup);
    }
    return {Severity::Error, {folder_ ? pathOf(slot).string() : ""}, message};
}

std::expected<void, Diagnostic> SaveStore::write(const std::string& slot, const SavedGame& save, Former former,
                                                 const SaveCover& cover) {
    if (const auto valid = checkSlot(slot); !valid) {
        return std::unexpected(Diagnostic{.message = valid.error()});
    }
    const std::string text = encodeSave(save, true, cover);
    const auto failure = [&](const std::string& cause) {
        return std::unexpected(Diagnostic{
            Severity::Error, {pathOf(slot)}, "the game could not be saved, and the last save is untouched: " + cause});
    };
    // It could never be loaded again.
    if (text.size() > limits::textBytes) {
        return failure("the save is over the limit of 16 MB");
    }
    if (!folder_ || inMemory_.contains(slot)) {
        inMemory_[slot] = text;
        return {};
    }
    const bool isSound = SaveStore(folder_).read(slot).has_value();
    const OldVersion ifSound = former == Former::Amend ? OldVersion::Discard : OldVersion::BackUp;
    if (const auto written = replaceFile(pathOf(slot), text, isSound ? ifSound : OldVersion::SetAside); !written) {
        return failure(written.error());
    }
    return {};
}

std::expected<bool, Diagnostic> SaveStore::remove(const std::string& slot) {
    if (std::ranges::count(slots(), slot) == 0) {
        return false;
    }
    if (inMemory_.contains(slot)) {
        inMemory_[slot] = inMemory_[backupSlotOf(slot)] = "";
        return true;
    }
    // The backup goes first, so that a failure leaves the save itself.
    for (const std::string& name : {backupSlotOf(slot), slot}) {
        if (const auto removed = removeFile(pathOf(name)); !removed) {
            return std::unexpected(
                Diagnostic{Severity::Error, {pathOf(name)}, "the save could not be deleted: " + removed.error()});
        }
    }
    return true;
}

std::vector<std::string> SaveStore::slots() const {
    std::vector<std::pair<std::filesystem::file_time_type, std::string>> dated;
    for (const std::string& slot : folder_ ? GameFolder(*folder_).stems("", ".json") : std::vector<std::string>()) {
        if (std::error_code ignored; checkSlot(slot) && !inMemory_.contains(slot)) {
            dated.emplace_back(std::filesystem::last_write_time(pathOf(slot), ignored), slot);
        }
    }
    std::ranges::sort(dated, std::greater());
    std::vector<std::string> slots;
    for (const auto& [slot, text] : inMemory_) {
        if (!text.empty() && checkSlot(slot)) {
            slots.push_back(slot);
        }
    }
    for (auto& [time, slot] : dated) {
        slots.push_back(std::move(slot));
    }
    return slots;
}

std::string SaveStore::freeSlot() const {
    const std::vector<std::string> all = slots();
    const std::set<std::string> taken(all.begin(), all.end());
    int number = 1;
    while (taken.contains(std::to_string(number))) {
        ++number;
    }
    return std::to_string(number);
}

ById<std::string> SaveStore::contents() const {
    ById<std::string> contents;
    for (const std::string& slot : slots()) {
        const auto save = read(slot);
        contents[slot] = save ? encodeSave(*save, false) : "damaged";
        if (save || save.error().kind != SaveFault::Kind::Damaged) {
            continue;
        }
        if (const auto backup = read(backupSlotOf(slot))) {
            contents[backupSlotOf(slot)] = encodeSave(*backup, false);
        }
    }
    return contents;
}

} // namespace diorama
