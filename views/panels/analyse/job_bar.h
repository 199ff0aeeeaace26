#pragma once

#include "model/analysis/progress.h"

#include <QTimer>
#include <QWidget>

#include <future>

class QProgressBar;

namespace pitbench {

/// Runs one piece of long work on another thread, and shows its progress and a way to cancel it while it
/// does.
class JobBar : public QWidget {
    Q_OBJECT

public:
    explicit JobBar(QWidget* parent = nullptr);
    ~JobBar() override;

    /// Cancels any work in hand. `done` is called on this thread, unless the work is cancelled or throws.
    void start(const std::function<void(const Progress&)>& work, std::function<void()> done = {});

    /// Returns once the work has stopped.
    void cancel();
    bool isBusy() const { return result_.valid(); }

signals:
    /// Now and then while it runs, and once more when it stops for any reason.
    void advanced();
    void failed(const QString& reason);

private:
    void poll();
    void finish();

    QProgressBar* bar_;
    QTimer timer_;
    std::function<void()> done_;
    std::atomic<double> share_ = 0.0;
    std::atomic<bool> cancelled_ = false;
    std::future<void> result_;
};

} // namespace pitbench
