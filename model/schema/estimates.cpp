#include "model/schema/estimates.h"

#include "model/units/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace pitbench {

void appendEstimates(Schema& schema) {
    Field marks{.type = Field::Type::Paths,
                .path = "estimated",
                .label = "Estimated",
                .help = "The values that are guesses. Setting one takes it off the list."};
    marks.get = [](const Definition& d) { return Value(d.estimated); };
    marks.set = [](Definition& d, const Value& value) { d.estimated = std::get<std::string>(value); };
    for (Field& field : schema.fields) {
        if (!field.holdsValue()) {
            continue;
        }
        marks.choices.push_back(field.path);
        field.set = [set = field.set, path = field.path](Definition& d, const Value& value) {
            set(d, value);
            if (!d.estimated.empty()) {
                std::vector<std::string_view> paths = split(d.estimated, ' ');
                std::erase(paths, path);
                d.estimated = fmt::format("{}", fmt::join(paths, " "));
            }
        };
    }
    schema.fields.push_back(std::move(marks));
}

bool isEstimate(const Definition& definition, const Field& field) {
    if (const Field* slot = field.slot()) {
        return isEstimate(slot->nestedIn(definition), *slot->inner(&field));
    }
    return std::ranges::count(split(definition.estimated, ' '), field.path) > 0;
}

void markEstimate(Definition& definition, const Field& field) {
    if (const Field* slot = field.slot()) {
        markEstimate(slot->locate(definition), *slot->inner(&field));
    } else if (!isEstimate(definition, field)) {
        std::vector<std::string_view> paths;
        for (const Field& other : definition.schema().fields) {
            if (&other == &field || (other.slot() == nullptr && isEstimate(definition, other))) {
                paths.push_back(other.path);
            }
        }
        definition.estimated = fmt::format("{}", fmt::join(paths, " "));
    }
}

bool hasEstimates(const Definition& definition) {
    return !definition.estimated.empty() ||
           std::ranges::any_of(definition.schema().fields, [&](const Field& field) {
               return field.nested != nullptr && !field.nestedIn(definition).estimated.empty();
           });
}

} // namespace pitbench
