#include "base/files.h"

#include "base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <fstream>

namespace diorama {
namespace {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

std::string lastSystemError() {
    return lowercase(std::generic_category().message(errno));
}

/// A broken surrogate pair or an odd last byte comes out as invalid UTF-8, which the caller then reports.
std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    const auto unitAt = [&](std::size_t at) {
        const char32_t first = static_cast<unsigned char>(bytes[at]);
        const char32_t second = static_cast<unsigned char>(bytes[at + 1]);
        return static_cast<char32_t>(bigEndian ? first << 8U | second : second << 8U | first);
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t codePoint = unitAt(at);
        if ((codePoint & 0xFC00U) == 0xD800 && at + 3 < bytes.size() && (unitAt(at + 2) & 0xFC00U) == 0xDC00) {
            at += 2;
            codePoint = 0x10000 + ((codePoint & 0x3FFU) << 10U) + (unitAt(at) & 0x3FFU);
        }
        appendUtf8(text, codePoint);
    }
    return bytes.size() % 2 == 0 ? text : text + '\xFF';
}

/// The length of the UTF-8 sequence, or the run of plain ASCII, that starts `text`; 0 if it is malformed or a NUL.
std::size_t cleanLength(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text[0]);
    if (lead < 0x80) {
        const auto isPlain = [](unsigned char byte) { return byte != 0 && byte != '\r' && byte < 0x80; };
        return std::ranges::find_if_not(text, isPlain) - text.begin();
    }
    const std::size_t size = 2 + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
    char32_t codePoint = lead & (0x7FU >> size);
    for (const char byte : text.substr(1, size - 1)) {
        codePoint = codePoint << 6U | (static_cast<unsigned char>(byte) & 0x3FU);
    }
    // Only the shortest, well-formed spelling survives a round trip.
    std::string again;
    appendUtf8(again, codePoint);
    const bool isCharacter = codePoint <= 0x10FFFF && (codePoint < 0xD800 || codePoint > 0xDFFF);
    return isCharacter && again.size() == size && text.starts_with(again) ? size : 0;
}

} // namespace

std::expected<std::string, std::string> readFile(const std::filesystem::path& path, std::size_t mostBytes) {
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored)) {
        return std::unexpected("it is a folder, not a file");
    }
    const auto tooLarge = [&] {
        return std::unexpected(fmt::format("the file is over the limit of {} MB", mostBytes / limits::megabyte));
    };
    const std::size_t size =
        std::filesystem::is_regular_file(path, ignored) ? std::filesystem::file_size(path, ignored) : 0;
    if (size > mostBytes) {
        return tooLarge();
    }
    std::ifstream stream(path, std::ios::binary);
    if (!stream) {
        return std::unexpected(lastSystemError());
    }
    // Read in pieces, since a pipe does not know its size.
    std::string bytes;
    bytes.reserve(size);
    std::string piece(std::size_t{1} << 16U, '\0');
    while (stream.read(piece.data(), std::ssize(piece)).gcount() > 0) {
        bytes.append(piece, 0, stream.gcount());
        if (bytes.size() > mostBytes) {
            return tooLarge();
        }
    }
    if (stream.bad()) {
        return std::unexpected(lastSystemError());
    }
    return bytes;
}

std::expected<void, std::string> writeFile(const std::filesystem::path& path, std::string_view bytes) {
    std::ofstream stream(path, std::ios::binary);
    if (!stream || !(stream << bytes).flush()) {
        return std::unexpected(lastSystemError());
    }
    return {};
}

std::expected<std::string, Diagnostic> decodeText(std::string_view bytes, const std::string& fileName) {
    std::string converted;
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        converted = fromUtf16(bytes, bytes.starts_with('\xFE'));
        bytes = converted;
    }
    while (bytes.starts_with(byteOrderMark)) {
        bytes.remove_prefix(byteOrderMark.size());
    }

    std::string text;
    text.reserve(bytes.size());
    while (!bytes.empty()) {
        if (bytes.starts_with('\r')) {
            text += '\n';
            bytes.remove_prefix(bytes.starts_with("\r\n") ? 2 : 1);
            continue;
        }
        const std::size_t size = cleanLength(bytes);
        if (size == 0) {
            return std::unexpected(Diagnostic{Severity::Error, locateEnd(text, fileName),
                                              "this is not UTF-8 text; save the file as UTF-8"});
        }
        text += bytes.substr(0, size);
        bytes.remove_prefix(size);
    }
    return text;
}

std::expected<std::string, Diagnostic> readTextFile(const std::filesystem::path& path, const std::string& fileName) {
    const auto bytes = readFile(path, limits::textBytes);
    if (!bytes) {
        return std::unexpected(Diagnostic{Severity::Error, {fileName}, bytes.error()});
    }
    return decodeText(*bytes, fileName);
}

} // namespace diorama
