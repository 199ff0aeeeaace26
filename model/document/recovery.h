#pragma once

#include "model/document/garage.h"

#include <QLockFile>
#include <QTimer>

#include <future>

namespace pitbench {

/// Keeps a copy of each unsaved preset on disk for as long as it lives, so that a crash loses at most a
/// moment's work. Each running program has a folder of its own, and a lock that shows when it has died.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(Library& library, Garage& garage, const QString& folder, QObject* parent = nullptr);
    ~Recovery() override;

    struct Restored {
        std::vector<Document*> documents;
        QStringList problems;
    };

    /// Brings back what dead programs left, each as one unsaved edit that can be undone, and puts the run
    /// together as it was.
    Restored restore();

signals:
    /// Once, when the copies cannot be written.
    void failed(const QString& reason);

private:
    void write();
    bool finishWriting();
    Document* restoreFile(const std::filesystem::path& file);
    void restoreRun(const std::filesystem::path& file);

    Library* library_;
    Garage* garage_;
    QString root_;
    QString own_;
    QLockFile lock_;
    QTimer timer_;
    std::vector<const Document*> known_; ///< Each one's place is its copy's name.
    std::vector<const Document*> stale_;
    std::map<const Document*, std::shared_ptr<const Definition>> savedWritten_;
    std::string runWritten_;
    std::future<void> writing_;
    bool warned_ = false;
};

} // namespace pitbench
