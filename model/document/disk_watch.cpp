#include "model/document/disk_watch.h"

#include "model/document/off_thread.h"
#include "model/document/qt_text.h"
#include "model/formats/files.h"
#include "model/schema/diagnostic.h"

#include <QFileInfo>

namespace pitbench {

DiskWatch::DiskWatch(Library& library, QObject* parent) : QObject(parent), library_(&library) {
    settled_.setSingleShot(true);
    settled_.callOnTimeout(this, &DiskWatch::check);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &DiskWatch::look);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &DiskWatch::look);
    connect(&library, &Library::documentAdded, this, &DiskWatch::watch);
    connect(&library, &Library::documentChanged, this, [this](Document* document) {
        if (seen_[document].path != document->path()) {
            watch(document);
        }
    });
    for (Document* document : library.documents()) {
        watch(document);
    }
}

/// Editors save in several steps, so this waits for quiet.
void DiskWatch::look() {
    settled_.start(200);
}

DiskWatch::Stamp DiskWatch::stampOf(const Document& document) {
    const QFileInfo file(pathToQt(document.path()));
    return {document.path(), file.lastModified(), file.exists() ? file.size() : -1};
}

/// A file that is renamed over is no longer watched, and one that comes back shows only in its folder.
void DiskWatch::watch(Document* document) {
    if (document->isBundled()) {
        return;
    }
    seen_[document] = stampOf(*document);
    for (const QString& path : {pathToQt(document->path()), pathToQt(document->path().parent_path())}) {
        if (QFileInfo::exists(path)) {
            watcher_.addPath(path);
        }
    }
}

void DiskWatch::check() {
    if (isWaitingOffThread()) {
        look();
        return;
    }
    for (Document* document : library_->documents()) {
        if (const Stamp stamp = stampOf(*document); !document->isBundled() && stamp != seen_[document]) {
            watch(document);
            follow(document, stamp);
        }
    }
    library_->followNamedFiles();
}

void DiskWatch::follow(Document* document, const Stamp& stamp) {
    const QString name = pathToQt(document->path().filename());
    if (stamp.size < 0) {
        document->markUnsaved();
        emit announced(
            tr("%1 is no longer on the disk. It is still open here; save it to keep it.").arg(name));
        return;
    }
    const bool changed = document->savesInPlace() ? document->changedOnDisk() : isTableFile(document->path());
    if (document->hasEdits()) {
        if (changed) {
            emit conflict(document);
        }
    } else if (changed || (document->savesInPlace() && document->isModified())) {
        try {
            document->reload();
            emit announced(tr("Reloaded %1, which another program changed").arg(name));
        } catch (const BadInput& error) {
            emit announced(tr("Not reloaded: %1").arg(toQt(error.diagnostics().front().text())));
        }
    }
}

} // namespace pitbench
