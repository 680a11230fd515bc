#include "editor/model/project.h"

#include "base/files.h"
#include "base/safe_file.h"
#include "editor/text/utf16.h"

#include <unistd.h>

#include <algorithm>

namespace diorama::editor {
namespace {

namespace fs = std::filesystem;

/// The oldest revisions are forgotten once the history holds this much text.
constexpr std::size_t historyBytes = 256 * limits::megabyte;

bool isSameText(const Text& a, const Text& b) {
    return a == b || (a && b && *a == *b);
}

bool isUtf16(const Text& bytes) {
    return bytes && (bytes->starts_with("\xFF\xFE") || bytes->starts_with("\xFE\xFF"));
}

/// UTF-8 is patched just as it is.
Text decoded(const Text& bytes) {
    return isUtf16(bytes) ? makeText(decodeText(*bytes, "").value_or(*bytes)) : bytes;
}

void forgetOldest(std::vector<Project::Revision>& history) {
    std::size_t bytes = 0;
    auto kept = history.end();
    while (kept != history.begin() && bytes < historyBytes) {
        for (const auto& [file, text] : (--kept)->before) {
            bytes += text ? text->size() : 0;
        }
    }
    history.erase(history.begin(), kept);
}

} // namespace

Text makeText(std::string text) {
    return std::make_shared<const std::string>(std::move(text));
}

Text Project::read(const std::string& name) const {
    auto bytes = disk_.readBytes(name);
    return bytes ? makeText(std::move(*bytes)) : nullptr;
}

Project::File& Project::open(const std::string& name) {
    const auto [entry, isNew] = files_.try_emplace(name);
    File& file = entry->second;
    if (isNew) {
        file.bytes = read(name);
        file.text = file.saved = decoded(file.bytes);
    }
    return file;
}

Text Project::text(const std::string& file) {
    return open(file).text;
}

std::vector<std::string> Project::unsavedFiles() const {
    std::vector<std::string> names;
    for (const auto& [name, file] : files_) {
        if (!isSameText(file.text, file.saved) || conflicts_.contains(name)) {
            names.push_back(name);
        }
    }
    return names;
}

std::shared_ptr<const GameFolder::Unsaved> Project::unsaved() const {
    auto texts = std::make_shared<GameFolder::Unsaved>();
    for (const std::string& name : unsavedFiles()) {
        const Text& text = files_.at(name).text;
        (*texts)[name] = text ? std::optional(*text) : std::nullopt;
    }
    return texts;
}

Project::Drafts Project::drafts() const {
    Drafts drafts;
    for (const std::string& name : unsavedFiles()) {
        drafts[name] = {files_.at(name).bytes, files_.at(name).text};
    }
    return drafts;
}

void Project::recover(const Drafts& drafts) {
    FileTexts texts;
    for (const auto& [name, draft] : drafts) {
        texts[name] = draft.text;
    }
    change("Recover unsaved work", texts);
    for (const auto& [name, draft] : drafts) {
        File& file = open(name);
        file.bytes = draft.base;
        file.saved = decoded(draft.base);
        lookAt(name);
    }
}

void Project::change(std::string label, const FileTexts& texts, int gesture) {
    if (std::ranges::all_of(texts, [&](const auto& entry) { return isSameText(text(entry.first), entry.second); })) {
        return;
    }
    if (gesture == 0 || gesture != gesture_) {
        done_.push_back({std::move(label)});
    }
    Revision& revision = done_.back();
    for (const auto& [name, newer] : texts) {
        revision.before.try_emplace(name, text(name));
        revision.after[name] = newer;
    }
    restore(texts);
    undone_.clear();
    gesture_ = gesture;

    const auto isAsBefore = [&](const auto& entry) { return isSameText(text(entry.first), entry.second); };
    if (std::ranges::all_of(revision.before, isAsBefore)) {
        done_.pop_back();
        gesture_ = 0;
    }
    forgetOldest(done_);
}

void Project::restore(const FileTexts& texts) {
    for (const auto& [name, text] : texts) {
        open(name).text = text;
    }
    gesture_ = 0;
}

void Project::undo() {
    if (!done_.empty()) {
        restore(undone_.emplace_back(std::move(done_.back())).before);
        done_.pop_back();
    }
}

void Project::redo() {
    if (!undone_.empty()) {
        restore(done_.emplace_back(std::move(undone_.back())).after);
        undone_.pop_back();
    }
}

std::vector<Project::SaveFault> Project::save() {
    std::vector<SaveFault> faults;
    for (const std::string& name : unsavedFiles()) {
        // The watcher may not have told us yet.
        lookAt(name);
    }
    std::vector<std::string> names = unsavedFiles();
    // A renamed map's old file is its only copy until the new one is written.
    std::ranges::stable_partition(names, [this](const std::string& name) { return files_.at(name).text != nullptr; });
    for (const std::string& name : names) {
        if (conflicts_.contains(name)) {
            faults.push_back({name});
        } else if (!files_.at(name).text && !faults.empty()) {
            faults.push_back({name, "it is deleted only once the others are saved"});
        } else if (const auto written = write(name, files_.at(name)); !written) {
            faults.push_back({name, written.error()});
        }
    }
    gesture_ = 0;
    return faults;
}

std::expected<void, std::string> Project::write(const std::string& name, File& file) const {
    std::error_code error;
    // A link stays a link.
    const fs::path path = fs::weakly_canonical(root() / name, error);
    const fs::file_status old = fs::status(path, error);
    if (path.empty() || *path.lexically_relative(root()).begin() == "..") {
        return std::unexpected("its path leaves the game folder through a link");
    }
    if (fs::exists(old) && (!file.bytes || access(path.c_str(), W_OK) != 0)) {
        return std::unexpected(file.bytes ? "it is read-only" : "something that cannot be read is in its place");
    }

    const Text bytes = file.text && isUtf16(file.bytes) ? makeText(toUtf16(*file.text, *file.bytes)) : file.text;
    if (!bytes) {
        if (fs::remove(root() / name, error); error) {
            return std::unexpected(error.message());
        }
    } else if (auto replaced = replaceFile(path, *bytes, OldVersion::Discard); !replaced) {
        return replaced;
    } else if (fs::exists(old)) {
        fs::permissions(path, old.permissions(), error);
    }
    file.bytes = bytes;
    file.saved = file.text;
    return {};
}

bool Project::lookAt(const std::string& name) {
    if (!files_.contains(name)) {
        return true;
    }
    File& file = files_.at(name);
    file.theirs = read(name);
    if (isSameText(file.theirs, file.bytes)) {
        return conflicts_.erase(name) > 0;
    }
    const bool isUntouched = isSameText(file.text, file.saved) && !conflicts_.contains(name);
    if (isUntouched || isSameText(file.text, decoded(file.theirs))) {
        takeTheirs(name);
    } else {
        conflicts_.insert(name);
    }
    return true;
}

void Project::keepOurs(const std::string& name) {
    File& file = files_.at(name);
    file.bytes = file.theirs;
    file.saved = decoded(file.bytes);
    conflicts_.erase(name);
}

void Project::takeTheirs(const std::string& name) {
    keepOurs(name);
    change("Reload " + name, {{name, files_.at(name).saved}});
}

} // namespace diorama::editor
