#include "views/theme/paged_panel.h"

#include "views/theme/parts.h"

#include <QBoxLayout>
#include <QStackedWidget>
#include <QTabBar>

namespace pitbench {

PagedPanel::PagedPanel(QWidget* parent)
    : QWidget(parent), tabs_(new QTabBar), header_(new QHBoxLayout), pages_(new QStackedWidget) {
    makePanel(this);
    tabs_->setDrawBase(false);
    tabs_->setAccessibleName(tr("Pages"));
    header_->setContentsMargins(0, 2, 10, 0);
    header_->setSpacing(6);
    header_->addWidget(tabs_);
    header_->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 2);
    layout->setSpacing(2);
    layout->addLayout(header_);
    layout->addWidget(pages_, 1);
    connect(tabs_, &QTabBar::currentChanged, this, [this](int page) {
        pages_->setCurrentIndex(page);
        emit pageShown();
    });
}

QWidget* PagedPanel::addPage(const QString& title) {
    auto* page = new QWidget;
    auto* row = new QHBoxLayout(page);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(0);
    pages_->addWidget(page);
    tabs_->addTab(title);
    return page;
}

void PagedPanel::nameTabs(const QString& name) {
    tabs_->setObjectName(name);
    tabs_->setAccessibleName(name);
}

void PagedPanel::addCorner(QWidget* widget) {
    header_->addWidget(widget);
}

int PagedPanel::page() const {
    return pages_->currentIndex();
}

void PagedPanel::showEvent(QShowEvent* /*event*/) {
    emit pageShown();
}

} // namespace pitbench
