#pragma once

#include <cmath>
#include <compare>
#include <cstdint>
#include <string>

namespace pitbench {

/// Whole hundredths of the game's currency, so that sums are exact.
struct Money {
    std::int64_t cents = 0;

    static Money of(double amount) { return {std::llround(100.0 * amount)}; }

    /// The least that covers `amount`, forgiving the noise in a product of two decimals.
    static Money covering(double amount) {
        return {static_cast<std::int64_t>(std::ceil(100.0 * amount - 1e-6))};
    }

    double amount() const { return static_cast<double>(cents) / 100.0; }

    /// "12.50"
    std::string text() const {
        return std::to_string(cents / 100) + (cents % 100 < 10 ? ".0" : ".") + std::to_string(cents % 100);
    }

    friend Money operator+(Money a, Money b) { return {a.cents + b.cents}; }
    friend Money operator-(Money a, Money b) { return {a.cents - b.cents}; }
    friend Money operator*(int count, Money each) { return {count * each.cents}; }
    auto operator<=>(const Money&) const = default;
};

} // namespace pitbench
