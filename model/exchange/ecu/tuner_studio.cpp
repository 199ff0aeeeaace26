#include "model/exchange/ecu/tuner_studio.h"

#include "model/schema/diagnostic.h"
#include "model/units/number_text.h"
#include "model/units/text.h"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <algorithm>
#include <set>
#include <sstream>

namespace pitbench {
namespace {

/// The format has no place for the fuel, so our own tables name it in a comment.
constexpr std::string_view fuelComment = " stoichiometric_afr: ";

/// The names that one firmware gives to the target table and its axes.
struct Layout {
    const char* table;
    const char* speeds;
    const char* loads;
};

constexpr auto layouts = std::to_array<Layout>({{"afrTable", "rpmBinsAFR", "loadBinsAFR"},
                                                {"lambdaTable", "rpmBinsAFR", "loadBinsAFR"},
                                                {"afrTable1", "arpm_table1", "amap_table1"},
                                                {"lambdaTable1", "arpm_table1", "amap_table1"},
                                                {"afrTable1", "frpm_table", "fmap_table"},
                                                {"afrTable1", "frpm_table1", "fmap_table1"},
                                                {"lambdaTable", "lambdaRpmBins", "lambdaLoadBins"},
                                                {"afrTable", "afrRpmBins", "afrLoadBins"},
                                                {"afrTable", "afrRpmBins", "afrKeyBins"}});

class Reader {
public:
    Reader(std::string_view text, std::string source) : text_(text), source_(std::move(source)) {
        const pugi::xml_parse_result result =
            document_.load_buffer(text.data(), text.size(), pugi::parse_default | pugi::parse_comments);
        if (result.status == pugi::status_no_document_element) {
            refuse(0, "this is not a TunerStudio file: it is not XML");
        }
        if (!result) {
            refuse(result.offset, fmt::format("not valid XML ({}); is the file cut short?",
                                              lowerCase(result.description())));
        }
    }

    ForeignMap read() {
        const pugi::xml_node root = document_.document_element();
        if (sameLetters(root.name(), "msq")) {
            return readTune(root);
        }
        if (!sameLetters(root.name(), "tableData")) {
            refuse(root.offset_debug(),
                   fmt::format("this is not a TunerStudio file: it starts with {}, not 'msq' or 'tableData'",
                               cited(root.name())));
        }
        return readTable(root);
    }

private:
    int lineAt(std::ptrdiff_t offset) const {
        return 1 + static_cast<int>(
                       std::ranges::count(text_.substr(0, std::max<std::ptrdiff_t>(offset, 0)), '\n'));
    }

    [[noreturn]] void refuse(std::ptrdiff_t offset, const std::string& message) const {
        throw BadInput(source_, lineAt(offset), 1, message);
    }

    std::vector<double> numbersIn(const pugi::xml_node& node) const {
        std::string words;
        for (const pugi::xml_node& child : node.children()) {
            words += child.type() == pugi::node_comment ? " " : child.value();
        }
        std::ranges::replace_if(
            words, [](char c) { return c == '\t' || c == '\n' || c == '\r' || c == '"'; }, ' ');
        std::ranges::replace(words, ',', '.');
        std::vector<double> numbers;
        for (const std::string_view word : split(words, ' ')) {
            if (const std::optional<double> number = plainNumber(word)) {
                numbers.push_back(*number);
            } else if (!word.empty()) {
                refuse(node.offset_debug(),
                       fmt::format("{}: expected a number, found {}",
                                   cited(node.attribute("name").as_string(node.name())), cited(word)));
            }
        }
        return numbers;
    }

    ForeignMap mapOf(std::string what, const pugi::xml_node& cells, const pugi::xml_node& speeds,
                     const pugi::xml_node& loads) const {
        ForeignMap map{std::move(what), lineAt(cells.offset_debug()), numbersIn(speeds), numbersIn(loads)};
        const std::vector<double> numbers = numbersIn(cells);
        if (numbers.empty() || numbers.size() != map.speeds.size() * map.loads.size()) {
            refuse(cells.offset_debug(),
                   fmt::format("{} has {} cells, where its axes have {} speeds and {} loads", map.what,
                               numbers.size(), map.speeds.size(), map.loads.size()));
        }
        for (auto row = numbers.begin(); row != numbers.end(); row += std::ssize(map.speeds)) {
            map.cells.emplace_back(row, row + std::ssize(map.speeds));
        }
        return map;
    }

    ForeignMap readTable(const pugi::xml_node& root) const {
        const pugi::xml_node table = root.child("table");
        for (const char* part : {"xAxis", "yAxis", "zValues"}) {
            if (table.child(part).empty()) {
                refuse(root.offset_debug(), fmt::format("the table has no {}", part));
            }
        }
        ForeignMap map =
            mapOf("a TunerStudio table", table.child("zValues"), table.child("xAxis"), table.child("yAxis"));
        map.loadUnit = loadUnitNamed(table.child("yAxis").attribute("name").value());
        for (const pugi::xml_node& child : root.children()) {
            if (const std::string_view comment = child.value(); comment.starts_with(fuelComment)) {
                map.stoichiometric = plainNumber(trimmed(comment.substr(fuelComment.size())));
                map.isAirFuel = true;
            }
        }
        return map;
    }

    pugi::xml_node constant(const char* name) const {
        const auto found = constants_.find(lowerCase(name));
        return found == constants_.end() ? pugi::xml_node() : found->second;
    }

