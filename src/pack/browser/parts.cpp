#include "pack/browser/parts.h"

#include "base/hasher.h"
#include "base/limits.h"

#include <fmt/core.h>
#include <zlib.h>

namespace diorama {

PagePart storedPart(std::string bytes, std::string_view extension) {
    Hasher hasher;
    hasher.add(bytes);
    return {fmt::format("runtime/{:016x}{}", hasher.digest(), extension), std::move(bytes)};
}

PagePart deflatedPart(std::string_view bytes, std::string_view extension) {
    // This is zlib's own format. Some hosts take a file that starts as gzip does for one that they must unpack.
    uLongf size = compressBound(bytes.size());
    std::string deflated(size, '\0');
    if (compress(reinterpret_cast<Bytef*>(deflated.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
                 bytes.size()) != Z_OK) {
        throw std::bad_alloc();
    }
    deflated.resize(size);
    PagePart part = storedPart(std::move(deflated), extension);
    part.isDeflated = true;
    return part;
}

std::vector<PagePart> partsHolding(const std::vector<std::pair<std::string, std::string>>& files) {
    // A download that fails starts again from its beginning.
    constexpr std::size_t enoughBytes = 16 * limits::megabyte;
    std::vector<PagePart> parts;
    for (auto file = files.begin(); file != files.end();) {
        PagePart gathered;
        do {
            gathered.entries.emplace_back(file->first, file->second.size());
            gathered.bytes += file->second;
            ++file;
        } while (file != files.end() && gathered.bytes.size() + file->second.size() <= enoughBytes);
        parts.emplace_back(deflatedPart(gathered.bytes, ".bin")).entries = std::move(gathered.entries);
    }
    return parts;
}

} // namespace diorama
