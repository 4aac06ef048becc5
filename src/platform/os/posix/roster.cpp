#include "platform/os/roster.hpp"

#include "open_file.hpp"

#include <algorithm>
#include <array>

namespace mines::os {
namespace {

constexpr off_t place_bytes = 512;
using PlaceText = std::array<char, place_bytes>;

std::string name_in(int descriptor, int place) {
    PlaceText text{};
    return pread(descriptor, text.data(), text.size() - 1, place * place_bytes) > 0 ? text.data()
                                                                                    : "";
}

void write_name(int descriptor, int place, const std::string& name) {
    PlaceText text{};
    name.copy(text.data(), text.size() - 1);
    [[maybe_unused]] const auto written =
        pwrite(descriptor, text.data(), text.size(), place * place_bytes);
}

} // namespace

Roster::Roster(const std::filesystem::path& file)
    : descriptor_(open(file.c_str(), O_RDWR | O_CLOEXEC | O_NOFOLLOW)) {}

Roster::~Roster() {
    if (place_) {
        write_name(descriptor_, *place_, "");
    }
    close(descriptor_);
}

Roster::Room Roster::join(const std::string& name, int most_alike, int most) {
    const bool is_limited = most < most_places;
    // Turns keep two from taking the last place. Without locks, no limit could be kept.
    if (is_limited && !lock_byte(descriptor_, turn_byte, F_OFD_SETLKW)) {
        return Room::unknown;
    }
    const std::vector<std::string> names = is_limited ? others() : std::vector<std::string>();
    Room room = std::ssize(names) < most ? Room::enough : Room::none;
    room = std::ranges::count(names, name) < most_alike ? room : Room::none_for_name;
    for (int place = 0; descriptor_ >= 0 && room == Room::enough && !place_ && place < most_places;
         ++place) {
        if (lock_byte(descriptor_, place * place_bytes, F_OFD_SETLK)) {
            write_name(descriptor_, place_.emplace(place), name);
        }
    }
    lock_byte(descriptor_, turn_byte, F_OFD_SETLK, F_UNLCK);
    return room;
}

std::vector<int> Roster::places_of_others() const {
    std::vector<int> places;
    const off_t end = std::min(lseek(descriptor_, 0, SEEK_END), most_places * place_bytes);
    for (int place = 0; place * place_bytes < end; ++place) {
        if (struct flock lock = lock_on(place * place_bytes);
            fcntl(descriptor_, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK) {
            places.push_back(place);
        }
    }
    return places;
}

std::vector<std::string> Roster::others() const {
    std::vector<std::string> names;
    for (const int place : places_of_others()) {
        names.push_back(name_in(descriptor_, place));
    }
    return names;
}

void Roster::rename(const std::string& from, const std::string& to) const {
    for (const int place : places_of_others()) {
        if (name_in(descriptor_, place) == from) {
            write_name(descriptor_, place, to);
        }
    }
}

} // namespace mines::os
