#include "project/pack/libraries.h"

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

/// The loader's record of a library that it has loaded, or of the program for null.
const link_map* loaded(const char* name) {
    link_map* record = nullptr;
    if (void* handle = dlopen(name, RTLD_LAZY | RTLD_NOLOAD)) {
        dlinfo(handle, RTLD_DI_LINKMAP, static_cast<void*>(&record));
        dlclose(handle);
    }
    return record;
}

std::vector<std::string> neededBy(const link_map& object) {
    ElfW(Addr) strings = 0;
    for (const ElfW(Dyn)* entry = object.l_ld; entry->d_tag != DT_NULL; ++entry) {
        strings = entry->d_tag == DT_STRTAB ? entry->d_un.d_ptr : strings;
    }
    // On most processors the loader has relocated it already.
    strings += strings < object.l_addr ? object.l_addr : 0;
    std::vector<std::string> names;
    for (const ElfW(Dyn)* entry = object.l_ld; entry->d_tag != DT_NULL; ++entry) {
        if (entry->d_tag == DT_NEEDED) {
            // NOLINTNEXTLINE(performance-no-int-to-ptr): ELF keeps addresses as numbers.
            names.emplace_back(reinterpret_cast<const char*>(strings + entry->d_un.d_val));
        }
    }
    return names;
}

void addNeededBy(const link_map& object, bool isProgram, std::vector<Library>& libraries) {
    for (const std::string& name : neededBy(object)) {
        if (!startsWithAny(name, ofTheMachine) && std::ranges::count(libraries, name, &Library::name) == 0) {
            libraries.push_back({name, loaded(name.c_str())->l_name, !isProgram || startsWithAny(name, widelyShared)});
        }
    }
}

} // namespace

std::vector<Library> librariesToShip() {
    std::vector<Library> libraries;
    addNeededBy(*loaded(nullptr), true, libraries);
    for (std::size_t i = 0; i < libraries.size(); ++i) { // NOLINT(modernize-loop-convert): it grows meanwhile.
        addNeededBy(*loaded(libraries[i].name.c_str()), false, libraries);
    }
    return libraries;
}

} // namespace diorama
