#pragma once

#include "model/analysis/progress.h"

#include <QObject>

#include <deque>
#include <future>

namespace pitbench {

/// Does long work on another thread, one job at a time and in order, while the window carries on.
class Jobs : public QObject {
    Q_OBJECT

public:
    /// Takes the result in, on the owner's thread. It may be empty.
    using Finish = std::function<void()>;

    /// Runs on the other thread, so it touches only values of its own.
    using Work = std::function<Finish(const Progress&)>;

    struct Job {
        QString title;   ///< Such as "Saving…".
        QString failure; ///< Said with the reason if any part throws.

        /// Takes the snapshot, on the owner's thread, when the job's turn comes. It may give no work.
        std::function<Work()> prepare;
    };

    explicit Jobs(QObject* parent = nullptr);
    ~Jobs() override;

    void add(Job job);
    void add(const QString& title, const QString& failure, const Work& work);

    /// Ahead of all that are waiting.
    void addNext(Job job);

    /// Calls this once the jobs before it have ended, however they did.
    void then(const Finish& step);

    /// Drops the waiting jobs and asks the running one to stop. If it gets to its end even so, it is
    /// finished.
    void cancel();

    /// The same, but it returns only once the work has stopped, and drops any result.
    void stop();

    bool isBusy() const { return busy_; }
    const QString& title() const { return running_.title; }
    double share() const { return share_; }

signals:
    void busyChanged();
    void failed(const QString& summary, const QString& reason);

private:
    Q_SIGNAL void workEnded(int ticket);

    void begin();
    void runNext();
    void finish(int ticket);
    void attempt(const std::function<void()>& part);

    std::deque<Job> waiting_;
    Job running_;
    bool busy_ = false;
    int ticket_ = 0;
    std::atomic<double> share_ = 0.0;
    std::atomic<bool> cancelled_ = false;
    std::future<Finish> result_;
};

} // namespace pitbench
