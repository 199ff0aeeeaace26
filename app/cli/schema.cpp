#include "app/cli/commands.h"
#include "model/defs/kinds.h"
#include "model/exchange/json_schema.h"
#include "model/schema/diagnostic.h"
#include "model/units/number_text.h"

namespace pitbench::cli {

int writeSchema(const std::string& kind, const std::string& output) {
    try {
        writeOut(output, "json", jsonSchema(makeDefinition(kind)->schema()));
    } catch (const BadValue& error) {
        throw BadInput("schema", error.what());
    }
    return 0;
}

} // namespace pitbench::cli
