#include "views/panels/analyse/run_name.h"

#include "model/document/qt_text.h"
#include "model/schema/diff.h"
#include "model/units/number_text.h"

#include <QObject>

namespace pitbench {
namespace {

/// "street", or "street / sport" where the axles differ.
QString tyresOf(const Setup& setup) {
    const std::string& front = setup.front.tyre.name;
    return toQt(front == setup.rear.tyre.name ? front : front + " / " + setup.rear.tyre.name);
}

QString describeValue(const Field& field, const Value& value, const DisplayUnits& units) {
    const Field* slot = field.slot();
    QString key = toQt(slot == nullptr ? field.path : slot->inner(&field)->path);
    if (const auto* number = std::get_if<double>(&value)) {
        const Unit& shown = units.shown(*field.unit);
        key.chop(field.unit->suffix.empty() ? 0 : std::ssize(field.unit->suffix) + 1);
        return key + ' ' + toQt(formatAmount(convert(*number, *field.unit, shown), shown, 4));
    }
    return field.type == Field::Type::Table ? QObject::tr("%1 edited").arg(key)
                                            : key + ' ' + toQt(formatValue(value));
}

/// A run that was read from a file knows its presets only by their names.
bool isAnother(const Definition& before, const Definition& after) {
    return before.identity != 0 && after.identity != 0 ? before.identity != after.identity
                                                       : before.name != after.name;
}

} // namespace

QString benchName(const Scenario& scenario) {
    const QString car = QObject::tr("%1 on %2").arg(toQt(scenario.vehicle.name), tyresOf(scenario.setup));
    return (scenario.usesTrack() ? QObject::tr("%1, at %2").arg(car, toQt(scenario.track.name)) : car)
        .simplified();
}

QString runName(const Scenario& scenario) {
    return toQt(scenario.name).simplified() + ": " + benchName(scenario);
}

QStringList describeChanges(const Scenario& before, const Scenario& after, const DisplayUnits& units) {
    if (isAnother(before, after)) {
        return {runName(after)};
    }
    QStringList changes;
    Scenario rest = before;
    const std::vector<Field>& fields = Scenario::table().fields;
    for (const Field& field : fields) {
        const bool unused = field.path.starts_with("stop.order") && !after.stop.isPlanned();
        if (field.nested != nullptr && (unused || isAnother(field.nestedIn(rest), field.nestedIn(after)))) {
            field.locate(rest).assign(field.nestedIn(after));
            if (!unused) {
                changes << (field.nested == &Tyre::table() ? tyresOf(after.setup)
                                                           : toQt(field.nestedIn(after).name));
            }
        }
    }
    for (const Difference& difference : diff(rest, after)) {
        const Field& field = *difference.field;
        // A field may have followed an earlier one, as a cold target follows its compound.
        if (field.get(rest) != difference.after && field.type != Field::Type::Paths &&
            field.key() != "name" && field.key() != "notes") {
            changes << describeValue(field, difference.after, units);
        }
        field.set(rest, difference.after);
    }
    changes.removeDuplicates();
    return changes;
}

} // namespace pitbench
