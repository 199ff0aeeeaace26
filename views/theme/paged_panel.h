#pragma once

#include <QWidget>

class QHBoxLayout;
class QStackedWidget;
class QTabBar;

namespace pitbench {

/// A panel of tabbed pages, each a row of widgets, with room for controls beside the tabs.
class PagedPanel : public QWidget {
    Q_OBJECT

public:
    explicit PagedPanel(QWidget* parent = nullptr);

    QWidget* addPage(const QString& title);
    void nameTabs(const QString& name);
    void addCorner(QWidget* widget);
    int page() const;

signals:
    /// Hidden pages need not be kept up to date, so this is the time to fill one.
    void pageShown();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QTabBar* tabs_;
    QHBoxLayout* header_;
    QStackedWidget* pages_;
};

} // namespace pitbench
