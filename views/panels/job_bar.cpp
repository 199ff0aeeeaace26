#include "views/panels/job_bar.h"

#include "views/theme/card.h"
#include "views/theme/parts.h"

#include <QProgressBar>

namespace pitbench {

JobBar::JobBar() : JobBar(nullptr) {}

JobBar::JobBar(Jobs& watched) : JobBar(&watched) {
    bar_->setFixedWidth(120);
    findChild<QPushButton*>()->setStyleSheet("padding: 0 8px; min-height: 0"); // the status bar must not grow
}

JobBar::JobBar(Jobs* watched)
    : jobs_(watched != nullptr ? watched : &own_), title_(plainLabel({}, "muted")), bar_(new QProgressBar) {
    bar_->setRange(0, 1000);
    bar_->setTextVisible(false);
    bar_->setFixedHeight(6);
    bar_->setAccessibleName(tr("Progress"));
    QPushButton* stop = namedButton(tr("Cancel"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(title_);
    row->addWidget(bar_, 1);
    row->addWidget(stop);
    title_->setVisible(watched != nullptr);
    connect(stop, &QPushButton::clicked, jobs_, &Jobs::cancel);
    connect(jobs_, &Jobs::failed, this,
            [this](const QString&, const QString& reason) { emit failed(reason); });
    connect(jobs_, &Jobs::busyChanged, this, [this] {
        busyFor_.start();
        jobs_->isBusy() ? timer_.start(40) : timer_.stop();
        follow();
    });
    timer_.callOnTimeout(this, &JobBar::follow);
    hide();
}

void JobBar::start(const std::function<void(const Progress&)>& work, const std::function<void()>& done) {
    jobs_->stop();
    jobs_->add({}, {}, [work, done](const Progress& progress) {
        work(progress);
        progress(1.0);
        return done;
    });
}

void JobBar::follow() {
    constexpr int momentMilliseconds = 300;
    title_->setText(jobs_->title());
    bar_->setValue(static_cast<int>(1000 * jobs_->share()));
    setVisible(jobs_->isBusy() && (jobs_ == &own_ || busyFor_.hasExpired(momentMilliseconds)));
    emit advanced();
}

} // namespace pitbench
