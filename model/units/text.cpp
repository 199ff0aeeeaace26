#include "model/units/text.h"

#include <boost/locale/encoding_utf.hpp>

#include <algorithm>

namespace pitbench {

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const auto first = text.find_first_not_of(blanks);
    return first == std::string_view::npos ? ""
                                           : text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), [](char c) { return c >= 'A' && c <= 'Z' ? c + 32 : c; });
    return lower;
}

std::string upperCase(std::string_view text) {
    std::string upper(text);
    std::ranges::transform(upper, upper.begin(), [](char c) { return c >= 'a' && c <= 'z' ? c - 32 : c; });
    return upper;
}

bool sameLetters(std::string_view a, std::string_view b) {
    return a.size() == b.size() && lowerCase(a) == lowerCase(b);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

namespace {

std::string withoutBrokenCharacters(std::string_view text) {
    return boost::locale::conv::utf_to_utf<char>(text.data(), text.data() + text.size());
}

} // namespace

bool isUtf8(std::string_view text) {
    return withoutBrokenCharacters(text) == text;
}

std::string cited(std::string_view text) {
    constexpr std::size_t longest = 60;
    std::string shown = withoutBrokenCharacters(text.substr(0, longest));
    std::ranges::replace_if(shown, [](unsigned char c) { return c < ' '; }, ' ');
    return "'" + shown + (text.size() > longest ? "…'" : "'");
}

} // namespace pitbench
