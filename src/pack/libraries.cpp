#include "pack/libraries.h"

#include "base/files.h"
#include "base/text.h"

#include <dlfcn.h>
#include <link.h>

#include <algorithm>

namespace diorama {
namespace {

/// These must match the machine's loader, its kernel or its graphics card.
constexpr std::string_view ofTheMachine =
    "ld- libc. libm. libmvec. libdl. libpthread. librt. libresolv. libutil. libanl. "
    "libGL libEGL libOpenGL libglapi libgbm libdrm libvulkan libnvidia";

/// Those that the program names itself, and that drivers, sound servers and window decorations use too.
constexpr std::string_view widelyShared = "libstdc++. libgcc_s. libz. libpng libfontconfig. libfreetype. libharfbuzz. "
                                          "libfribidi. libthai. libogg. libsamplerate. libX libxcb libwayland";

bool startsWithAny(std::string_view name, std::string_view starts) {
    return std::ranges::any_of(split(starts, ' '), [&](std::string_view start) { return name.starts_with(start); });
}

/// Where the loader found a library of the running program.
std::filesystem::path pathOfLoaded(const std::string& name) {
    const std::unique_ptr<void, int (*)(void*)> handle(dlopen(name.c_str(), RTLD_LAZY | RTLD_NOLOAD), dlclose);
    const link_map* record = nullptr;
    if (!handle || dlinfo(handle.get(), RTLD_DI_LINKMAP, static_cast<void*>(&record)) != 0) {
        throw std::runtime_error("the library " + name + " is not loaded");
    }
    return record->l_name;
}

template <class T>
T recordAt(std::string_view elf, std::size_t offset) {
    T record{};
    elf.copy(reinterpret_cast<char*>(&record), sizeof record, offset);
    return record;
}

std::vector<std::string> neededBy(std::string_view elf) {
    const auto header = recordAt<ElfW(Ehdr)>(elf, 0);
    const auto section = [&](std::size_t i) {
        return recordAt<ElfW(Shdr)>(elf, header.e_shoff + i * header.e_shentsize);
    };
    std::vector<std::string> names;
    for (std::size_t i = 0; i < header.e_shnum; ++i) {
        const ElfW(Shdr) table = section(i);
        for (std::size_t at = 0; table.sh_type == SHT_DYNAMIC && at < table.sh_size; at += sizeof(ElfW(Dyn))) {
            if (const auto entry = recordAt<ElfW(Dyn)>(elf, table.sh_offset + at); entry.d_tag == DT_NEEDED) {
                const std::string_view name = elf.substr(section(table.sh_link).sh_offset + entry.d_un.d_val);
                names.emplace_back(name.substr(0, name.find('\0')));
            }
        }
    }
    return names;
}

void addNeededBy(std::string_view elf, bool isProgram, std::vector<Library>& libraries) {
    for (const std::string& name : neededBy(elf)) {
        if (!startsWithAny(name, ofTheMachine) && std::ranges::count(libraries, name, &Library::name) == 0) {
            libraries.push_back({name, pathOfLoaded(name), !isProgram || startsWithAny(name, widelyShared)});
        }
    }
}

} // namespace

std::vector<Library> librariesToShip(std::string_view program) {
    std::vector<Library> libraries;
    addNeededBy(program, true, libraries);
    for (std::size_t i = 0; i < libraries.size(); ++i) { // NOLINT(modernize-loop-convert): it grows meanwhile.
        addNeededBy(readFile(libraries[i].path, limits::modelBytes).value_or(""), false, libraries);
    }
    return libraries;
}

} // namespace diorama
