#pragma once

#include <cstdint>
#include <string>

/// Addresses and invitations, as people type and paste them. Each reader throws a Fault.
namespace mines::together {

inline constexpr std::string_view loopback = "127.0.0.1";
inline constexpr std::string_view every_address = "0.0.0.0";

struct Address {
    std::string machine;
    std::uint16_t port = 0; ///< 0 if none was given.

    /// Returns MACHINE:PORT, with an IPv6 address in brackets.
    [[nodiscard]] std::string text() const;
};

/// Reads MACHINE, MACHINE:PORT, or just :PORT, which means loopback.
[[nodiscard]] Address parse_address(std::string_view text);

struct Invitation {
    std::string address;
    std::string code;

    /// The line to send to a friend.
    [[nodiscard]] std::string command() const;
};

/// Finds ADDRESS:PORT/CODE, either alone or anywhere in a pasted line.
[[nodiscard]] Invitation parse_invitation(std::string_view text);

} // namespace mines::together
