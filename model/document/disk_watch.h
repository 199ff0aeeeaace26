#pragma once

#include "model/document/project.h"

#include <QDateTime>
#include <QFileSystemWatcher>

namespace pitbench {

/// Notices when another program adds a file to the project, or changes an open one. It reloads that if it
/// loses nothing.
class DiskWatch : public QObject {
    Q_OBJECT

public:
    explicit DiskWatch(Project& project, QObject* parent = nullptr);

    /// Looks at every file soon. Files on network drives announce nothing, so call this when the user
    /// returns.
    void look();

signals:
    void announced(const QString& message);

    /// The file has changed under unsaved edits. It is said once for each change.
    void conflict(pitbench::Document* document);

private:
    struct Survey;

    /// The size is negative for a file that is not there.
    using Stamp = std::pair<QDateTime, qint64>;

    Jobs::Work surveying();
    void take(Survey& survey);
    void follow(Document& document, PresetFile file);
    void watchFiles();

    Project* project_;
    Library* library_;
    QFileSystemWatcher watcher_;
    QTimer settled_;
    std::map<std::string, Stamp> seen_;
};

} // namespace pitbench