    /// The same, for one whose value goes into the map.
    pugi::xml_node take(const char* name) {
        taken_.insert(lowerCase(name));
        return constant(name);
    }

    void reportUnused(ForeignMap& map) const {
        std::vector<std::string_view> names;
        for (const auto& [key, node] : constants_) {
            if (!taken_.contains(key) && isUtf8(key)) {
                names.emplace_back(node.attribute("name").value());
            }
        }
        if (!constant("afrTable2").empty()) {
            map.dropped.emplace_back("The second target table, afrTable2");
        }
        if (!names.empty()) {
            map.dropped.push_back(fmt::format("The rest of the tune: {}", fmt::join(names, ", ")));
        }
    }

    /// Old firmware labels the axis kPa whatever it follows, so the settings come first.
    std::optional<Ecu::LoadUnit> loadUnitOf(const pugi::xml_node& axis) {
        for (const char* setting :
             {"afrload", "afrLoadSource", "afrOverrideMode", "algorithm", "fuelAlgorithm"}) {
            if (const auto named = loadUnitNamed(constant(setting).child_value())) {
                take(setting);
                return named;
            }
        }
        return loadUnitNamed(axis.attribute("units").value());
    }

    std::optional<double> stoichiometricOf(const Layout& layout, const Rows& cells) {
        // This firmware stores lambda, and shows it as petrol's ratio whatever the fuel.
        if (std::string_view(layout.speeds) == "lambdaRpmBins" && !holdsLambda(cells)) {
            return Ecu().stoichiometric;
        }
        for (const char* name : {"stoich", "stoichRatioPrimary"}) {
            if (const std::vector<double> numbers = numbersIn(constant(name));
                !numbers.empty() && numbers.front() > 2.0) {
                take(name);
                return numbers.front();
            }
        }
        return std::nullopt;
    }

    ForeignMap readTune(const pugi::xml_node& root) {
        for (const pugi::xml_node& page : root.children("page")) {
            for (const pugi::xml_node& node : page.children("constant")) {
                constants_.emplace(lowerCase(node.attribute("name").value()), node);
            }
        }
        const auto* layout = std::ranges::find_if(layouts, [&](const Layout& names) {
            return !constant(names.table).empty() && !constant(names.speeds).empty() &&
                   !constant(names.loads).empty();
        });
        if (layout == layouts.end()) {
            const auto* lone = std::ranges::find_if(
                layouts, [&](const Layout& names) { return !constant(names.table).empty(); });
            refuse(root.offset_debug(),
                   lone == layouts.end()
                       ? "this tune has no air-fuel target table (afrTable, afrTable1 or lambdaTable)"
                       : fmt::format("this tune has {} but not its axes; export that table as a .table file",
                                     lone->table));
        }
        ForeignMap map = mapOf(fmt::format("the TunerStudio tune's {}", layout->table), take(layout->table),
                               take(layout->speeds), take(layout->loads));
        map.isAirFuel = true;
        map.loadUnit = loadUnitOf(constant(layout->loads));
        if (const std::string_view units = constant(layout->loads).attribute("units").value();
            map.loadUnit != Ecu::LoadUnit::Percent) {
            map.loadLabel = units;
        }
        map.stoichiometric = stoichiometricOf(*layout, map.cells);
        reportUnused(map);
        return map;
    }

    std::string_view text_;
    std::string source_;
    pugi::xml_document document_;
    std::map<std::string, pugi::xml_node> constants_;
    std::set<std::string> taken_;
};

void addNumbers(pugi::xml_node node, const Value& rows) {
    std::string text = "\n";
    for (const auto& row : std::get<Rows>(rows)) {
        text += "         " + formatValue(Rows{row}) + " \n";
    }
    node.text() = (text + "    ").c_str();
}

} // namespace

ForeignMap readTunerStudio(std::string_view text, const std::string& source) {
    return Reader(text, source).read();
}

std::string tunerStudioTable(const Ecu& ecu) {
    pugi::xml_document document;
    pugi::xml_node declaration = document.append_child(pugi::node_declaration);
    declaration.append_attribute("version") = "1.0";
    declaration.append_attribute("encoding") = "UTF-8";
    pugi::xml_node root = document.append_child("tableData");
    root.append_attribute("xmlns") = "http://www.EFIAnalytics.com/:table";
    root.append_child(pugi::node_comment)
        .set_value(fmt::format("{}{} ", fuelComment, formatNumber(ecu.stoichiometric)).c_str());
    root.append_child("bibliography").append_attribute("author") = "Pitbench";
    root.append_child("versionInfo").append_attribute("fileFormat") = "1.0";

    const auto sized = [&](pugi::xml_node node, bool columns, bool rows) {
        if (columns) {
            node.append_attribute("cols") = ecu.speeds.size();
        }
        if (rows) {
            node.append_attribute("rows") = ecu.loads.size();
        }
        return node;
    };
    pugi::xml_node table = sized(root.append_child("table"), true, true);
    pugi::xml_node speeds = sized(table.append_child("xAxis"), true, false);
    speeds.append_attribute("name") = "rpm";
    addNumbers(speeds, Ecu::table().at("rpm").get(ecu));
    pugi::xml_node loads = sized(table.append_child("yAxis"), false, true);
    loads.append_attribute("name") = ecu.loadUnit == Ecu::LoadUnit::Percent ? "tps" : "map";
    addNumbers(loads, Ecu::table().at("load").get(ecu));
    addNumbers(sized(table.append_child("zValues"), true, true), ecu.afr);

    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
}

} // namespace pitbench
