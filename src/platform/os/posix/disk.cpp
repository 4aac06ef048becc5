#include "platform/os/disk.hpp"

#include "open_file.hpp"

#ifdef __linux__
#include <sys/vfs.h>
#else
#include <sys/mount.h>
#endif

#include <algorithm>
#include <array>

namespace mines::os {

std::error_code sync_to_disk(const std::filesystem::path& path) {
    const OpenFile file(path);
    return {file.descriptor >= 0 && fsync(file.descriptor) == 0 ? 0 : errno,
            std::generic_category()};
}

bool make_private_file(const std::filesystem::path& file) {
    return OpenFile(file, O_WRONLY | O_CREAT | O_EXCL).descriptor >= 0;
}

bool is_on_network(const std::filesystem::path& path) {
    struct statfs disk {};
    if (statfs(path.c_str(), &disk) != 0) {
        return false;
    }
#ifdef __linux__
    constexpr auto network_types = std::to_array<std::uint32_t>({
        0x6969,     // NFS
        0x517B,     // SMB
        0xFF534D42, // CIFS
        0xFE534D42, // SMB 2 and 3
        0x5346414F, // AFS
        0x6B414653, // AFS, in the kernel's own driver
        0x00C36400, // Ceph
        0x01021997, // 9P
        0x65735546, // FUSE, which carries sshfs and GlusterFS
        0x0BD00BD0, // Lustre
        0x47504653, // GPFS
        0x01161970, // GFS2
        0x7461636F, // OCFS2
    });
    return std::ranges::count(network_types, static_cast<std::uint32_t>(disk.f_type)) > 0;
#else
    return (disk.f_flags & MNT_LOCAL) == 0;
#endif
}

FileLock lock_file(const std::filesystem::path& file) {
    auto held = std::make_shared<OpenFile>(file, O_RDWR);
    lock_byte(held->descriptor, turn_byte, F_OFD_SETLKW);
    return held;
}

} // namespace mines::os
