#include "model/schema/definition.h"

#include "model/schema/diagnostic.h"
#include "model/units/number_text.h"
#include "model/units/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace pitbench {

const Field* Schema::find(std::string_view path) const {
    const auto found = std::ranges::find(fields, lowerCase(path), &Field::path);
    return found == fields.end() ? nullptr : &*found;
}

const Field& Schema::at(std::string_view path) const {
    if (const Field* field = find(path)) {
        return *field;
    }
    std::vector<std::string> paths(fields.size());
    std::ranges::transform(fields, paths.begin(), &Field::path);
    throw BadValue(
        fmt::format("unknown {} key {}; the nearest is '{}'", kind, cited(path), nearest(path, paths)));
}

std::vector<const Field*> Schema::childrenOf(const Field* parent) const {
    std::vector<const Field*> children;
    const Field* end = parent == nullptr ? fields.data() + fields.size() : parent->end;
    for (const Field* child = parent == nullptr ? fields.data() : parent + 1; child != end;
         child = child->end) {
        children.push_back(child);
    }
    return children;
}

void Schema::linkFields() {
    std::vector<Field*> open;
    for (Field& field : fields) {
        while (!open.empty() && open.back()->path != field.parentPath()) {
            open.pop_back();
        }
        field.parent = open.empty() ? nullptr : open.back();
        open.push_back(&field);
        for (Field* above : open) {
            above->end = &field + 1;
        }
    }
}

Problems validate(const Definition& definition) {
    Problems problems;
    const std::vector<Field>& fields = definition.schema().fields;
    for (const Field& field : fields) {
        try {
            if (field.holdsValue()) {
                checkValue(field, field.get(definition));
            }
        } catch (const BadValue& error) {
            problems.push_back({field.path, error.what()});
        }
    }
    if (!problems.empty()) {
        return problems;
    }
    for (const Field& field : fields) {
        if (field.type == Field::Type::Preset) {
            Problems inside;
            field.nestedIn(definition).checkRelations(inside);
            for (const Problem& problem : inside) {
                problems.push_back({field.path + "." + problem.path, problem.message, problem.row});
            }
        }
    }
    if (problems.empty()) {
        definition.checkRelations(problems);
    }
    return problems;
}

void requireValid(const Definition& definition, const std::string& source) {
    std::vector<Diagnostic> diagnostics;
    for (const Problem& problem : validate(definition)) {
        diagnostics.push_back({source, 0, 0, problem.path + ": " + problem.message});
    }
    if (!diagnostics.empty()) {
        throw BadInput(std::move(diagnostics));
    }
}

} // namespace pitbench
