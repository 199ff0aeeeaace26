#include "model/formats/number_list.h"

#include "model/schema/diagnostic.h"
#include "model/units/number_text.h"
#include "model/units/text.h"

#include <cmath>

namespace pitbench {

double parseNumber(const Column& option, std::string_view text) {
    try {
        const double number = parseAmount(text, *option.unit);
        checkCell({"the value", option.unit, option.range}, number);
        return number;
    } catch (const BadValue& error) {
        throw BadInput(option.key, error.what());
    }
}

std::vector<double> parseList(const Column& option, std::string_view text) {
    std::vector<double> numbers;
    const auto span = split(text, ':');
    if (span.size() == 1) {
        for (const std::string_view item : split(text, ',')) {
            numbers.push_back(parseNumber(option, item));
        }
        return numbers;
    }
    const double count = span.size() == 3 ? plainNumber(trimmed(span[2])).value_or(0.0) : 0.0;
    if (count < 1.0 || count > mostCombinations || count != std::round(count)) {
        throw BadInput(option.key, "expected a,b,c or from:to:count with a whole count of " +
                                       formatRange({1, mostCombinations}, unit::none) + ", found " +
                                       cited(text));
    }
    const double from = parseNumber(option, span[0]);
    const double to = parseNumber(option, span[1]);
    const double steps = std::max(count - 1.0, 1.0);
    for (int i = 0; i < count; ++i) {
        numbers.push_back((from * (steps - i) + to * i) / steps);
    }
    return numbers;
}

} // namespace pitbench
