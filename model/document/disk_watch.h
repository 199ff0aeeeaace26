#pragma once

#include "model/document/library.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

#include <map>

namespace pitbench {

/// Notices when another program changes an open preset's file, and reloads it if that loses nothing.
class DiskWatch : public QObject {
    Q_OBJECT

public:
    explicit DiskWatch(Library& library, QObject* parent = nullptr);

    /// Looks at every file soon. Files on network drives announce nothing, so call this when the user
    /// returns.
    void look();

signals:
    void announced(const QString& message);

    /// The file has changed under unsaved edits. It is said once for each change.
    void conflict(pitbench::Document* document);

private:
    struct Stamp {
        std::filesystem::path path;
        QDateTime modified;
        qint64 size = -1;

        bool operator==(const Stamp&) const = default;
    };

    static Stamp stampOf(const Document& document);
    void watch(Document* document);
    void check();
    void follow(Document* document, const Stamp& stamp);

    Library* library_;
    QFileSystemWatcher watcher_;
    QTimer settled_;
    std::map<const Document*, Stamp> seen_;
};

} // namespace pitbench
