#include "scan/shipment.h"

#include "base/paths.h"
#include "base/text.h"
#include "content/keys/reader.h"
#include "content/keys/tables.h"
#include "content/kits/kit.h"
#include "content/load/toml.h"

#include <fnmatch.h>

namespace diorama {
namespace fs = std::filesystem;
namespace {

/// Settings and secrets come in these forms too.
bool mayBeSpriteSheet(const std::string& name) {
    return extensionOf(name) == ".toml" || extensionOf(name) == ".json";
}

bool isOfReadableKind(const std::string& name) {
    static const std::set<std::string> kinds{".glb", ".gltf", ".dialogue", ".ogg", ".wav",
                                             ".mp3", ".flac", ".ttf",      ".otf"};
    return kinds.contains(extensionOf(name)) || isImageName(name) || mayBeSpriteSheet(name);
}

/// Returns whether it is a kit's declarations, or one of its scripts or maps.
bool isKitsOwn(const std::string& name) {
    const std::vector<std::string_view> parts = split(name, '/');
    const std::string extension = extensionOf(name);
    return isKitFile(name) && parts.size() > 2 &&
           (parts[2] == "kit.toml" || (parts[2] == "scripts" && extension == ".lua") ||
            (parts[2] == "maps" && extension == ".toml"));
}

/// The engine finds these by their folder, so nothing has to name them.
bool isFoundByFolder(const std::string& name) {
    const fs::path folder = fs::path(name).parent_path();
    const std::string extension = extensionOf(name);
    return (folder == "maps" && extension == ".toml") || (folder == "locale" && extension == ".po") ||
           (name.starts_with("scripts/") && extension == ".lua") || isKitsOwn(name);
}

/// As `GameFolder::find` would take it.
std::string normalPath(std::string_view written) {
    constexpr std::string_view scheme = "res://";
    written = trimmed(written);
    std::string path(written.substr(written.starts_with(scheme) ? scheme.size() : 0));
    std::ranges::replace(path, '\\', '/');
    path = fs::path(path).lexically_normal();
    return path == "." ? "" : path;
}

bool matchesAny(const std::vector<std::string>& patterns, const std::string& name) {
    return std::ranges::any_of(patterns, [&](const std::string& pattern) { return matchesPattern(pattern, name); });
}

/// With those in sources/.
std::vector<std::string> everyFileIn(const GameFolder& folder, std::string_view extension = "") {
    std::vector<std::string> files = folder.filesUnder("", extension);
    for (const std::string& name : namesIn(folder.root(), "")) {
        if (isInSources(name)) {
            std::ranges::move(folder.filesUnder(name, extension), std::back_inserter(files));
        }
    }
    std::ranges::sort(files);
    return files;
}

Kits kitsOf(const GameFolder& folder) {
    Diagnostics ignored;
    return loadKits(folder, readToml(folder, "game.toml", ignored).value_or(Node()), ignored);
}

PackSettings patternsOf(const GameFolder& folder) {
    PackSettings patterns;
    Diagnostics ignored;
    const std::optional<Node> root = readToml(folder, "game.toml", ignored);
    if (const Node* table = root ? root->find("pack") : nullptr) {
        Assets assets(folder, ignored);
        try {
            Reader(assets, ignored).readTable(*table, "pack", keysOf(Tag<PackSettings>{}), &patterns);
        } catch (const LoadAbandoned&) {
            return {};
        }
    }
    return patterns;
}

} // namespace

class Shipment::Gatherer {
public:
    explicit Gatherer(Shipment& shipment)
        : folder_(shipment.folder_), mentions_(shipment.mentions_), patterns_(patternsOf(folder_)) {}

    std::set<std::string> gather() {
        files_ = {"game.toml"};
        unread_ = {"game.toml"};
        std::vector<std::string> tops{"maps", "scripts", "locale"};
        for (const auto& kit : kitsOf(folder_)) {
            tops.push_back("kits/" + kit->name);
        }
        for (const std::string& top : tops) {
            for (const std::string& name : folder_.filesUnder(top, "")) {
                if (isFoundByFolder(name)) {
                    ship(name);
                }
            }
        }
        for (const std::string& pattern : patterns_.include) {
            include(normalPath(pattern));
        }
        return gatherFrom({});
    }

