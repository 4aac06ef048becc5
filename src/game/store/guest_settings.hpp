#pragma once

#include "store.hpp"

namespace mines::store {

/// One line of a settings file.
struct GuestSetting {
    bool is_key = false;
    std::string name;
    std::string value;
};

/// The settings that a guest has changed. They are stored here because the settings file is the
/// host's. Every method may throw a Fault.
class GuestSettings {
public:
    GuestSettings(Store& store, std::string player) : store_(store), player_(std::move(player)) {}

    void keep(const GuestSetting& setting);
    [[nodiscard]] std::vector<GuestSetting> all();

private:
    Store& store_;
    std::string player_;
};

} // namespace mines::store
