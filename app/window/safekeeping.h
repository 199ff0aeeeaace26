#pragma once

#include "model/document/disk_watch.h"
#include "model/document/recovery.h"

#include <QSet>

namespace pitbench {

class FileCommands;
class Workbench;

/// Tells the user of edits that came back after a crash, and asks about files that changed under edits.
class Safekeeping : public QObject {
    Q_OBJECT

public:
    Safekeeping(Workbench& bench, FileCommands& files, QObject* parent);

    void restore();

private:
    void askAbout(Document* document);

    Workbench* bench_;
    FileCommands* files_;
    Recovery recovery_;
    DiskWatch watch_;
    QSet<Document*> waiting_;
};

} // namespace pitbench
