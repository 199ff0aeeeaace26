#include "model/exchange/json_schema.h"

#include "model/defs/kinds.h"
#include "model/defs/scenario.h"

#include <nlohmann/json.hpp>

namespace pitbench {
namespace {

using Json = nlohmann::ordered_json;

Json numberIn(Range range, const char* type = "number") {
    return {{"type", type}, {"minimum", range.min}, {"maximum", range.max}};
}

Json listOf(Json items, Range count) {
    return {{"type", "array"},
            {"minItems", static_cast<int>(count.min)},
            {"maxItems", static_cast<int>(count.max)},
            {"items", std::move(items)}};
}

Json rowOf(const Field& field) {
    if (field.isGrid) {
        return {{"type", "array"}, {"items", numberIn(field.columns.front().range)}};
    }
    Json cells = Json::array();
    for (const Column& column : field.columns) {
        cells.push_back(numberIn(column.range));
        cells.back()["title"] = column.key;
    }
    const double count = cells.size();
    return count == 1 ? cells.front() : listOf(cells, {static_cast<double>(field.leastColumns()), count});
}

Json valueOf(const Field& field, const Value& usual) {
    using enum Field::Type;
    Json json{{"type", "string"}};
    if (field.type == Number || field.type == Integer) {
        json = numberIn(field.range, field.type == Number ? "number" : "integer");
    } else if (field.type == Flag) {
        json["type"] = "boolean";
    } else if (field.type == Choice) {
        json["enum"] = field.choices;
    } else if (field.type == Table) {
        return listOf(rowOf(field), field.range);
    } else if (field.type == Paths) {
        return {{"type", "array"}, {"items", {{"type", "string"}, {"enum", field.choices}}}};
    }
    std::visit([&](const auto& value) { json["default"] = value; }, usual);
    return json;
}

class SchemaWriter {
public:
    Json kinds = Json::object();

    Json presetOf(const Schema& schema) {
        Json properties{{"kind", {{"const", schema.kind}}},
                        {"version", numberIn({1, formatVersion}, "integer")},
                        {"base", {{"type", "string"}, {"description", "A preset or file to start from."}}},
                        {"extras", {{"type", {"object", "null"}}, {"description", "Your own data."}}}};
        if (&schema == &Scenario::table()) {
            properties["expect"] = {{"type", {"object", "null"}},
                                    {"description", "Ranges for the run's figures."}};
        }
        return groupOf(*makeDefinition(schema.kind), "", std::move(properties));
    }

private:
    Json groupOf(const Definition& defaults, std::string_view path, Json properties) {
        for (const Field& field : defaults.schema().fields) {
            if (field.parentPath() == path) {
                Json json = fieldOf(defaults, field);
                json["title"] = field.unit->symbol.empty()
                                    ? field.label
                                    : field.label + " (" + std::string(field.unit->symbol) + ')';
                if (!field.help.empty()) {
                    json["description"] = field.help;
                }
                properties[std::string(field.key())] = std::move(json);
            }
        }
        return {{"type", "object"}, {"additionalProperties", false}, {"properties", std::move(properties)}};
    }

    Json fieldOf(const Definition& defaults, const Field& field) {
        if (field.type == Field::Type::Group) {
            return groupOf(defaults, field.path, Json::object());
        }
        if (field.type != Field::Type::Preset) {
            return valueOf(field, field.get(defaults));
        }
        const std::string& kind = field.nested->kind;
        if (!kinds.contains(kind)) {
            Json nested = presetOf(*field.nested); // which may add other kinds
            kinds[kind] = std::move(nested);
        }
        return {{"anyOf", {{{"type", "string"}}, {{"$ref", "#/definitions/" + kind}}}}};
    }
};

} // namespace

std::string jsonSchema(const Schema& schema) {
    SchemaWriter writer;
    Json json{{"$schema", "http://json-schema.org/draft-07/schema#"},
              {"title", "Pitbench " + schema.kind},
              {"required", Json::array({"kind", "version"})}};
    json.update(writer.presetOf(schema));
    if (!writer.kinds.empty()) {
        json["definitions"] = writer.kinds;
    }
    return json.dump(2) + '\n';
}

} // namespace pitbench
