#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>

namespace mines::os {

/// The descriptor is -1 if the file or folder could not be opened.
struct OpenFile {
    explicit OpenFile(const std::filesystem::path& path, int flags = O_RDONLY, mode_t mode = 0600)
        : descriptor(open(path.c_str(), flags | O_CLOEXEC, mode)), name(path) {}
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;
    ~OpenFile() { close(descriptor); }

    int descriptor;
    std::filesystem::path name;
};

/// The byte that processes lock to take turns at a file. It lies far from those that SQLite and the
/// roster lock, and need not exist.
inline constexpr off_t turn_byte = 0x7000'0000;

[[nodiscard]] inline struct flock lock_on(off_t byte, short type = F_WRLCK) {
    struct flock lock {};
    lock.l_type = type;
    lock.l_start = byte;
    lock.l_len = 1;
    return lock;
}

/// Locks one byte until the descriptor is closed. The command is F_OFD_SETLK, or F_OFD_SETLKW to
/// wait. No file is ever locked with `flock`: on macOS, NFS and SMB it conflicts with these locks
/// and with SQLite's, even within one process.
inline bool lock_byte(int descriptor, off_t byte, int command, short type = F_WRLCK) {
    struct flock lock = lock_on(byte, type);
    int result = 0;
    while ((result = fcntl(descriptor, command, &lock)) != 0 && errno == EINTR) {
    }
    return result == 0;
}

} // namespace mines::os
