#include "model/schema/diff.h"

namespace pitbench {

std::vector<Difference> diff(const Definition& before, const Definition& after) {
    std::vector<Difference> differences;
    for (const Field& field : before.schema().fields) {
        if (field.holdsValue()) {
            Difference pair{&field, field.get(before), field.get(after)};
            if (pair.before != pair.after) {
                differences.push_back(std::move(pair));
            }
        }
    }
    return differences;
}

void applyDifferences(Definition& definition, const std::vector<Difference>& differences) {
    for (const Difference& difference : differences) {
        difference.field->set(definition, difference.after);
    }
}

std::vector<std::string> differingExtras(const Definition& before, const Definition& after) {
    std::vector<std::string> paths;
    if (before.extras != after.extras) {
        paths.emplace_back("extras");
    }
    if (before.expect != after.expect) {
        paths.emplace_back("expect");
    }
    for (const Field& field : before.schema().fields) {
        if (field.type == Field::Type::Preset &&
            field.nestedIn(before).extras != field.nestedIn(after).extras) {
            paths.push_back(field.path + ".extras");
        }
    }
    return paths;
}

bool identical(const Definition& a, const Definition& b) {
    return &a.schema() == &b.schema() && a.name == b.name && diff(a, b).empty() &&
           differingExtras(a, b).empty();
}

} // namespace pitbench
