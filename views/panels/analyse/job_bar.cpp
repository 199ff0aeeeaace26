#include "views/panels/analyse/job_bar.h"

#include "views/theme/card.h"

#include <QProgressBar>

namespace pitbench {

JobBar::JobBar(QWidget* parent) : QWidget(parent), bar_(new QProgressBar) {
    bar_->setRange(0, 1000);
    bar_->setTextVisible(false);
    bar_->setFixedHeight(6);
    bar_->setAccessibleName(tr("Progress"));
    QPushButton* stop = namedButton(tr("Cancel"));
    connect(stop, &QPushButton::clicked, this, &JobBar::cancel);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(bar_, 1);
    row->addWidget(stop);
    timer_.callOnTimeout(this, &JobBar::poll);
    hide();
}

JobBar::~JobBar() {
    cancelled_ = true; // the future waits
}

void JobBar::start(const std::function<void(const Progress&)>& work, std::function<void()> done) {
    cancel();
    share_ = 0.0;
    cancelled_ = false;
    done_ = std::move(done);
    result_ = std::async(std::launch::async, work, Progress([this](double share) {
                             share_ = share;
                             if (cancelled_) {
                                 throw Cancelled();
                             }
                         }));
    bar_->setValue(0);
    show();
    timer_.start(40);
    emit advanced();
}

void JobBar::cancel() {
    if (isBusy()) {
        cancelled_ = true;
        finish();
    }
}

void JobBar::poll() {
    if (result_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        finish();
    } else {
        bar_->setValue(static_cast<int>(1000 * share_));
        emit advanced();
    }
}

void JobBar::finish() {
    timer_.stop();
    hide();
    try {
        result_.get();
        if (done_ && !cancelled_) {
            done_();
        }
    } catch (const std::exception& error) {
        if (!cancelled_) {
            emit failed(QString::fromUtf8(error.what()));
        }
    }
    emit advanced();
}

} // namespace pitbench
