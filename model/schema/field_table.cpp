#include "model/schema/field_table.h"

namespace pitbench {

void trimColumns(Rows& rows, std::size_t least) {
    std::size_t used = least;
    for (const std::vector<double>& row : rows) {
        for (std::size_t i = used; i < row.size(); ++i) {
            used = row[i] != 0.0 ? i + 1 : used;
        }
    }
    for (std::vector<double>& row : rows) {
        row.resize(used);
    }
}

void appendNested(Schema& schema, const Field& slot) {
    const auto outer = std::make_shared<const Field>(slot);
    for (const Field& inner : slot.nested->fields) {
        Field& field = schema.fields.emplace_back(inner);
        field.path = slot.path + "." + inner.path;
        if (inner.holdsValue()) {
            field.get = [outer, &inner](const Definition& d) { return inner.get(outer->nestedIn(d)); };
            field.set = [outer, &inner](Definition& d, const Value& value) {
                inner.set(outer->locate(d), value);
            };
        } else if (inner.type == Field::Type::Preset) {
            field.locate = [outer, &inner](Definition& d) -> Definition& {
                return inner.locate(outer->locate(d));
            };
        }
    }
}

} // namespace pitbench
