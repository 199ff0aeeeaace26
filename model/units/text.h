#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pitbench {

// All of these ignore the locale.

std::string_view trimmed(std::string_view text);
std::string lowerCase(std::string_view text);
std::string upperCase(std::string_view text);
bool sameLetters(std::string_view a, std::string_view b);
std::vector<std::string_view> split(std::string_view text, char separator);
bool isUtf8(std::string_view text);

/// A user's text for a message: quoted, on one line, and cut short when long.
std::string cited(std::string_view text);

} // namespace pitbench
