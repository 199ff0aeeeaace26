#pragma once

#include "model/exchange/report.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QTextBrowser;

namespace pitbench {

class Plot;

/// A conversion's plots beside its errors and what it assumed, dropped and took.
class ReportView : public QWidget {
    Q_OBJECT

public:
    explicit ReportView(QWidget* parent = nullptr);

    /// `cells`, if given, is a table to show under the plots.
    void display(const Report& report, const Definition* cells = nullptr);

    /// In place of a report.
    void showProblem(const QString& message);

private:
    void clear();
    Plot* addPlot(const Comparison& comparison);

    QGridLayout* grid_;
    QLabel* key_;
    QTextBrowser* text_;
};

/// For a conversion that has been done.
void showReport(QWidget* parent, const QString& title, const Report& report);

} // namespace pitbench
