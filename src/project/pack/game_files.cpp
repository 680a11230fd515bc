#include "project/pack/game_files.h"

#include "base/files.h"
#include "base/text.h"

#include <algorithm>
#include <climits>

namespace diorama {
namespace fs = std::filesystem;
namespace {

bool isAmong(std::string_view word, std::string_view words) {
    return std::ranges::count(split(words, ' '), word) > 0;
}

std::string extensionOf(const fs::path& name) {
    return lowercase(name.extension().string());
}

/// Other programs' files, and Diorama's own that no game loads.
bool isNeverLoaded(const fs::path& name) {
    constexpr std::string_view kinds = ".ase .aseprite .psd .xcf .kra .ora .ai .afdesign .clip "
                                       ".blend .blend1 .blend2 .fbx .obj .mtl .dae .aup3 .mmp .mmpz .flp .mscz "
                                       ".py .pyc .sh .bak .orig .swp .pot .input";
    return isAmong(extensionOf(name), kinds) || name.string().ends_with('~') ||
           (*name.begin() == "tests" && name.extension() == ".lua");
}

/// The start of `name` that marks it as no part of the game, such as "sources"; empty if there is none.
std::string asidePart(const fs::path& name) {
    fs::path start;
    for (const fs::path& part : name) {
        start /= part;
        if (part.string().starts_with('.') || isAmong(start.string(), "tests test-failures sources")) {
            return start;
        }
    }
    return "";
}

class Survey {
public:
    Survey(const fs::path& root, Diagnostics& diagnostics) : root_(root), diagnostics_(diagnostics) {}

    void visit(const fs::path& folder) {
        std::error_code error;
        for (fs::directory_iterator entry(root_ / folder, error); !error && entry != fs::directory_iterator();
             entry.increment(error)) {
            const fs::path name = folder / entry->path().filename();
            std::error_code ignored;
            if (isAmong(name.filename().string(), ".git .hg .svn .jj .diorama")) {
                continue;
            }
            if (entry->is_symlink(ignored)) {
                addLink(name);
            } else if (entry->is_directory(ignored)) {
                visit(name);
            } else {
                addFile(name, entry->path());
            }
        }
        if (error && asidePart(folder).empty()) {
            diagnostics_.error({folder}, "cannot read the folder: " + lowercase(error.message()));
        }
    }

    /// Takes in whatever the shipped files lead to, and whatever that leads to.
    std::vector<PlannedFile> finish() {
        for (std::size_t i = 0; i < shipped_.size() && !aside_.empty(); ++i) {
            const fs::path beside = fs::path(shipped_[i].name).parent_path();
            if (const auto* link = std::get_if<LinkTo>(&shipped_[i].content)) {
                takeIn(beside / link->path / "");
                continue;
            }
            // Each of these ends a string, or the part of it that is not worked out.
            std::string words = wordsIn(shipped_[i]);
            std::ranges::replace_if(words, [](char c) { return std::string_view("\"[]{%").contains(c); }, '\n');
            std::ranges::replace(words, '\\', '/');
            for (const std::string_view string : split(words, '\n')) {
                follow(string, beside);
                for (const std::string_view inner : string.contains('\'') ? split(string, '\'') : Strings()) {
                    follow(inner, beside);
                }
            }
        }
        std::ranges::sort(shipped_, {}, &PlannedFile::name);
        return std::move(shipped_);
    }

private:
    using Strings = std::vector<std::string_view>;

    void add(PlannedFile file) { (asidePart(file.name).empty() ? shipped_ : aside_).push_back(std::move(file)); }

    void addFile(const fs::path& name, const fs::path& source) {
        if (std::error_code ignored; fs::is_regular_file(source, ignored) && !isNeverLoaded(name)) {
            add({name, CopyOf{source}});
        }
    }

    void addLink(const fs::path& name) {
        std::error_code error;
        const fs::path real = fs::canonical(root_ / name, error);
        if (error || *real.lexically_relative(root_).begin() == "..") {
            if (asidePart(name).empty() && !isNeverLoaded(name)) {
                diagnostics_.warning({name}, "this link leads to nothing within the game, so it is left out");
            }
        } else if (fs::is_directory(real, error)) {
            // It stays a link: it may lead in a circle, and the scripts behind it must not load twice.
            add({name, LinkTo{real.lexically_relative((root_ / name).parent_path())}});
        } else {
            addFile(name, real);
        }
    }

    void follow(std::string_view string, const fs::path& beside) {
        constexpr std::string_view scheme = "res://";
        string = trimmed(string);
        string.remove_prefix(string.starts_with(scheme) ? scheme.size() : 0);
        if (string.size() < PATH_MAX && std::ranges::any_of(string, [](char c) { return c != '.' && c != '/'; })) {
            takeIn(string);
            takeIn(beside / string);
        }
    }

    void takeIn(const fs::path& path) {
        const std::string start = path.lexically_normal();
        const std::string part = asidePart(start);
        if (part.empty()) {
            return;
        }
        const auto stays = [&](const PlannedFile& file) {
            const bool isOnTheWay = start.starts_with(file.name + '/');
            return !(file.name.starts_with(start) || isOnTheWay) || asidePart(file.name) != part;
        };
        const auto taken = std::ranges::partition(aside_, stays);
        std::ranges::move(taken, std::back_inserter(shipped_));
        aside_.erase(taken.begin(), taken.end());
    }

    const fs::path& root_;
    Diagnostics& diagnostics_;
    std::vector<PlannedFile> shipped_;
    std::vector<PlannedFile> aside_;
};

} // namespace

std::string wordsIn(const PlannedFile& file) {
    const auto* source = std::get_if<CopyOf>(&file.content);
    const std::string extension = extensionOf(file.name);
    if (source == nullptr || !isAmong(extension, ".toml .lua .dialogue .po .json .gltf .glb")) {
        return "";
    }
    const std::string bytes = readFile(source->path, limits::modelBytes).value_or("");
    if (extension != ".glb") {
        return decodeText(bytes, file.name).value_or("");
    }
    // The JSON follows a header of 20 bytes, and the next chunk's type is "BIN\0".
    const std::size_t start = std::min<std::size_t>(20, bytes.size());
    const std::string json = bytes.substr(start, bytes.find('\0', start) - start);
    return json.substr(0, json.rfind('}'));
}

std::vector<PlannedFile> filesToShip(const fs::path& game, Diagnostics& diagnostics) {
    std::error_code ignored;
    const fs::path root = fs::canonical(game, ignored);
    Survey survey(root, diagnostics);
    survey.visit("");
    return survey.finish();
}

} // namespace diorama
