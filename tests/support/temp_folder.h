#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace diorama {

/// A new, empty folder that is deleted with this object.
class TempFolder {
public:
    TempFolder();
    ~TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    /// Writes a file, making its folders, and returns its full path.
    std::filesystem::path write(std::string_view name, std::string_view bytes) const;
    [[nodiscard]] std::string read(std::string_view name) const;

private:
    std::filesystem::path path_;
};

} // namespace diorama
