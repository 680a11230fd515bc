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

std::string withoutBackupSuffix(const std::string& slot) {
    return slot.ends_with(backupSuffix) ? slot.substr(0, slot.size() - backupSuffix.size()) : slot;
}

} // namespace

std::expected<void, std::string> SaveStore::checkSlot(std::string_view slot) {
    return checkSlotName(slot);
}

std::filesystem::path SaveStore::pathOf(const std::string& slot) const {
    const std::filesystem::path path = folder_.value_or("") / (withoutBackupSuffix(slot) + ".json");
    return slot.ends_with(backupSuffix) ? backupOf(path) : path;
}

std::expected<SavedGame, SaveFault> SaveStore::read(const std::string& slot) const {
    if (const auto valid = checkSlot(withoutBackupSuffix(slot)); !valid) {
        return std::unexpected(SaveFault{SaveFault::Kind::Missing, valid.error()});
    }
    if (const auto held = inMemory_.find(slot); held != inMemory_.end()) {
        return decodeSave(held->second);
    }
    if (std::error_code ignored;
        !folder_ || !std::filesystem::exists(std::filesystem::symlink_status(pathOf(slot), ignored))) {
        return std::unexpected(
            SaveFault{SaveFault::Kind::Missing,
                      folder_ ? "there is no such save" : "there is no folder of saves; name one with --saves"});
    }
    // The folder may have come with the game, links and all.
    const auto text = GameFolder(*folder_).readText(pathOf(slot).filename().string());
    return text ? decodeSave(*text)
                : std::unexpected(
                      SaveFault{SaveFault::Kind::Damaged, "it is damaged or unreadable: " + text.error().message});
}

Diagnostic SaveStore::explain(const std::string& slot, const SaveFault& fault) const {
    std::string message = fmt::format("the save {} cannot be loaded: {}", inQuotes(slot), fault.cause);
    if (const std::string backup = slot + std::string(backupSuffix);
        fault.kind != SaveFault::Kind::TooNew && read(backup)) {
        message += fmt::format("; its backup {} is sound, and --load {} goes on from that",
                               inQuotes(pathOf(backup).string()), backup);
    }
    return {Severity::Error, {folder_ ? pathOf(slot).string() : ""}, message};
}

std::expected<void, Diagnostic> SaveStore::write(const std::string& slot, const SavedGame& save, Former former) {
    if (const auto valid = checkSlot(slot); !valid) {
        return std::unexpected(Diagnostic{.message = valid.error()});
    }
    const std::string text = encodeSave(save);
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

std::vector<std::string> SaveStore::slots() const {
    std::vector<std::pair<std::filesystem::file_time_type, std::string>> dated;
    for (const std::string& slot : folder_ ? GameFolder(*folder_).stems("", ".json") : std::vector<std::string>()) {
        if (std::error_code ignored; checkSlot(slot) && !inMemory_.contains(slot)) {
            dated.emplace_back(std::filesystem::last_write_time(pathOf(slot), ignored), slot);
        }
    }
    std::ranges::sort(dated, std::greater());
    std::vector<std::string> slots = idsOf(inMemory_);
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

} // namespace diorama
