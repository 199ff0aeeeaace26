#include "app/window/file_commands.h"

#include "app/window/game_exports.h"
#include "app/window/transport.h"
#include "app/window/workbench.h"
#include "model/document/library_model.h"
#include "model/document/qt_text.h"
#include "model/formats/files.h"
#include "model/formats/preset_saver.h"
#include "model/formats/project_folder.h"
#include "model/formats/read_listener.h"
#include "model/formats/road/road_file.h"
#include "model/formats/saved_car.h"
#include "model/schema/diagnostic.h"
#include "views/panels/exchange/import_dialog.h"
#include "views/theme/dialogs.h"

#include <QApplication>
#include <QFileDialog>
#include <QMenu>
#include <QSettings>

namespace pitbench {
namespace {

constexpr int mostRecent = 10;
constexpr auto recentKey = "recentFiles";

QStringList presetFilters() {
    return {FileCommands::tr("YAML preset (*.yaml *.yml)"), FileCommands::tr("JSON (*.json)")};
}

} // namespace

FileCommands::FileCommands(Workbench& bench, Transport& transport, QMenu& menu, QWidget* window)
    : QObject(window), bench_(&bench), transport_(&transport), window_(window), menu_(&menu) {
    for (Jobs* jobs : {&bench.library.jobs(), &bench.exports}) {
        connect(jobs, &Jobs::failed, this, [this](const QString& summary, const QString& reason) {
            later([=, this] { showProblem(window_, summary, reason); });
        });
    }
    connect(&bench.library.jobs(), &Jobs::busyChanged, this, [this] { justSaved_.clear(); });
    connect(&bench.organiser, &Organiser::done, this, &FileCommands::done);
    connect(&bench.saver, &Saver::saved, this, [this](const QString& file, const QString& warning) {
        remember(file);
        justSaved_.prepend(QFileInfo(file).fileName());
        emit done(tr("Saved %1").arg(justSaved_.size() == 1 ? file : justSaved_.join(", ")));
        if (!warning.isEmpty()) {
            later([=, this] { showProblem(window_, tr("%1 was saved, but:").arg(file), warning); });
        }
    });
    connect(&bench.project, &Project::opened, this,
            [this](const QStringList& problems, const QStringList& leftOut) {
                if (bench_->project.folder() != bench_->project.ownFolder()) {
                    remember(pathToQt(bench_->project.folder()));
                }
                if (!leftOut.empty()) {
                    emit done(
                        tr("Not in the library, being no presets: %1").arg(leftOut.mid(0, 20).join(", ")));
                }
                if (!problems.empty()) {
                    later([=, this] {
                        showProblem(window_, tr("Some presets could not be opened."), problems.join('\n'));
                    });
                }
            });
    listenToReads({.noted = [this](const std::string& note) {
        QMetaObject::invokeMethod(this, [this, text = toQt(note)] { notes_ << text; });
    }});
    connect(&bench.library.jobs(), &Jobs::busyChanged, this, &FileCommands::showNotes, Qt::QueuedConnection);
    addOpening();
    menu.addSeparator();
    addSaving();
    menu.addSeparator();
    menu.addAction(tr("&Quit"), QKeySequence(Qt::CTRL | Qt::Key_Q), window, &QWidget::close);
}

FileCommands::~FileCommands() {
    listenToReads({});
}

/// A dialog for a file that the user has just asked for. What a project brings along at each start gets a
/// line.
void FileCommands::showNotes() {
    if (bench_->library.jobs().isBusy()) {
        return;
    }
    QStringList notes = std::exchange(notes_, {});
    notes.removeDuplicates();
    if (std::exchange(askedToOpen_, false) && !notes.empty()) {
        later([=, this] { showProblem(window_, tr("The file was opened, but:"), notes.join('\n')); });
    } else if (!notes.empty()) {
        emit done(notes.join(" · "));
    }
}

void FileCommands::addOpening() {
    menu_->addAction(tr("&Open…"), QKeySequence::Open, this, [this] {
        askAndOpen(tr("Open"),
                   tr("Presets, tracks and saved cars (*.yaml *.yml *.json *.csv *.gpx *.kml *.ai)"),
                   [this](const QString& file) { open(file); });
    });
    menu_->addAction(tr("Open pro&ject…"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_O), this, [this] {
        const QString folder = QFileDialog::getExistingDirectory(
            window_, tr("Open a folder of presets, or an empty one"), lastFolder());
        if (!folder.isEmpty()) {
            open(folder);
        }
    });
    QMenu* recent = menu_->addMenu(tr("Open &recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecent(*recent); });
    QAction* close = menu_->addAction(tr("Close projec&t"), this,
                                      [this] { openProject(pathToQt(bench_->project.ownFolder())); });
    QAction* reload = menu_->addAction(tr("Re&load from disk"), this,
                                       [this] { bench_->library.reload(bench_->current()); });
    connect(menu_, &QMenu::aboutToShow, this, [=, this] {
        close->setEnabled(bench_->project.folder() != bench_->project.ownFolder());
        reload->setEnabled(bench_->current().savesInPlace() || mayBeRoad(bench_->current().path()));
    });
    menu_->addSeparator();
    menu_->addAction(tr("&Import…"), QKeySequence(Qt::CTRL | Qt::Key_I), this, [this] {
        askAndOpen(tr("Import"),
                   tr("Tyres, torque curves, tunes and roads (*.tir *.ini *.lut *.msq *.table *.csv *.gpx "
                      "*.kml *.ai)"),
                   [this](const QString& file) { import(toPath(file), {}); });
    });
    menu_->addAction(tr("&Fit a tyre to measured forces…"), this, [this] {
        askAndOpen(tr("Measured forces"), tr("Tables (*.csv *.tsv *.txt *.dat)"),
                   [this](const QString& file) { import(toPath(file), Foreign::ForceData); });
    });
}

void FileCommands::addSaving() {
    menu_->addAction(tr("&Save"), QKeySequence::Save, this, [this] { save(bench_->current(), false); });
    menu_->addAction(tr("Save &as…"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_S), this,
                     [this] { save(bench_->current(), true); });
    menu_->addAction(tr("Sa&ve all"), QKeySequence(Qt::CTRL | Qt::ALT | Qt::Key_S), this, [this] {
        emit aboutToWrite();
        bench_->saver.saveAll();
    });
    menu_->addAction(tr("&Export complete preset…"), QKeySequence(Qt::CTRL | Qt::Key_E), this, [this] {
        emit aboutToWrite();
        exportPreset(std::shared_ptr(bench_->current().shared()), &bench_->current());
    });
    menu_->addAction(tr("Export the run as &driven…"), this,
                     [this] { exportPreset(bench_->garage.parameters()->scenario.clone(), {}); });
    new GameExports(*bench_, *this, *menu_->addMenu(tr("Export for a &game")));
    afterExports_ = menu_->addSeparator();
    menu_->addAction(tr("Save &car…"), QKeySequence(Qt::CTRL | Qt::Key_K), this,
                     &FileCommands::saveRunningCar);
}

void FileCommands::addExports(const QList<QAction*>& actions) {
    menu_->insertSeparator(afterExports_);
    menu_->insertActions(afterExports_, actions);
}

QString FileCommands::suggestion(const Definition& definition, const QString& ending) {
    return fileStemFor(definition.name, definition.schema().kind) + ending;
}

void FileCommands::later(const std::function<void()>& step) {
    const bool blocked = QApplication::activeModalWidget() != nullptr;
    QTimer::singleShot(blocked ? 100 : 0, this,
                       [this, step] { QApplication::activeModalWidget() != nullptr ? later(step) : step(); });
}

void FileCommands::write(const QString& title, const QString& failure, const QString& message,
                         const std::function<void(const Progress&)>& work) {
    bench_->exports.add(title, failure, [=, this](const Progress& progress) -> Jobs::Finish {
        work(progress);
        return [=, this] { emit done(message); };
    });
}

void FileCommands::askAndOpen(const QString& title, const QString& filter,
                              const std::function<void(const QString&)>& use) {
    std::ranges::for_each(
        QFileDialog::getOpenFileNames(window_, title, lastFolder(), filter + tr(";;All files (*)")), use);
}

void FileCommands::openProject(const QString& folder) {
    if (mayLeave([=, this] { openProject(folder); })) {
        bench_->project.open(toPath(folder));
        bench_->library.jobs().then([this] { bench_->restore(); });
    }
}

/// What is accepted is saved in the project at once, under a name that replaces nothing.
void FileCommands::import(const std::filesystem::path& path, std::optional<Foreign> format) {
    bench_->library.jobs().add(tr("Opening…"), tr("The file was not opened."), [=, this](const Progress&) {
        const auto preview = [=, this, found = format ? *format : formatToImport(path)] {
            try {
                if (ImportDialog dialog(bench_->library, path, found, window_);
                    dialog.exec() == QDialog::Accepted) {
                    bench_->saver.create([recipe = recipeOf(dialog.preset())] { return recipe; },
                                         [this](Document* made) { bench_->choose(made); });
                    remember(pathToQt(std::filesystem::absolute(path)));
                }
            } catch (const BadInput& error) {
                showProblem(window_, tr("The file was not opened."), toQt(error.what()));
            }
        };
        return [=, this] { later(preview); };
    });
}

void FileCommands::open(const QString& nameOrPath) {
    const auto opened = [this](Document* document) {
        askedToOpen_ = true;
        bench_->choose(document);
        if (!document->isBundled()) {
            remember(pathToQt(document->path()));
        }
    };
    const auto prepare = [=, this, path = toPath(nameOrPath)]() -> Jobs::Work {
        return [=, this, read = bench_->library.reading(path, false, opened)](
                   const Progress& progress) -> Jobs::Finish {
            if (isProjectFolder(path)) {
                return [=, this] { later([=, this] { openProject(nameOrPath); }); };
            }
            if (const std::optional<Foreign> format = foreignFormat(path)) {
                return [=, this] { import(path, format); };
            }
            if (!isSavedCar(path)) {
                return read(progress);
            }
            QStringList defaulted;
            const auto car = std::make_shared<const Run>(
                loadCar(path, [&](const std::string& note) { defaulted << toQt(note); }));
            return [=, this] {
                resumeCar(*car, sourceOfFile(path));
                if (!defaulted.empty()) {
                    later([=, this] {
                        showProblem(window_, tr("The car was opened, but:"), defaulted.join('\n'));
                    });
                }
            };
        };
    };
    bench_->library.jobs().add({tr("Opening…"), tr("The file was not opened."), prepare});
}

void FileCommands::saveRunningCar() {
    const auto run =
        std::make_shared<const Run>(transport_->snapshot()); // as it is now, not when the dialog closes
    const QString file = askWhereToSave(window_, tr("Save car"), "car.yaml", {tr("Saved car (*.yaml)")});
    if (!file.isEmpty()) {
        remember(file);
        write(tr("Saving the car…"), tr("The car was not saved."), tr("Saved the car in %1").arg(file),
              [=](const Progress&) { saveCar(*run, toPath(file)); });
    }
}

void FileCommands::resumeCar(const Run& run, const std::filesystem::path& path) {
    const PresetFile file{recipeOf(run.parameters().scenario), "", path};
    if (Document* stale = bench_->library.find(path);
        stale != nullptr && stale->recipe().schema != file.recipe.schema) {
        bench_->library.remove(*stale);
    }
    Document* scenario = bench_->library.add(file);
    scenario->adopt(file);
    bench_->garage.clear();
    bench_->choose(scenario);
    bench_->garage.whenBuilt([this, run] { transport_->resume(run); });
    remember(pathToQt(path));
}

bool FileCommands::mayReplace(const QString& file, const Document& writer) {
    if (!isSameFile(writer.path(), toPath(file)) || !changedOnDisk(writer.file())) {
        return true;
    }
    return confirm(window_,
                   tr("%1 has been changed by another program. Replace those changes with yours?").arg(file),
                   tr("Replace"), tr("Cancel"));
}

void FileCommands::save(Document& document, bool askForName) {
    emit aboutToWrite();
    const QPointer<Document> subject(&document);
    if (bench_->library.jobs().isBusy()) { // what to ask depends on how they end
        bench_->library.jobs().then([=, this] {
            later([=, this] {
                if (subject != nullptr) {
                    save(*subject, askForName);
                }
            });
        });
        return;
    }
    QString file = pathToQt(document.path());
    if (askForName || !document.savesInPlace()) {
        QDir().mkpath(pathToQt(bench_->project.folder()));
        file = askWhereToSave(window_, tr("Save your own copy"),
                              document.savesInPlace() ? file : pathToQt(bench_->saver.fileForCopy(document)),
                              presetFilters());
    }
    if (!file.isEmpty() && subject != nullptr && mayReplace(file, document) && subject != nullptr) {
        bench_->saver.save(document, toPath(file));
    }
}

void FileCommands::exportPreset(const std::shared_ptr<const Definition>& definition,
                                const QPointer<Document>& holder) {
    const QString file =
        askWhereToSave(window_, tr("Export"), suggestion(*definition, ".yaml"), presetFilters());
    if (file.isEmpty()) {
        return;
    }
    if (holder != nullptr && holder->savesInPlace() && isSameFile(holder->path(), toPath(file))) {
        save(*holder, false); // a fresh export would drop the file's comments
        return;
    }
    remember(file);
    write(tr("Exporting…"), tr("The preset was not exported."), tr("Exported %1").arg(file),
          [=](const Progress&) {
              requireValid(*definition, definition->name);
              savePreset(*definition, toPath(file));
          });
}

bool FileCommands::mayLeave(const std::function<void()>& again) {
    emit aboutToWrite();
    for (Jobs* jobs : {&bench_->library.jobs(), &bench_->exports}) {
        if (jobs->isBusy()) {
            jobs->then([=, this] { later(again); });
            return false;
        }
    }
    const auto unsaved = [this] {
        std::vector<Document*> documents = bench_->library.documents();
        std::erase_if(documents, std::not_fn(&Document::isModified));
        return documents;
    };
    if (unsaved().empty()) {
        return true;
    }
    const auto answer =
        ask(window_, tr("Save your changes to %1?").arg(listLabels(bench_->library, unsaved())),
            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    if (answer == QMessageBox::Save) {
        bench_->saver.saveAll();
        bench_->library.jobs().then([=, this] {
            if (unsaved().empty()) {
                later(again);
            }
        });
    }
    return answer == QMessageBox::Discard;
}

void FileCommands::remember(const QString& file) {
    QSettings settings;
    QStringList recent = settings.value(recentKey).toStringList();
    recent.removeAll(file);
    recent.prepend(file);
    settings.setValue(recentKey, recent.mid(0, mostRecent));
    if (!isSameFile(toPath(file).parent_path(), bench_->project.folder())) {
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
