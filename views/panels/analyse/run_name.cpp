#include "views/panels/analyse/run_name.h"

#include "model/document/qt_text.h"

#include <QObject>

namespace pitbench {

QString tyresOf(const Setup& setup) {
    const std::string& front = setup.front.tyre.name;
    return toQt(front == setup.rear.tyre.name ? front : front + " / " + setup.rear.tyre.name).simplified();
}

QString runName(const Scenario& scenario) {
    const QString car = QObject::tr("%1: %2 on %3")
                            .arg(toQt(scenario.name), toQt(scenario.vehicle.name), tyresOf(scenario.setup));
    return (scenario.usesTrack() ? QObject::tr("%1, at %2").arg(car, toQt(scenario.track.name)) : car)
        .simplified();
}

} // namespace pitbench
