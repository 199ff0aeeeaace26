#include "app/window/file_commands.h"

#include "app/window/transport.h"
#include "app/window/workbench.h"
#include "model/document/qt_text.h"
#include "model/formats/preset_saver.h"
#include "model/formats/saved_car.h"
#include "model/schema/diagnostic.h"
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

QString lastFolder() {
    const QStringList recent = QSettings().value(recentKey).toStringList();
    return recent.empty() ? QDir::homePath() : QFileInfo(recent.front()).path();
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
    menu.addAction(tr("&Open…"), QKeySequence::Open, this, &FileCommands::askAndOpen);
    QMenu* recent = menu.addMenu(tr("Open &recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecent(*recent); });
    QAction* reload = menu.addAction(tr("Re&load from disk"), this, &FileCommands::reloadCurrent);
    connect(&menu, &QMenu::aboutToShow, this,
            [this, reload] { reload->setEnabled(!bench_->current().isBundled()); });
    menu.addSeparator();
    menu.addAction(tr("&Save"), QKeySequence::Save, this, [this] { save(bench_->current(), false); });
    menu.addAction(tr("Save &as…"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_S), this,
                   [this] { save(bench_->current(), true); });
    menu.addAction(tr("&Export complete preset…"), QKeySequence(Qt::CTRL | Qt::Key_E), this, [this] {
        emit aboutToWrite();
        exportPreset(bench_->current().definition());
    });
    menu.addAction(tr("Export the run as &driven…"), this,
                   [this] { exportPreset(Scenario(bench_->garage.parameters()->scenario)); });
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
    return lastFolder() + '/' + fileNameFor(definition) + ending;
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

void FileCommands::askAndOpen() {
    const QString filter = tr("Presets, tracks and saved cars (*.yaml *.yml *.json *.csv);;All files (*)");
    for (const QString& file : QFileDialog::getOpenFileNames(window_, tr("Open"), lastFolder(), filter)) {
        open(file);
    }
}

void FileCommands::open(const QString& nameOrPath) {
    attempt(tr("The file was not opened."), [&] {
        if (isSavedCar(toPath(nameOrPath).string())) {
            resumeCar(toPath(nameOrPath));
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
    const QString file =
        askWhereToSave(window_, tr("Save car"), lastFolder() + "/car.yaml", {tr("Saved car (*.yaml)")});
    if (!file.isEmpty()) {
        attempt(tr("The car was not saved."), [&] {
            saveCar(run, toPath(file));
            remember(file);
            emit done(tr("Saved the car in %1").arg(file));
        });
    }
}

void FileCommands::resumeCar(const std::filesystem::path& path) {
    const Run run = loadCar(path);
    bench_->choose(bench_->library.add({run.parameters().scenario.clone(), "", path}));
    transport_->resume(run);
    remember(pathToQt(std::filesystem::absolute(path)));
}

void FileCommands::reloadCurrent() {
    attempt(tr("The file was not reloaded."), [this] { bench_->current().reload(); });
}

bool FileCommands::mayReplace(const QString& file, const Document& writer) {
    if (bench_->library.findFile(toPath(file)) != &writer || !writer.changedOnDisk()) {
        return true;
    }
    return ask(window_,
               tr("%1 has been changed by another program. Replace those changes with yours?").arg(file),
               QMessageBox::Yes | QMessageBox::Cancel) == QMessageBox::Yes;
}

bool FileCommands::save(Document& document, bool askForName) {
    emit aboutToWrite();
    QString file = pathToQt(document.path());
    if (askForName || !document.savesInPlace()) {
        const QString own = pathToQt(bench_->library.ownFolder());
        QDir().mkpath(own);
        const QString offered = document.savesInPlace() ? file
                                                        : QString("%1/%2%3.yaml")
                                                              .arg(own, document.isBundled() ? "my-" : "",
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

void FileCommands::exportPreset(const Definition& definition) {
    const QString file =
        askWhereToSave(window_, tr("Export"), suggestion(definition, ".yaml"), presetFilters());
    if (file.isEmpty()) {
        return;
    }
    if (Document* holder = bench_->library.findFile(toPath(file));
        holder != nullptr && &holder->definition() == &definition) {
        save(*holder, false); // a fresh export would drop the file's comments
        return;
    }
    attempt(tr("The preset was not exported."), [&] {
        savePreset(definition, toPath(file));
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
                                    .arg(toQt(document->kind()), bench_->library.labelOf(*document)),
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