    std::set<std::string> gatherFrom(const std::set<std::string>& names) {
        files_.insert(names.begin(), names.end());
        unread_.insert(names.begin(), names.end());
        while (!unread_.empty()) {
            follow(unread_.extract(unread_.begin()).value());
        }
        return std::move(files_);
    }

private:
    void ship(const std::string& name) {
        const std::string real = folder_.realName(name);
        const auto isMatched = [&](const std::vector<std::string>& patterns) {
            return matchesAny(patterns, name) || matchesAny(patterns, real);
        };
        const bool isPrivate = (isInSources(name) || isInSources(real)) && !isMatched(patterns_.include);
        if (!isPrivate && !isMatched(patterns_.exclude) && files_.insert(name).second) {
            unread_.insert(name);
        }
    }

    void include(const std::string& pattern) {
        // What stands before the first wildcard may be hidden, or a link, and so be in no list of the whole game.
        const std::size_t wildcard = pattern.find_first_of("*?[");
        const std::string fixed =
            wildcard == std::string::npos ? pattern : pattern.substr(0, pattern.rfind('/', wildcard) + 1);
        if (fs::path(fixed).is_absolute() || fixed.starts_with("..")) {
            return;
        }
        if (const auto name = folder_.find(pattern)) {
            ship(*name);
        }
        for (const std::string& name : fixed.empty() ? everyFileIn(folder_) : folder_.filesUnder(fixed, "")) {
            if (matchesPattern(pattern, name) && folder_.find(name)) {
                ship(name);
            }
        }
    }

    const FileMentions& mentionsIn(const std::string& name) {
        std::shared_ptr<const FileMentions>& known = mentions_[name];
        if (!known) {
            known = std::make_shared<FileMentions>(fileMentionsIn(folder_, name));
        }
        return *known;
    }

    void follow(const std::string& name) {
        const FileMentions& mentions = mentionsIn(name);
        for (const std::string& path : mentions.paths) {
            if (const std::string normal = normalPath(path); isOfReadableKind(normal)) {
                followPath(normal, name);
            }
        }
        for (const std::string& path : mentions.pathsOfAnyKind) {
            followPath(path, name);
        }
        for (const std::string& start : mentions.starts) {
            followStart(normalPath(start));
            // The first code of a format ends what is known of the name.
            followStart(normalPath(start.substr(0, start.find('%'))));
        }
    }

    void followPath(const std::string& path, const std::string& mentioner) {
        const bool isFromTop = mentioner == "game.toml" || isFoundByFolder(mentioner);
        for (const fs::path& from : {fs::path(), isFromTop ? fs::path() : fs::path(mentioner).parent_path()}) {
            if (const std::string name = normalPath((from / path).string());
                !name.empty() && tried_.insert(name).second && mayExist(name) && folder_.find(name)) {
                ship(name);
            }
        }
    }

    /// Half of the paths that are tried lead nowhere, and `find` would search each time for the file that was meant.
    bool mayExist(const fs::path& name) {
        if (std::error_code ignored;
            name.is_absolute() || *name.begin() == ".." || fs::exists(folder_.root() / name, ignored)) {
            return true;
        }
        // An editor may have a file that is not on the disk yet.
        const auto [stems, isNew] = stems_.try_emplace({name.parent_path(), name.extension()});
        if (isNew) {
            stems->second = folder_.stems(stems->first.first, stems->first.second);
        }
        return std::ranges::count(stems->second, name.stem().string()) > 0;
    }

    void followStart(const std::string& start) {
        if (start.empty() || start.starts_with('/') || start.starts_with("..") || start.contains('\0') ||
            !starts_.insert(start).second) {
            return;
        }
        const std::string within = start.substr(0, start.rfind('/') + 1);
        const auto [listing, isNew] = listings_.try_emplace(within);
        if (isNew) {
            listing->second = namesIn(folder_.root(), within);
        }
        for (const std::string& entry : listing->second) {
            const std::string path = within + entry;
            // A word such as "t" does not lead to these.
            const bool isAside = entry.starts_with('.') || path == "tests" || path == "test-failures";
            if (path.starts_with(start) && (!isAside || path == start)) {
                shipIfUsable(path);
                std::ranges::for_each(folder_.filesUnder(path, ""),
                                      [this](const std::string& name) { shipIfUsable(name); });
            }
        }
    }

