#include "app/window/file_commands.h"

#include "app/window/workbench.h"
#include "model/document/qt_text.h"
#include "model/formats/preset_saver.h"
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
QString fileNameFor(const Document& document) {
    static const QRegularExpression unsafe(R"([^\w -]+)", QRegularExpression::UseUnicodePropertiesOption);
    const QString stem = toQt(document.definition().name).replace(unsafe, " ").simplified().left(60);
    return stem.isEmpty() ? toQt(document.kind()) : stem;
}

} // namespace

FileCommands::FileCommands(Workbench& bench, QMenu& menu, QWidget* window)
    : QObject(window), bench_(&bench), window_(window) {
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
    menu.addAction(tr("&Export complete preset…"), QKeySequence(Qt::CTRL | Qt::Key_E), this,
                   &FileCommands::exportCurrent);
    menu.addSeparator();
    menu.addAction(tr("&Quit"), QKeySequence(Qt::CTRL | Qt::Key_Q), window, &QWidget::close);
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
    const QString filter = tr("Presets and tracks (*.yaml *.yml *.json *.csv);;All files (*)");
    for (const QString& file : QFileDialog::getOpenFileNames(window_, tr("Open"), lastFolder(), filter)) {
        open(file);
    }
}

void FileCommands::open(const QString& nameOrPath) {
    attempt(tr("The file was not opened."), [&] {
        Document* document = bench_->library.open(toPath(nameOrPath).string());
        bench_->choose(document);
        if (!document->isBundled()) {
            remember(pathToQt(document->path()));
        }
    });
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
        const QString suggestion =
            document.savesInPlace()
                ? file
                : QString("%1/%2%3.yaml").arg(own, document.isBundled() ? "my-" : "", fileNameFor(document));
        file = askWhereToSave(window_, tr("Save your own copy"), suggestion, presetFilters());
    }
    return !file.isEmpty() && mayReplace(file, document) &&
           attempt(tr("The preset was not saved. Your edits are still open."), [&] {
               const auto backup = bench_->library.save(document, toPath(file));
               remember(file);
               emit done(backup.empty() ? tr("Saved %1").arg(file)
                                        : tr("Saved %1. Its layout could not be kept; the old file is %2")
                                              .arg(file, pathToQt(backup)));
           });
}

void FileCommands::exportCurrent() {
    emit aboutToWrite();
    Document& document = bench_->current();
    const QString file =
        askWhereToSave(window_, tr("Export"), QString("%1/%2.yaml").arg(lastFolder(), fileNameFor(document)),
                       presetFilters());
    if (file.isEmpty()) {
        return;
    }
    if (bench_->library.findFile(toPath(file)) == &document) {
        save(document, false); // a fresh export would drop the file's comments
        return;
    }
    attempt(tr("The preset was not exported."), [&] {
        savePreset(document.definition(), toPath(file));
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
