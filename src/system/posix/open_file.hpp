#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <filesystem>

namespace mines::system {

/// The descriptor is -1 if the file or folder could not be opened.
struct OpenFile {
    explicit OpenFile(const std::filesystem::path& path, int flags = O_RDONLY)
        : descriptor(open(path.c_str(), flags | O_CLOEXEC, 0600)), name(path) {}
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;
    ~OpenFile() { close(descriptor); }

    int descriptor;
    std::filesystem::path name;
};

} // namespace mines::system
