// fuzz --reader=NAME FOLDER...
//
// With libFuzzer, mutates the files in the folders and takes its options. Without, it reads each of them once.

#include "base/files.h"
#include "fuzz/readers.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <span>
#include <stdexcept>

namespace diorama::fuzz {
namespace {

using ReadBytes = void (*)(std::string_view);

ReadBytes chosenReader = nullptr;

void chooseReader(std::span<char*> arguments) {
    const std::map<std::string_view, ReadBytes> readers{
        {"--reader=dialogue", readDialogue}, {"--reader=expression", readExpressions},
        {"--reader=input", readInputFile},   {"--reader=save", readSave},
        {"--reader=po", readTranslations},   {"--reader=toml", readGameFiles},
        {"--reader=gltf", readGltf},         {"--reader=patch", patchToml},
        {"--reader=kit", readKit},           {"--reader=script", readScene}};
    require(arguments.size() > 1 && readers.contains(arguments[1]), "the first argument is --reader=NAME");
    chosenReader = readers.at(arguments[1]);
}

} // namespace

void require(bool holds, const char* promise) {
    if (!holds) {
        throw std::logic_error(promise);
    }
}

std::string_view takePart(std::string_view& bytes) {
    constexpr std::string_view divider = "\n%%\n";
    const std::string_view part = bytes.substr(0, bytes.find(divider));
    bytes.remove_prefix(std::min(part.size() + divider.size(), bytes.size()));
    return part;
}

} // namespace diorama::fuzz

#ifdef DIORAMA_LIBFUZZER

extern "C" [[gnu::visibility("default")]] int LLVMFuzzerInitialize(int* count, char*** arguments) {
    diorama::fuzz::chooseReader(std::span(*arguments, *count));
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    diorama::fuzz::chosenReader({reinterpret_cast<const char*>(bytes), size});
    return 0;
}

#else

int main(int count, char** arguments) try {
    using namespace diorama;
    const std::span all(arguments, count);
    fuzz::chooseReader(all);
    int filesRead = 0;
    for (const char* folder : all.subspan(2)) {
        for (const auto& entry : std::filesystem::directory_iterator(folder)) {
            const std::filesystem::path& file = entry.path();
            fmt::print(stderr, "{}\n", file.string());
            fuzz::chosenReader(readFile(file, limits::textBytes).value());
            ++filesRead;
        }
    }
    return filesRead > 0 ? 0 : 1;
} catch (const std::exception& broken) {
    std::fputs(broken.what(), stderr);
    return 1;
}

#endif
