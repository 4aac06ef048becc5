#include "platform/os/service.hpp"

namespace mines::os {

std::optional<Account> own_account() {
    return std::nullopt;
}

std::optional<Account> account_named(const std::string& /*name*/) {
    return std::nullopt;
}

void hand_over(const std::filesystem::path& /*file*/, const Account& /*account*/) {}

void become(const Account& /*account*/, const std::filesystem::path& /*folder*/) {}

bool may_run(const std::filesystem::path& /*program*/) {
    return false;
}

std::optional<std::filesystem::path> find_program(const std::string& /*name*/) {
    return std::nullopt;
}

Output output_of(const std::vector<std::string>& /*command*/) {
    return {};
}

bool can_give_terminals() {
    return false;
}

bool supervise(const std::vector<std::string>& /*command*/,
               const std::function<void(std::string_view)>& /*look*/) {
    return false;
}

void ask_self_to_end() {}

} // namespace mines::os
