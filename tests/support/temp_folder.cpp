#include "support/temp_folder.h"

#include "base/files.h"

#include <cstdlib>
#include <stdexcept>

namespace diorama {

TempFolder::TempFolder() {
    std::string pattern = std::filesystem::temp_directory_path() / "diorama-test-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) {
        throw std::runtime_error("cannot make a temporary folder");
    }
    path_ = pattern;
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path TempFolder::write(std::string_view name, std::string_view bytes) const {
    std::filesystem::path file = path_ / name;
    std::filesystem::create_directories(file.parent_path());
    if (const auto written = writeFile(file, bytes); !written) {
        throw std::runtime_error(written.error());
    }
    return file;
}

std::string TempFolder::read(std::string_view name) const {
    return readFile(path_ / name, limits::modelBytes).value();
}

} // namespace diorama
