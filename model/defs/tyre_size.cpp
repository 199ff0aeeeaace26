#include "model/defs/tyre_size.h"

#include "model/units/number_text.h"
#include "model/units/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace pitbench {

TyreSize parseTyreSize(std::string_view text) {
    std::string size = lowerCase(text);
    std::erase_if(size, [](char c) { return c == ' ' || c == 'z'; });
    std::ranges::replace_if(size, [](char c) { return c == 'r' || c == '-'; }, '/');
    const auto parts = split(size, '/');
    const auto part = [&](std::size_t index, const Column& column) {
        const auto number = parts.size() == 3 ? plainNumber(parts[index]) : std::nullopt;
        if (!number) {
            throw BadValue("expected a size such as 245/40R18, found " + cited(text));
        }
        checkCell(column, *number);
        return *number;
    };
    return {unit::millimetre(part(0, {"width", &unit::millimetre, TyreSize::widthRange})),
            unit::percent(part(1, {"aspect", &unit::percent, TyreSize::aspectRange})),
            unit::inch(part(2, {"rim", &unit::inch, TyreSize::rimRange}))};
}

std::string formatTyreSize(const TyreSize& size) {
    return fmt::format("{:g}/{:g}R{:g}", unit::millimetre.of(size.width), unit::percent.of(size.aspect),
                       unit::inch.of(size.rimDiameter));
}

} // namespace pitbench
