#include "app/window/safekeeping.h"

#include "app/window/file_commands.h"
#include "app/window/workbench.h"
#include "model/document/library_model.h"
#include "model/document/qt_text.h"
#include "views/theme/dialogs.h"

#include <QApplication>

namespace pitbench {

Safekeeping::Safekeeping(Workbench& bench, FileCommands& files, QObject* parent)
    : QObject(parent), bench_(&bench), files_(&files),
      recovery_(bench.library, pathToQt(bench.project.ownFolder().parent_path() / "recovery")),
      watch_(bench.project) {
    connect(&recovery_, &Recovery::failed, &files, [&files](const QString& reason) {
        emit files.done(tr("Unsaved edits would not outlive a crash: %1").arg(reason));
    });
    connect(&recovery_, &Recovery::restored, this, &Safekeeping::tell);
    connect(&watch_, &DiskWatch::announced, &files, &FileCommands::done);
    connect(&watch_, &DiskWatch::conflict, this, [this](Document* document) {
        if (!waiting_.contains(document->identity())) {
            waiting_ << document->identity();
            files_->later([this, subject = QPointer(document)] { askAbout(subject); });
        }
    });
    connect(qApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive) {
            watch_.look();
        }
    });
}

void Safekeeping::tell(const std::vector<Document*>& documents, const QStringList& problems) {
    if (!documents.empty()) {
        files_->later([this, names = listLabels(bench_->library, documents)] {
            ask(files_->window(),
                tr("Pitbench did not close last time, and has brought back your unsaved edits to %1.\n\nEach "
                   "has "
                   "a dot in the library: save it to keep them, or undo.")
                    .arg(names),
                QMessageBox::Ok);
        });
    }
    if (!problems.empty()) {
        files_->later([this, problems] {
            showProblem(files_->window(), tr("Some unsaved edits could not be recovered."),
                        problems.join('\n'));
        });
    }
}

void Safekeeping::askAbout(const QPointer<Document>& document) {
    if (document == nullptr) {
        return;
    }
    if (QApplication::activeModalWidget() != nullptr || QApplication::mouseButtons() != Qt::NoButton) {
        QTimer::singleShot(300, this, [this, document] { askAbout(document); });
        return;
    }
    const std::uint64_t identity = document->identity();
    const QString question =
        tr("%1 has been changed by another program. Load that in place of your unsaved edits?\n\n"
           "Undo would bring your edits back.")
            .arg(pathToQt(document->path()));
    if (document->hasEdits() &&
        confirm(files_->window(), question, tr("Load the file"), tr("Keep my edits")) &&
        document != nullptr) {
        bench_->library.reload(*document);
    }
    waiting_.remove(identity);
}

} // namespace pitbench
