#pragma once

#include "model/document/jobs.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace pitbench {

/// Shows the progress of jobs, and a way to cancel them, while they run.
class JobBar : public QWidget {
    Q_OBJECT

public:
    /// With jobs of its own.
    JobBar();

    /// For others' jobs. It names each, and shows only once they have taken a moment.
    explicit JobBar(Jobs& watched);

    Jobs& jobs() { return *jobs_; }

    /// In place of any work in hand. `done` is called on this thread, unless the work is cancelled or throws.
    void start(const std::function<void(const Progress&)>& work, const std::function<void()>& done = {});

signals:
    /// Now and then while they run, and once more when they stop for any reason.
    void advanced();
    void failed(const QString& reason);

private:
    explicit JobBar(Jobs* watched);
    void follow();

    Jobs own_;
    Jobs* jobs_;
    QLabel* title_;
    QProgressBar* bar_;
    QTimer timer_;
    QElapsedTimer busyFor_;
};

} // namespace pitbench
