#include "platform/os/disk.hpp"

#include <windows.h>

#include <array>

namespace mines::os {

/// NTFS keeps a journal of names, so a folder needs nothing.
std::error_code sync_to_disk(const std::filesystem::path& path) {
    if (std::error_code error; std::filesystem::is_directory(path, error)) {
        return {};
    }
    HANDLE file = CreateFileW(path.c_str(), GENERIC_WRITE, 0, nullptr, OPEN_EXISTING, 0, nullptr);
    const DWORD error = FlushFileBuffers(file) != 0 ? 0 : GetLastError();
    CloseHandle(file);
    return {static_cast<int>(error), std::system_category()};
}

/// A new file takes its rights from its folder.
bool make_private_file(const std::filesystem::path& file) {
    HANDLE made = CreateFileW(file.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                              nullptr, CREATE_NEW, 0, nullptr);
    return made != INVALID_HANDLE_VALUE && CloseHandle(made) != 0;
}

bool is_on_network(const std::filesystem::path& path) {
    std::array<wchar_t, MAX_PATH> volume{};
    return GetVolumePathNameW(path.c_str(), volume.data(), MAX_PATH) != 0 &&
           GetDriveTypeW(volume.data()) == DRIVE_REMOTE;
}

/// A file that is in use cannot be renamed or removed here, which is all that callers lock for.
FileLock lock_file(const std::filesystem::path& /*file*/) {
    return nullptr;
}

} // namespace mines::os
