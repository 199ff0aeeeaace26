#include "app/window/file_commands.h"

#include "app/window/game_exports.h"
#include "app/window/transport.h"
#include "app/window/workbench.h"
#include "model/document/off_thread.h"
#include "model/document/qt_text.h"
#include "model/formats/files.h"
#include "model/formats/preset_saver.h"
#include "model/formats/saved_car.h"
#include "model/schema/diagnostic.h"
#include "views/panels/exchange/import_dialog.h"
#include "views/theme/dialogs.h"

#include <QFileDialog>
#include <QMenu>
#include <QRegularExpression>
#include <QSettings>

namespace pitbench {
namespace {

constexpr int mostRecent = 10;
constexpr auto recentKey = "recentFiles";

QStringList presetFilters() {
    return {FileCommands::tr("YAML preset (*.yaml *.yml)"), FileCommands::tr("JSON (*.json)")};
}

/// A preset's name is the user's text, and must not pick the folder.
QString fileNameFor(const Definition& definition) {
    static const QRegularExpression unsafe(R"([^\w -]+)", QRegularExpression::UseUnicodePropertiesOption);
    const QString stem = toQt(definition.name).replace(unsafe, " ").simplified().left(60);
    return stem.isEmpty() ? toQt(definition.schema().kind) : stem;
}

} // namespace

FileCommands::FileCommands(Workbench& bench, Transport& transport, QMenu& menu, QWidget* window)
    : QObject(window), bench_(&bench), transport_(&transport), window_(window), menu_(&menu) {
    const auto openFile = [this](const QString& file) { open(file); };
    menu.addAction(tr("&Open…"), QKeySequence::Open, this, [=, this] {
        askAndOpen(tr("Open"), tr("Presets, tracks and saved cars (*.yaml *.yml *.json *.csv)"), openFile);
    });
    QMenu* recent = menu.addMenu(tr("Open &recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecent(*recent); });
    QAction* reload = menu.addAction(tr("Re&load from disk"), this, &FileCommands::reloadCurrent);
    connect(&menu, &QMenu::aboutToShow, this, [this, reload] {
        reload->setEnabled(bench_->current().savesInPlace() || isTableFile(bench_->current().path()));
    });
    menu.addSeparator();
    menu.addAction(tr("&Import…"), QKeySequence(Qt::CTRL | Qt::Key_I), this, [this] {
        askAndOpen(tr("Import"), tr("Tyres, torque curves and tunes (*.tir *.ini *.lut *.msq *.table *.csv)"),
                   [this](const QString& file) { import(toPath(file), formatToImport(toPath(file))); });
    });
    menu.addAction(tr("&Fit a tyre to measured forces…"), this, [this] {
        askAndOpen(tr("Measured forces"), tr("Tables (*.csv *.tsv *.txt *.dat)"),
                   [this](const QString& file) { import(toPath(file), Foreign::ForceData); });
    });
    menu.addSeparator();
    menu.addAction(tr("&Save"), QKeySequence::Save, this, [this] { save(bench_->current(), false); });
    menu.addAction(tr("Save &as…"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_S), this,
                   [this] { save(bench_->current(), true); });
    menu.addAction(tr("&Export complete preset…"), QKeySequence(Qt::CTRL | Qt::Key_E), this, [this] {
        emit aboutToWrite();
        exportPreset(*bench_->current().definition().clone(), &bench_->current());
    });
    menu.addAction(tr("Export the run as &driven…"), this,
                   [this] { exportPreset(Scenario(bench_->garage.parameters()->scenario)); });
    new GameExports(bench, *this, *menu.addMenu(tr("Export for a &game")));
    afterExports_ = menu.addSeparator();
    menu.addAction(tr("Save &car…"), QKeySequence(Qt::CTRL | Qt::Key_K), this, &FileCommands::saveRunningCar);
    menu.addSeparator();
    menu.addAction(tr("&Quit"), QKeySequence(Qt::CTRL | Qt::Key_Q), window, &QWidget::close);
}

void FileCommands::addExports(const QList<QAction*>& actions) {
    menu_->insertSeparator(afterExports_);
    menu_->insertActions(afterExports_, actions);
}

QString FileCommands::suggestion(const Definition& definition, const QString& ending) {
    return fileNameFor(definition) + ending;
}

bool FileCommands::attempt(const QString& failure, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const BadInput& error) {
        showProblem(window_, failure, toQt(error.what()));
        return false;
    }
}

void FileCommands::askAndOpen(const QString& title, const QString& filter,
                              const std::function<void(const QString&)>& use) {
    for (const QString& file :
         QFileDialog::getOpenFileNames(window_, title, lastFolder(), filter + tr(";;All files (*)"))) {
        attempt(tr("The file was not opened."), [&] { use(file); });
    }
}

/// What is accepted is saved among the user's own presets at once, under a name that replaces nothing.
void FileCommands::import(const std::filesystem::path& path, Foreign format) {
    ImportDialog dialog(bench_->library, path, format, window_);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const QDir own(pathToQt(bench_->library.ownFolder()));
    const QString stem = fileNameFor(dialog.preset());
    QString file = own.filePath(stem + ".yaml");
    for (int count = 2; QFileInfo::exists(file); ++count) {
        file = own.filePath(QString("%1-%2.yaml").arg(stem, QString::number(count)));
    }
    own.mkpath(".");
    offThread([&] { savePreset(dialog.preset(), toPath(file)); });
    bench_->choose(bench_->library.open(toPath(file).string()));
    remember(pathToQt(std::filesystem::absolute(path)));
    emit done(tr("Saved %1").arg(file));
}

void FileCommands::open(const QString& nameOrPath) {
    attempt(tr("The file was not opened."), [&] {
        std::optional<Foreign> format;
        std::unique_ptr<Run> car;
        offThread([&] {
            format = foreignFormat(toPath(nameOrPath));
            if (!format && isSavedCar(toPath(nameOrPath).string())) {
                car = std::make_unique<Run>(loadCar(toPath(nameOrPath)));
            }
        });
        if (format) {
            import(toPath(nameOrPath), *format);
            return;
        }
        if (car != nullptr) {
            resumeCar(*car, toPath(nameOrPath));
            return;
        }
        Document* document = bench_->library.open(toPath(nameOrPath).string());
        bench_->choose(document);
        if (!document->isBundled()) {
            remember(pathToQt(document->path()));
        }
    });
}

void FileCommands::saveRunningCar() {
    const Run run = transport_->snapshot(); // as it is now, not when the dialog closes
    const QString file = askWhereToSave(window_, tr("Save car"), "car.yaml", {tr("Saved car (*.yaml)")});
    if (!file.isEmpty()) {
        attempt(tr("The car was not saved."), [&] {
            offThread([&] { saveCar(run, toPath(file)); });
            remember(file);
            emit done(tr("Saved the car in %1").arg(file));
        });
    }
}

void FileCommands::resumeCar(const Run& run, const std::filesystem::path& path) {
    bench_->choose(bench_->library.add({run.parameters().scenario.clone(), "", path}));
    transport_->resume(run);
    remember(pathToQt(std::filesystem::absolute(path)));
}

void FileCommands::reloadCurrent() {
    attempt(tr("The file was not reloaded."), [this] { bench_->current().reload(); });
}

bool FileCommands::mayReplace(const QString& file, const Document& writer) {
    if (!isSameFile(writer.path(), toPath(file)) || !writer.changedOnDisk()) {
        return true;
    }
    return confirm(window_,
                   tr("%1 has been changed by another program. Replace those changes with yours?").arg(file),
                   tr("Replace"), tr("Cancel"));
}

bool FileCommands::save(Document& document, bool askForName) {
    emit aboutToWrite();
    QString file = pathToQt(document.path());
    if (askForName || !document.savesInPlace()) {
        const QString own = pathToQt(bench_->library.ownFolder());
        QDir().mkpath(own);
        const bool hasBundledName =
            document.isBundled() && document.definition().name == document.saved().name;
        const QString offered = document.savesInPlace() ? file
                                                        : QString("%1/%2%3.yaml")
                                                              .arg(own, hasBundledName ? "my-" : "",
                                                                   fileNameFor(document.definition()));
        file = askWhereToSave(window_, tr("Save your own copy"), offered, presetFilters());
    }
    return !file.isEmpty() && mayReplace(file, document) &&
           attempt(tr("The preset was not saved. Your edits are still open."), [&] {
               const QString warning = bench_->library.save(document, toPath(file));
               remember(file);
               emit done(warning.isEmpty() ? tr("Saved %1").arg(file)
                                           : tr("Saved %1, but %2").arg(file, warning));
           });
}

void FileCommands::exportPreset(const Definition& definition, Document* holder) {
    const QString file =
        askWhereToSave(window_, tr("Export"), suggestion(definition, ".yaml"), presetFilters());
    if (file.isEmpty()) {
        return;
    }
    if (holder != nullptr && holder->savesInPlace() && isSameFile(holder->path(), toPath(file))) {
        save(*holder, false); // a fresh export would drop the file's comments
        return;
    }
    attempt(tr("The preset was not exported."), [&] {
        offThread([&] { savePreset(definition, toPath(file)); });
        remember(file);
        emit done(tr("Exported %1").arg(file));
    });
}

bool FileCommands::confirmClose() {
    emit aboutToWrite();
    return std::ranges::all_of(bench_->library.documents(), [this](Document* document) {
        if (!document->isModified()) {
            return true;
        }
        const auto answer = ask(window_,
                                tr("Save your changes to the %1 “%2”?")
                                    .arg(kindLabel(document->kind()), bench_->library.labelOf(*document)),
                                QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
        return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(*document, false));
    });
}

void FileCommands::remember(const QString& file) {
    QSettings settings;
    QStringList recent = settings.value(recentKey).toStringList();
    recent.removeAll(file);
    recent.prepend(file);
    settings.setValue(recentKey, recent.mid(0, mostRecent));
    if (!isSameFile(toPath(file).parent_path(), bench_->library.ownFolder())) {
        rememberFolderOf(file); // or exports would land among the user's presets
    }
}

void FileCommands::fillRecent(QMenu& menu) {
    menu.clear();
    for (const QString& file : QSettings().value(recentKey).toStringList()) {
        menu.addAction(QString(file).replace('&', "&&"), this, [this, file] { open(file); });
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("None yet"))->setEnabled(false);
    }
}

} // namespace pitbench
