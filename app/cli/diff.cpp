#include "model/schema/diff.h"

#include "app/cli/commands.h"
#include "model/formats/preset_loader.h"
#include "model/formats/preset_tree.h"
#include "model/formats/yaml_writer.h"

#include <fmt/core.h>

namespace pitbench::cli {
namespace {

void printRows(const std::string& path, const Rows& before, const Rows& after) {
    if (before.size() != after.size()) {
        fmt::print("{}: {} rows -> {} rows\n", path, before.size(), after.size());
        return;
    }
    for (std::size_t row = 0; row < before.size(); ++row) {
        if (before[row] != after[row]) {
            fmt::print("{}[{}]: {} -> {}\n", path, row, formatValue(Rows{before[row]}),
                       formatValue(Rows{after[row]}));
        }
    }
}

} // namespace

int diffPresets(const std::string& first, const std::string& second) {
    const auto a = loadPreset(first).definition;
    const auto b = loadPreset(second, {.kind = a->schema().kind}).definition;
    for (const auto& [field, before, after] : diff(*a, *b)) {
        if (field->type == Field::Type::Table) {
            printRows(field->path, std::get<Rows>(before), std::get<Rows>(after));
        } else {
            fmt::print("{}: {} -> {}\n", field->path, yamlInline(valueTree(before)),
                       yamlInline(valueTree(after)));
        }
    }
    for (const std::string& path : differingExtras(*a, *b)) {
        fmt::print("{}: differs\n", path);
    }
    return 0;
}

} // namespace pitbench::cli
