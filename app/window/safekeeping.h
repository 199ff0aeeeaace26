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

    void restore() { recovery_.restore(); }

private:
    void tell(const std::vector<Document*>& documents, const QStringList& problems);
    void askAbout(const QPointer<Document>& document);

    Workbench* bench_;
    FileCommands* files_;
    Recovery recovery_;
    DiskWatch watch_;
    QSet<std::uint64_t> waiting_;
};

} // namespace pitbench
