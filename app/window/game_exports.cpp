#include "app/window/game_exports.h"

#include "app/window/file_commands.h"
#include "app/window/workbench.h"
#include "model/document/qt_text.h"
#include "model/exchange/export.h"
#include "model/exchange/json_schema.h"
#include "model/formats/files.h"
#include "render/maps/map_export.h"
#include "views/panels/exchange/report_view.h"
#include "views/theme/dialogs.h"

#include <QMenu>

namespace pitbench {

GameExports::GameExports(Workbench& bench, FileCommands& files, QMenu& menu)
    : QObject(&menu), bench_(&bench), files_(&files) {
    connect(&menu, &QMenu::aboutToShow, &files, &FileCommands::aboutToWrite);
    const auto ecu = [this]() -> const Ecu& { return bench_->garage.find<Ecu>("vehicle.engine.ecu").get(); };
    const QString csv = tr("CSV (*.csv)");
    menu.addAction(tr("&Pack of the whole car…"), QKeySequence(Qt::CTRL | Qt::Key_G), this,
                   &GameExports::savePack);
    menu.addSeparator();
    menu.addAction(tr("Tyre as &Magic Formula…"), this,
                   [this] { saveAs(bench_->tyre().definition(), "tir", tr("Magic Formula (*.tir)")); });
    menu.addAction(tr("Tyre &curves as CSV…"), this,
                   [this, csv] { saveAs(bench_->tyre().definition(), "csv", csv); });
    menu.addSeparator();
    menu.addAction(tr("ECU map for &TunerStudio…"), this,
                   [this, ecu] { saveAs(ecu(), "table", tr("TunerStudio table (*.table)")); });
    menu.addAction(tr("&ECU map as CSV…"), this, [this, ecu, csv] { saveAs(ecu(), "csv", csv); });
    menu.addSeparator();
    menu.addAction(tr("JSON &Schema of this kind of preset…"), this, &GameExports::saveSchema);
}

void GameExports::savePack() {
    emit files_->aboutToWrite();
    const Scenario scenario = bench_->garage.parameters()->scenario;
    const QString folder = askForFolder(files_->window(), tr("Name the pack's folder"),
                                        FileCommands::suggestion(scenario.vehicle, "-pack"));
    if (!folder.isEmpty()) {
        files_->write(tr("Writing the pack…"), tr("The pack was not exported."),
                      tr("Exported the pack to %1").arg(folder), [=](const Progress& progress) {
                          exportPack(scenario, toPath(folder), BakeOrder().pixels, progress);
                      });
    }
}

void GameExports::saveAs(const Definition& definition, const QString& format, const QString& filter) {
    const std::shared_ptr<const Definition> copy =
        definition.clone(); // it may change while the dialog is open
    const QString file = askWhereToSave(files_->window(), tr("Export"),
                                        FileCommands::suggestion(*copy, "-export." + format), {filter});
    if (file.isEmpty()) {
        return;
    }
    bench_->exports.add(tr("Exporting…"), tr("The file was not exported."),
                        [=, this](const Progress& progress) {
                            requireValid(*copy, copy->name);
                            Exported exported = exportAs(format.toStdString(), *copy);
                            progress(1.0);
                            writeFile(toPath(file), exported.text);
                            return [=, this, report = std::move(exported.report)] {
                                emit files_->done(tr("Exported %1").arg(file));
                                if (report) {
                                    files_->later([this, shown = *report] {
                                        showReport(files_->window(), tr("Exported"), shown);
                                    });
                                }
                            };
                        });
}

void GameExports::saveSchema() {
    const Schema& schema = bench_->current().definition().schema();
    const QString file = askWhereToSave(files_->window(), tr("Export"), toQt(schema.kind) + ".schema.json",
                                        {tr("JSON Schema (*.json)")});
    if (!file.isEmpty()) {
        files_->write(tr("Exporting…"), tr("The schema was not exported."), tr("Exported %1").arg(file),
                      [file, &schema](const Progress&) { writeFile(toPath(file), jsonSchema(schema)); });
    }
}

} // namespace pitbench
