#include "app/window/preferences.h"

#include "model/document/qt_text.h"
#include "model/units/display_units.h"
#include "views/theme/theme.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>

namespace pitbench {
namespace {

/// The first option is the default.
void addChoice(QMenu& menu, const QString& key, const QStringList& options,
               const std::function<void(qsizetype)>& apply, const std::function<void()>& changed) {
    const qsizetype remembered = std::max<qsizetype>(options.indexOf(QSettings().value(key).toString()), 0);
    auto* group = new QActionGroup(&menu);
    for (qsizetype i = 0; i < options.size(); ++i) {
        QAction* action = menu.addAction(options[i], &menu, [=] {
            QSettings().setValue(key, options[i]);
            apply(i);
            changed();
        });
        action->setObjectName(options[i]);
        action->setCheckable(true);
        action->setChecked(i == remembered);
        group->addAction(action);
    }
    apply(remembered);
}

} // namespace

void addPreferences(QMenu& menu, DisplayUnits& units, const std::function<void()>& changed) {
    addChoice(
        *menu.addMenu(QMenu::tr("&Theme")), "theme", {"Dark", "Light"},
        [](qsizetype option) { applyTheme(option == 0); }, changed);
    QMenu* unitMenu = menu.addMenu(QMenu::tr("&Units"));
    for (const UnitChoice& choice : unitChoices()) {
        QStringList symbols;
        for (const Unit* unit : choice.units) {
            symbols << toQt(unit->symbol);
        }
        addChoice(
            *unitMenu->addMenu(toQt(choice.label)), "units/" + toQt(choice.units.front()->suffix), symbols,
            [&units, &choice](qsizetype option) {
                units.prefer(*choice.units.front(), *choice.units[option]);
            },
            changed);
    }
}

} // namespace pitbench
