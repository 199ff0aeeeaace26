#pragma once

#include "model/units/unit.h"

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace pitbench {

/// Text that is not the value asked for. The message gives the cause; the caller adds the place.
class BadValue : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The shortest text that reads back as the same number. It has no exponent, which some YAML readers
/// take for a word.
std::string formatNumber(double number);

/// The number to `digits` significant digits, with its unit's symbol.
std::string formatAmount(double number, const Unit& unit, int digits = 6);

double roundToDigits(double number, int digits);

/// A finite number with a decimal point, and nothing else.
std::optional<double> plainNumber(std::string_view text);

/// A number as people type it, in `unit`: "2.3", "2,3" or "33 psi". Throws BadValue, also for "4,000",
/// which could be either of two numbers.
double parseAmount(std::string_view text, const Unit& unit);

} // namespace pitbench
