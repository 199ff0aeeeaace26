#include "app/window/safekeeping.h"

#include "app/window/file_commands.h"
#include "app/window/workbench.h"
#include "model/document/off_thread.h"
#include "model/document/qt_text.h"
#include "views/theme/dialogs.h"

#include <QApplication>

namespace pitbench {

Safekeeping::Safekeeping(Workbench& bench, FileCommands& files, QObject* parent)
    : QObject(parent), bench_(&bench), files_(&files),
      recovery_(bench.library, bench.garage, pathToQt(bench.library.ownFolder().parent_path() / "recovery")),
      watch_(bench.library) {
    connect(&recovery_, &Recovery::failed, &files, [&files](const QString& reason) {
        emit files.done(tr("Unsaved edits would not outlive a crash: %1").arg(reason));
    });
    connect(&watch_, &DiskWatch::announced, &files, &FileCommands::done);
    connect(&watch_, &DiskWatch::conflict, this, [this](Document* document) {
        if (!waiting_.contains(document)) {
            waiting_ << document;
            QTimer::singleShot(0, this, [this, document] { askAbout(document); });
        }
    });
    connect(qApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive) {
            watch_.look();
        }
    });
}

void Safekeeping::restore() {
    const auto [documents, problems] = recovery_.restore();
    QStringList names;
    for (Document* document : documents) {
        if (bench_->garage.holds(document)) {
            bench_->inspect(document);
            emit bench_->chosen(document);
        }
        names << bench_->library.labelOf(*document);
    }
    if (!names.empty()) {
        ask(files_->window(),
            tr("Pitbench did not close last time, and has brought back your unsaved edits to %1.\n\nEach has "
               "a dot in the library: save it to keep them, or undo.")
                .arg(names.join(", ")),
            QMessageBox::Ok);
    }
    if (!problems.empty()) {
        showProblem(files_->window(), tr("Some unsaved edits could not be recovered."), problems.join('\n'));
    }
}

void Safekeeping::askAbout(Document* document) {
    if (QApplication::activeModalWidget() != nullptr || QApplication::mouseButtons() != Qt::NoButton ||
        isWaitingOffThread()) {
        QTimer::singleShot(300, this, [this, document] { askAbout(document); });
        return;
    }
    const QString question =
        tr("%1 has been changed by another program. Load that in place of your unsaved edits?\n\n"
           "Undo would bring your edits back.")
            .arg(pathToQt(document->path()));
    if (document->hasEdits() &&
        confirm(files_->window(), question, tr("Load the file"), tr("Keep my edits"))) {
        files_->attempt(tr("The file was not reloaded."), [document] { document->reload(); });
    }
    waiting_.remove(document);
}

} // namespace pitbench
