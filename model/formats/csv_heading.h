#pragma once

#include "model/units/unit.h"

#include <string>
#include <vector>

namespace pitbench {

using Words = std::vector<std::string_view>;

/// One cell of a header, such as "Vehicle speed (km/h)" or "cycMps".
class Heading {
public:
    /// What the heading says of a column's unit. At most one is set.
    struct Stated {
        const Unit* unit = nullptr;
        std::string other{}; ///< What stands where a unit would, and is none of the family.
    };

    explicit Heading(std::string_view text);

    /// Whether it has this lower-case word, or these words in a row.
    bool has(std::string_view phrase) const;
    bool hasAny(const Words& phrases) const;

    /// `names` are the words that name the column, which are no units.
    Stated unitIn(std::string_view family, const Words& names) const;

    /// How many of its words are none of `names`, no unit, and not the kind that any heading may have.
    int strangeWords(const Words& names) const;

private:
    Stated unitInBrackets(std::string_view family, const Words& names) const;

    std::string words_;                 ///< Without digits, and each with a space on both sides.
    std::vector<std::string> outside_;  ///< The words outside brackets, with their digits.
    std::vector<std::string> brackets_; ///< What each pair holds.
};

} // namespace pitbench
