#include "address.hpp"

#include "library/unicode/typed.hpp"
#include "library/unicode/width.hpp"
#include "mines/core/fault.hpp"

#include <algorithm>

namespace mines::together {

namespace {

bool is_made_of(std::string_view text, std::string_view signs, std::size_t longest) {
    const std::string allowed = std::string("abcdefghijklmnopqrstuvwxyz0123456789").append(signs);
    return !text.empty() && text.size() <= longest &&
           text.find_first_not_of(allowed) == std::string_view::npos;
}

std::optional<Address> address_in(std::string_view text) {
    const bool is_bracketed = text.starts_with('[');
    if (!is_bracketed && std::ranges::count(text, ':') > 1) { // Bare IPv6 has no room for a port.
        return is_made_of(text, ":.%", 64) ? std::optional(Address{std::string(text)})
                                           : std::nullopt;
    }
    const std::size_t end = std::min(text.find(is_bracketed ? ']' : ':'), text.size());
    const std::string_view machine = is_bracketed ? text.substr(1, end - 1) : text.substr(0, end);
    const std::string_view rest = text.substr(std::min(text.size(), end + (is_bracketed ? 1 : 0)));
    const std::optional<std::uint16_t> port =
        rest.starts_with(':') ? unicode::to_number<std::uint16_t>(rest.substr(1)) : std::nullopt;
    if ((!port && !rest.empty()) ||
        (machine.empty() ? !port : !is_made_of(machine, ".-_:%", 253))) {
        return std::nullopt;
    }
    return Address{std::string(machine.empty() ? loopback : machine), port.value_or(0)};
}

} // namespace

std::string Address::text() const {
    const bool is_v6 = machine.find(':') != std::string::npos;
    return (is_v6 ? '[' + machine + ']' : machine) + ':' + std::to_string(port);
}

Address parse_address(std::string_view text) {
    const std::optional<Address> address = address_in(unicode::folded(text));
    return address ? *address : throw Fault("net.bad_address", unicode::shortened(text, 40));
}

std::string Invitation::command() const {
    return "minesweeper join " + address + '/' + code;
}

Invitation parse_invitation(std::string_view text) {
    const std::string typed = unicode::folded(text);
    for (const std::string_view word : unicode::split(typed, " \t\r\n\"'`<>(),")) {
        const std::size_t slash = std::min(word.rfind('/'), word.size() - 1);
        const std::optional<Address> address = address_in(word.substr(0, slash));
        std::string_view code = word.substr(slash + 1);
        code.remove_suffix(code.ends_with('.') ? 1 : 0); // It ended a sentence.
        if (address && address->port != 0 && is_made_of(code, "", 64)) {
            return {address->text(), std::string(code)};
        }
    }
    throw Fault("net.bad_invitation", unicode::shortened(text, 40));
}

} // namespace mines::together
