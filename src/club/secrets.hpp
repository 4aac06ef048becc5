#pragma once

#include <string>

/// Codes and keys.
namespace mines::club {

[[nodiscard]] std::string draw_club_code();
/// It is as hard to guess as the club's code, and begins with "link", so that it is never taken for
/// a name.
[[nodiscard]] std::string draw_link_code();
/// True for a link code, even one that has been mistyped a little.
[[nodiscard]] bool looks_like_link_code(std::string_view typed);
/// What is stored in a link code's place.
[[nodiscard]] std::string digest_of_code(std::string_view typed);

/// "SHA256:...", as `ssh-keygen -l` prints it for the key "TYPE BASE64".
[[nodiscard]] std::string fingerprint_of(const std::string& key);

} // namespace mines::club
