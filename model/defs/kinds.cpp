#include "model/defs/kinds.h"

#include "model/defs/scenario.h"
#include "model/units/number_text.h"
#include "model/units/text.h"

#include <fmt/format.h>

#include <array>

namespace pitbench {
namespace {

template <class Kind>
std::unique_ptr<Definition> make() {
    return std::make_unique<Kind>();
}

constexpr std::array makers{make<Tyre>,  make<Vehicle>, make<Track>,  make<Scenario>,
                            make<Setup>, make<Station>, make<Engine>, make<Ecu>};

} // namespace

const std::vector<std::string>& presetKinds() {
    static const std::vector<std::string> kinds = [] {
        std::vector<std::string> names;
        names.reserve(makers.size());
        for (const auto maker : makers) {
            names.push_back(maker()->schema().kind);
        }
        return names;
    }();
    return kinds;
}

std::unique_ptr<Definition> makeDefinition(std::string_view kind) {
    for (const auto maker : makers) {
        if (auto definition = maker(); sameLetters(definition->schema().kind, kind)) {
            return definition;
        }
    }
    throw BadValue(
        fmt::format("unknown kind {}; the kinds are {}", cited(kind), fmt::join(presetKinds(), ", ")));
}

} // namespace pitbench
