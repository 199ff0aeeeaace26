#include "tests/support/reference_page.h"

#include "model/defs/kinds.h"
#include "model/sim/channels.h"

#include <fmt/format.h>

namespace pitbench {
namespace {

std::string allowed(const Field& field) {
    switch (field.type) {
    case Field::Type::Number:
    case Field::Type::Integer:
        return formatRange(field.range, *field.unit);
    case Field::Type::Flag:
        return "true, false";
    case Field::Type::Choice:
        return fmt::format("{}", fmt::join(field.choices, ", "));
    case Field::Type::Table: {
        std::vector<std::string> columns(field.columns.size());
        std::ranges::transform(field.columns, columns.begin(), [](const Column& column) {
            return column.optional ? "[" + column.key + "]" : column.key;
        });
        return fmt::format("{} rows of {}{}", formatRange(field.range, unit::none), fmt::join(columns, ", "),
                           field.isGrid ? ", …" : "");
    }
    case Field::Type::Preset:
        return fmt::format("[{0}](#{0})", field.nested->kind);
    case Field::Type::Paths:
        return "a list of keys";
    default:
        return "text";
    }
}

std::string kindSection(const std::string& kind) {
    const auto defaults = makeDefinition(kind);
    std::string text =
        fmt::format("\n## {}\n\n| Key | Default | Allowed | Meaning |\n|---|---|---|---|\n", kind);
    std::string inside = "none";
    for (const Field& field : defaults->schema().fields) {
        if (field.type == Field::Type::Group || field.isInSpareRow() || field.path.starts_with(inside)) {
            continue;
        }
        inside = field.type == Field::Type::Preset ? field.path + '.' : inside;
        const std::string value =
            field.holdsValue() ? formatValue(field.get(*defaults)) : field.defaultPreset;
        text += fmt::format("| `{}` | {} | {} | {} |\n", field.path, value.size() > 60 ? "…" : value,
                            allowed(field), field.help);
    }
    return text;
}

} // namespace

std::string referencePage() {
    std::string text = "# Fields and channels\n\nGenerated from the field tables; "
                       "[architecture](architecture.md) says how.\n";
    for (const std::string& kind : presetKinds()) {
        text += kindSection(kind);
    }
    text += "\n## Telemetry channels\n\nEach `fl_` channel has an `fr_`, `rl_` and `rr_` twin.\n\n| Column | "
            "Meaning |\n|---|---|\n";
    for (const Channel& channel : channels()) {
        if (std::none_of(wheelKeys.begin() + 1, wheelKeys.end(), [&](std::string_view wheel) {
                return channel.key.starts_with(fmt::format("{}_", wheel));
            })) {
            text += fmt::format("| `{}` | {} |\n", channel.key, channel.help);
        }
    }
    return text;
}

} // namespace pitbench
