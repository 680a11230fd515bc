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
    std::u16string units;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        const unsigned first = static_cast<unsigned char>(bytes[at]);
        const unsigned second = static_cast<unsigned char>(bytes[at + 1]);
        units += static_cast<char16_t>(bigEndian ? first << 8U | second : second << 8U | first);
    }
    std::string text;
    return appendUtf16(text, units) && bytes.size() % 2 == 0 ? text : text + '\xFF';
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
    const std::uintmax_t size =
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
    bytes.reserve(static_cast<std::size_t>(size));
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

    std::string_view clean = validStartOf(bytes.substr(0, bytes.find('\0')));
    const bool isWhole = clean.size() == bytes.size();
    std::string text;
    text.reserve(clean.size());
    for (std::size_t end = clean.find('\r'); end != std::string_view::npos; end = clean.find('\r')) {
        text.append(clean.substr(0, end)) += '\n';
        clean.remove_prefix(end + (clean.substr(end).starts_with("\r\n") ? 2 : 1));
    }
    text += clean;
    if (!isWhole) {
        return std::unexpected(
            Diagnostic{Severity::Error, locateEnd(text, fileName), "this is not UTF-8 text; save the file as UTF-8"});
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