    void shipIfUsable(const std::string& name) {
        if (isOfReadableKind(name) && !isFoundByFolder(name) && !files_.contains(name) && folder_.find(name) &&
            (!mayBeSpriteSheet(name) || std::ranges::any_of(mentionsIn(name).paths, isImageName))) {
            ship(name);
        }
    }

    const GameFolder& folder_;
    ById<std::shared_ptr<const FileMentions>>& mentions_;
    PackSettings patterns_;
    std::set<std::string> files_;
    /// Files that ship, and whose mentions are still to be followed.
    std::set<std::string> unread_;
    std::set<std::string> tried_;
    std::set<std::string> starts_;
    ById<std::vector<std::string>> listings_;
    /// By folder and extension.
    std::map<std::pair<std::string, std::string>, std::vector<std::string>> stems_;
};

void Shipment::gather(const GameFolder& folder) {
    folder_ = folder;
    files_ = std::make_shared<std::set<std::string>>(Gatherer(*this).gather());
}

Shipment Shipment::after(const GameFolder& folder, const std::set<std::string>& changed) const {
    Shipment next = *this;
    // Most saves change a file that ships already, and leave what it leads to as it was.
    bool isSame = std::ranges::all_of(changed, [&](const std::string& name) {
        return name != "game.toml" && !isKitFile(name) && files_->contains(name) && folder.find(name) &&
               folder.realName(name) == name;
    });
    for (auto& [name, mentions] : next.mentions_) {
        if (changed.contains(name) || changed.contains(folder.realName(name))) {
            const auto former = std::exchange(mentions, std::make_shared<FileMentions>(fileMentionsIn(folder, name)));
            isSame = isSame && *former == *mentions;
        }
    }
    next.folder_ = folder;
    if (!isSame) {
        next.gather(folder);
    }
    return next;
}

std::set<std::string> Shipment::reachedFrom(const std::set<std::string>& names) const {
    Shipment scratch = *this;
    return Gatherer(scratch).gatherFrom(names);
}

std::vector<std::string> Shipment::leftOut() const {
    std::set<std::string> shipped = *files_;
    for (const std::string& name : *files_) {
        shipped.insert(folder_.realName(name));
    }
    std::vector<std::string> others;
    std::ranges::set_difference(everyFileIn(folder_), shipped, std::back_inserter(others));
    return others;
}

GameFolder Shipment::asPacked() const {
    return folder_.limitedTo([files = files_](const std::string& name) { return files->contains(name); });
}

GameFolder Shipment::asTested() const {
    return folder_.limitedTo([files = files_](const std::string& name) {
        return files->contains(name) || isFoundByFolder(name) ||
               (name.starts_with("tests/") && extensionOf(name) == ".lua");
    });
}

bool matchesPattern(std::string_view pattern, std::string_view name) {
    const std::vector<std::string_view> parts = split(name, '/');
    // The numbers of leading parts of the name that the pattern so far can stand for.
    std::set<std::size_t> reached{0};
    for (const fs::path& step : fs::path(normalPath(pattern))) {
        for (const std::size_t count : step.empty() ? std::set<std::size_t>() : std::exchange(reached, {})) {
            for (std::size_t more = count; step == "**" && more <= parts.size(); ++more) {
                reached.insert(more);
            }
            if (count < parts.size() && fnmatch(step.c_str(), std::string(parts[count]).c_str(), FNM_NOESCAPE) == 0) {
                reached.insert(count + 1);
            }
        }
    }
    return normalPath(pattern) == name || reached.upper_bound(0) != reached.end();
}

std::vector<std::string> dialogueFilesOf(const GameDefinition& game) {
    std::vector<std::string> files = everyFileIn(game.folder, ".dialogue");
    std::erase_if(files, [&](const std::string& name) {
        const std::string real = game.folder.realName(name);
        return (isInSources(name) || isInSources(real)) && !matchesAny(game.pack.include, name) &&
               !matchesAny(game.pack.include, real);
    });
    return files;
}

} // namespace diorama
