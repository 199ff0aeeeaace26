#include "model/defs/kinds.h"

#include "model/defs/scenario.h"
#include "model/units/number_text.h"
#include "model/units/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace pitbench {
namespace {

struct Kind {
    const Schema& (*table)();
    std::unique_ptr<Definition> (*make)();
};

template <class Type>
constexpr Kind kindOf{Type::table, []() -> std::unique_ptr<Definition> { return std::make_unique<Type>(); }};

constexpr std::array allKinds{kindOf<Tyre>,  kindOf<Vehicle>, kindOf<Track>,  kindOf<Scenario>,
                              kindOf<Setup>, kindOf<Station>, kindOf<Engine>, kindOf<Ecu>};

const Kind* findKind(std::string_view name) {
    const auto* found = std::ranges::find_if(
        allKinds, [&](const Kind& kind) { return sameLetters(kind.table().kind, name); });
    return found == allKinds.end() ? nullptr : found;
}

} // namespace

const std::vector<std::string>& presetKinds() {
    static const std::vector<std::string> kinds = [] {
        std::vector<std::string> names(allKinds.size());
        std::ranges::transform(allKinds, names.begin(), [](const Kind& kind) { return kind.table().kind; });
        return names;
    }();
    return kinds;
}

const Schema* findSchema(std::string_view kind) {
    const Kind* found = findKind(kind);
    return found == nullptr ? nullptr : &found->table();
}

std::unique_ptr<Definition> makeDefinition(std::string_view kind) {
    if (const Kind* found = findKind(kind)) {
        return found->make();
    }
    throw BadValue(
        fmt::format("unknown kind {}; the kinds are {}", cited(kind), fmt::join(presetKinds(), ", ")));
}

} // namespace pitbench
