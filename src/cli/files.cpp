#include "files.hpp"

#include "mines/core/fault.hpp"
#include "mines/formats/limits.hpp"

#include <cerrno>
#include <cstring>
#include <fstream>

namespace mines::cli {

std::filesystem::path path_of(const std::string& name) {
    return std::u8string(name.begin(), name.end());
}

std::string file_name(const std::filesystem::path& path) {
    const std::u8string name = path.u8string();
    return {name.begin(), name.end()};
}

std::string read_file(const std::string& name) {
    const std::filesystem::path path = path_of(name);
    const Fault too_large = Fault("file.too_large", formats::largest_file_mib).in_file(name);
    std::error_code error;
    if (std::filesystem::is_directory(path, error)) {
        throw Fault("file.is_folder").in_file(name);
    }
    if (std::filesystem::file_size(path, error) > formats::largest_file && !error) {
        throw Fault(too_large);
    }
    std::ifstream file(path, std::ios::binary);
    std::string bytes;
    // A pipe or a device has no size to ask for, so the limit is checked again on the way.
    for (std::string block(65536, '\0'); file;) {
        file.read(block.data(), std::ssize(block));
        bytes.append(block, 0, file.gcount());
        if (bytes.size() > formats::largest_file) {
            throw Fault(too_large);
        }
    }
    if (!file.eof()) {
        throw Fault("file.cannot_read", std::strerror(errno)).in_file(name);
    }
    return bytes;
}

} // namespace mines::cli
