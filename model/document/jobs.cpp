#include "model/document/jobs.h"

#include <QScopeGuard>

namespace pitbench {

Jobs::Jobs(QObject* parent) : QObject(parent) {
    connect(this, &Jobs::workEnded, this, &Jobs::finish, Qt::QueuedConnection);
}

Jobs::~Jobs() {
    cancelled_ = true;
    result_ = {}; // which waits
}

void Jobs::add(Job job) {
    waiting_.push_back(std::move(job));
    begin();
}

void Jobs::add(const QString& title, const QString& failure, const Work& work) {
    add({title, failure, [work] { return work; }});
}

void Jobs::addNext(Job job) {
    waiting_.push_front(std::move(job));
    begin();
}

void Jobs::then(const Finish& step) {
    add({{}, {}, [step] {
             step();
             return Work();
         }});
}

void Jobs::cancel() {
    waiting_.clear();
    cancelled_ = true;
}

void Jobs::stop() {
    cancel();
    if (result_.valid()) {
        result_ = {};
        ++ticket_;
        runNext();
    }
}

void Jobs::begin() {
    if (!std::exchange(busy_, true)) {
        emit busyChanged();
        runNext();
    }
}

void Jobs::runNext() {
    Work work;
    while (!work && !waiting_.empty()) {
        running_ = std::move(waiting_.front());
        waiting_.pop_front();
        attempt([&] { work = running_.prepare(); });
    }
    if (!work) {
        running_ = {};
        busy_ = false;
        emit busyChanged();
        return;
    }
    share_ = 0.0;
    cancelled_ = false;
    result_ = std::async(std::launch::async, [this, work = std::move(work), ticket = ++ticket_] {
        const auto announce = qScopeGuard([&] { emit workEnded(ticket); });
        return work([this](double share) {
            share_ = share;
            if (cancelled_) {
                throw Cancelled();
            }
        });
    });
}

void Jobs::finish(int ticket) {
    if (ticket != ticket_) {
        return;
    }
    attempt([this] {
        if (const Finish step = result_.get()) {
            step();
        }
    });
    runNext();
}

void Jobs::attempt(const std::function<void()>& part) {
    try {
        part();
    } catch (const Cancelled&) {
        return; // the user knows
    } catch (const std::exception& error) {
        emit failed(running_.failure, QString::fromUtf8(error.what()));
    }
}

} // namespace pitbench
