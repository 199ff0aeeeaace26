#include "model/units/number_text.h"

#include "model/units/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace pitbench {
namespace {

constexpr std::string_view typographicMinus = "−";

bool couldGroupThousands(std::string_view number) {
    number.remove_prefix(std::min(number.find_first_not_of("+-"), number.size()));
    const auto comma = number.find(',');
    return comma >= 1 && comma <= 3 && number.size() == comma + 4 && number.front() != '0';
}

std::size_t numberLength(std::string_view text) {
    std::size_t length = 0;
    while ((length = text.find_first_not_of("0123456789+-.,", length)) < text.size()) {
        const bool exponent = (text[length] == 'e' || text[length] == 'E') && length + 1 < text.size();
        if (!exponent) {
            return length;
        }
        ++length;
    }
    return text.size();
}

} // namespace

std::string formatNumber(double number) {
    std::array<char, 400> text{}; // holds any double in full
    const auto written = std::to_chars(text.begin(), text.end(), number + 0.0, std::chars_format::fixed);
    return {text.begin(), written.ptr};
}

std::string formatAmount(double number, const Unit& unit, int digits) {
    const bool joined = unit.symbol.empty() || &unit == &unit::degree;
    return fmt::format("{}{}{}", formatNumber(roundToDigits(number, digits)), joined ? "" : " ", unit.symbol);
}

double roundToDigits(double number, int digits) {
    std::array<char, 32> text{};
    const auto written = std::to_chars(text.begin(), text.end(), number, std::chars_format::general, digits);
    std::from_chars(text.begin(), written.ptr, number);
    return number;
}

std::optional<double> plainNumber(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    double number = 0.0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size() || !std::isfinite(number)) {
        return std::nullopt;
    }
    return number;
}

double parseAmount(std::string_view text, const Unit& unit) {
    text = trimmed(text);
    if (text.starts_with(typographicMinus)) {
        return parseAmount('-' + std::string(text.substr(typographicMinus.size())), unit);
    }
    std::string digits(text.substr(0, numberLength(text)));
    const std::string_view symbol = trimmed(text.substr(digits.size()));
    if (couldGroupThousands(digits)) {
        throw BadValue(fmt::format("the comma in {} could mark decimals or thousands; write it with a "
                                   "decimal point or without the comma",
                                   cited(text)));
    }
    std::ranges::replace(digits, ',', '.');
    const auto number = plainNumber(digits);
    if (!number) {
        throw BadValue(fmt::format("expected a number, found {}", text.empty() ? "nothing" : cited(text)));
    }
    if (symbol.empty() || sameLetters(symbol, unit.symbol) || sameLetters(symbol, unit.suffix)) {
        return *number;
    }
    const Unit* typed = findUnit(symbol, unit.family);
    if (typed == nullptr || typed == &unit::none) { // "5 1" and "5-" are no numbers
        throw BadValue(fmt::format("expected a number, found {}", cited(text)) +
                       (&unit == &unit::none
                            ? ""
                            : fmt::format(": {} is not a unit of {}", cited(symbol), unit.family)));
    }
    // Rounding drops the conversion's own noise: 230 kPa is 2.3 bar.
    return roundToDigits(convert(*number, *typed, unit), 14);
}

} // namespace pitbench
