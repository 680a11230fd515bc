#include "pack/archive.h"

#include <archive.h>
#include <archive_entry.h>

#include <memory>

namespace diorama {
namespace {

using Archive = std::unique_ptr<archive, int (*)(archive*)>;

/// Some tools complain of a file from 1970, and a zip cannot hold one.
constexpr std::time_t year2000 = 946'728'000;

la_ssize_t appendToText(archive* /*writer*/, void* text, const void* bytes, std::size_t size) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), size);
    return static_cast<la_ssize_t>(size);
}

std::expected<std::string, std::string> archiveOf(std::span<const PlannedFile> files, const std::string& prefix,
                                                  void (*chooseFormat)(archive*)) {
    std::string written;
    const Archive writer(archive_write_new(), archive_write_free);
    const auto failure = [&] {
        const char* cause = archive_error_string(writer.get());
        return std::unexpected(std::string("cannot make the archive: ") +
                               (cause != nullptr ? cause : "it is too large"));
    };
    chooseFormat(writer.get());
    archive_write_set_bytes_in_last_block(writer.get(), 1);
    archive_write_open(writer.get(), &written, nullptr, appendToText, nullptr);
    for (const PlannedFile& file : files) {
        const auto bytes = file.bytes();
        if (!bytes) {
            return std::unexpected(bytes.error());
        }
        const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(), archive_entry_free);
        archive_entry_copy_pathname(entry.get(), (prefix + file.name).c_str());
        archive_entry_set_mode(entry.get(), AE_IFREG | (file.isProgram ? 0755U : 0644U));
        archive_entry_set_size(entry.get(), std::ssize(*bytes));
        archive_entry_set_mtime(entry.get(), year2000, 0);
        if (archive_write_header(writer.get(), entry.get()) != ARCHIVE_OK ||
            archive_write_data(writer.get(), bytes->data(), bytes->size()) < 0) {
            return failure();
        }
    }
    if (archive_write_close(writer.get()) != ARCHIVE_OK) {
        return failure();
    }
    return written;
}

} // namespace

std::expected<std::string, std::string> zipOf(std::span<const PlannedFile> files) {
    return archiveOf(files, "", [](archive* writer) { archive_write_set_format_zip(writer); });
}

std::expected<std::string, std::string> tarballOf(std::span<const PlannedFile> files, const std::string& folder) {
    return archiveOf(files, folder + '/', [](archive* writer) {
        archive_write_set_format_gnutar(writer);
        archive_write_add_filter_gzip(writer);
        archive_write_set_filter_option(writer, "gzip", "timestamp", nullptr);
    });
}

bool archiveHolds(const std::filesystem::path& path, std::string_view name) {
    constexpr std::size_t blockSize = 1 << 16;
    const Archive reader(archive_read_new(), archive_read_free);
    archive_read_support_filter_gzip(reader.get());
    archive_read_support_format_tar(reader.get());
    archive_read_support_format_zip(reader.get());
    if (archive_read_open_filename(reader.get(), path.c_str(), blockSize) != ARCHIVE_OK) {
        return false;
    }
    for (archive_entry* entry = nullptr; archive_read_next_header(reader.get(), &entry) == ARCHIVE_OK;) {
        if (const char* held = archive_entry_pathname(entry);
            held != nullptr && std::string_view(held).ends_with(name)) {
            return true;
        }
    }
    return false;
}

} // namespace diorama
