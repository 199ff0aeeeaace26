#pragma once

#include "model/document/library.h"

#include <QLockFile>
#include <QPointer>
#include <QTimer>

namespace pitbench {

/// Keeps a copy of each unsaved preset on disk for as long as it lives, so that a crash loses at most a
/// moment's work. Each running program has a folder of its own, and a lock that shows when it has died.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(Library& library, const QString& folder, QObject* parent = nullptr);
    ~Recovery() override;

    /// Brings back what dead programs left, each as one unsaved edit that can be undone. It is a job of the
    /// library.
    void restore();

signals:
    /// Unless there was nothing to bring back.
    void restored(const std::vector<pitbench::Document*>& documents, const QStringList& problems);

    /// Once, when the copies cannot be written.
    void failed(const QString& reason);

private:
    struct Remains;

    void note(Document* document);
    void write();
    void take(Remains& remains);

    Library* library_;
    QString root_;
    QString own_;
    QLockFile lock_;
    QTimer timer_;
    std::map<std::uint64_t, QPointer<Document>> stale_; ///< By identity, which is the copy's name.
    std::map<std::uint64_t, Recipe> savedWritten_;      ///< For each that has a copy.
    std::shared_ptr<Remains> remains_;                  ///< Until this program has copies of its own.
    bool warned_ = false;
    Jobs writer_;
};

} // namespace pitbench
