#include "views/panels/exchange/report_view.h"

#include "model/document/afr_model.h"
#include "model/document/qt_text.h"
#include "model/units/number_text.h"
#include "views/plots/plot.h"
#include "views/theme/colour_scale.h"
#include "views/theme/parts.h"
#include "views/theme/theme.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QScreen>
#include <QTableWidget>
#include <QTextBrowser>

namespace pitbench {
namespace {

QString escaped(const std::string& text) {
    return toQt(text).toHtmlEscaped();
}

QString coloured(const QString& html, const QColor& colour) {
    return QString("<span style='color:%1'>%2</span>").arg(colour.name(), html);
}

QString misfitHtml(const Misfit& misfit) {
    const QColor acceptable = misfit.rms <= Misfit::good ? theme().good : theme().warning;
    QString html = QString("<p style='margin:0 0 4px 0'><b>%1</b><br>%2</p>")
                       .arg(escaped(misfit.what),
                            coloured(escaped(misfit.verdict()), misfit.isPoor() ? theme().bad : acceptable));
    if (misfit.loads.empty()) {
        return html;
    }
    const auto row = [](const QStringList& cells) {
        return QString("<tr><td align=right>%1</td></tr>").arg(cells.join("</td><td align=right>"));
    };
    html += QString("<table width=100% style='margin-bottom:8px; color:%1'>").arg(theme().muted.name());
    html += row({ReportView::tr("Load, N"), ReportView::tr("Source peak"), ReportView::tr("Result"),
                 ReportView::tr("RMS")});
    for (const Misfit::AtLoad& load : misfit.loads) {
        html +=
            row({QString::number(load.load, 'f', 0), QString::number(load.sourcePeak, 'f', 0),
                 QString::number(load.resultPeak, 'f', 0), QString::number(100.0 * load.rms, 'f', 1) + '%'});
    }
    return html + "</table>";
}

QString reportHtml(const Report& report) {
    QString html;
    for (const Misfit& misfit : report.misfits) {
        html += misfitHtml(misfit);
    }
    for (const auto& [heading, lines] : report.notes()) {
        html += QString("<p style='margin:10px 0 2px 0'><b>%1</b></p>").arg(heading);
        for (const std::string& line : lines) {
            html += QString("<p style='margin:0 0 3px 0'>%1</p>").arg(coloured(escaped(line), theme().muted));
        }
    }
    return html;
}

QList<QPointF> pointsOf(const Comparison::Points& points) {
    QList<QPointF> list;
    for (const auto& [x, y] : points) {
        list.append({x, y});
    }
    return list;
}

PlotContent contentOf(const Comparison& comparison) {
    PlotContent content;
    Range across{HUGE_VAL, -HUGE_VAL};
    const std::size_t count = comparison.pairs.size();
    for (std::size_t i = 0; i < count; ++i) {
        const Comparison::Pair& pair = comparison.pairs[i];
        // The scale's ends are too near the panel's colour in one theme or the other.
        const QColor colour =
            count == 1 ? theme().accent : scaleColour((theme().dark ? 0.3 : 0.05) + 0.7 * i / (count - 1.0));
        const bool lone = pair.name.empty();
        content.series.append(
            {lone ? ReportView::tr("result") : toQt(pair.name), colour, pointsOf(pair.result), 1.6});
        content.series.append({lone ? ReportView::tr("source") : toQt(pair.name),
                               lone ? theme().text : colour, pointsOf(pair.source),
                               pair.source.size() > 100 ? 2.2 : 4.0, Qt::NoPen});
        for (const auto& [x, y] : pair.source) {
            across = {std::min(across.min, x), std::max(across.max, x)};
        }
    }
    content.x = {toQt(comparison.xTitle),
                 {across.min < 0.05 * across.max ? std::min(across.min, 0.0) : across.min, across.max}};
    content.x.range.max += across.min < across.max ? 0.0 : 1.0;
    content.y = {toQt(comparison.yTitle), roundedExtent(content, 0.1)};
    return content;
}

QTableWidget* cellTable(const Ecu& ecu) {
    const int rows = static_cast<int>(ecu.loads.size());
    auto* table = new QTableWidget(rows, static_cast<int>(ecu.speeds.size()));
    table->setAccessibleName(ReportView::tr("Imported cells"));
    table->setEditTriggers(QTableWidget::NoEditTriggers);
    table->setShowGrid(false);
    table->setTabKeyNavigation(false);
    table->setFont(fontOfSize(11));
    for (int row = 0; row < rows; ++row) {
        table->setVerticalHeaderItem(
            rows - 1 - row,
            new QTableWidgetItem(toQt(formatAmount(ecu.loads[row].load, ecu.loadAxisUnit()))));
        for (int column = 0; column < table->columnCount(); ++column) {
            auto* cell = new QTableWidgetItem(QString::number(ecu.afr[row][column], 'f', 1));
            cell->setTextAlignment(Qt::AlignCenter);
            cell->setBackground(mixtureColour(richnessOf(ecu.afr[row][column] / ecu.stoichiometric)));
            table->setItem(rows - 1 - row, column, cell);
        }
    }
    for (int column = 0; column < table->columnCount(); ++column) {
        table->setHorizontalHeaderItem(
            column, new QTableWidgetItem(QString::number(unit::rpm.of(ecu.speeds[column].speed))));
    }
    table->horizontalHeader()->setMinimumSectionSize(40);
    table->verticalHeader()->setMinimumSectionSize(17);
    table->verticalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    for (QHeaderView* header : {table->horizontalHeader(), table->verticalHeader()}) {
        header->setStyleSheet("QHeaderView::section { padding: 0 2px; font-size: 11px; }");
        header->setSectionResizeMode(QHeaderView::Stretch);
    }
    return table;
}

} // namespace

ReportView::ReportView(QWidget* parent)
    : QWidget(parent), grid_(new QGridLayout),
      key_(plainLabel(tr("Dots are the source, and lines the result."), "muted")), text_(new QTextBrowser) {
    text_->setObjectName("Report");
    text_->setAccessibleName(tr("Report"));
    text_->setFrameShape(QFrame::NoFrame);
    text_->setFixedWidth(300);
    text_->document()->setDocumentMargin(10);
    grid_->setSpacing(4);
    auto* left = new QVBoxLayout;
    left->addLayout(grid_, 1);
    left->addWidget(key_);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addLayout(left, 1);
    row->addWidget(text_);
    clear();
}

void ReportView::clear() {
    while (const QLayoutItem* item = grid_->takeAt(0)) {
        delete item->widget();
        delete item;
    }
    grid_->setRowStretch(0, 2);
    grid_->setRowStretch(1, 0);
    key_->hide();
    text_->hide();
}

Plot* ReportView::addPlot(const Comparison& comparison) {
    auto* plot = new Plot(toQt(comparison.title));
    plot->display(contentOf(comparison));
    return plot;
}

void ReportView::display(const Report& report, const Definition* cells) {
    clear();
    const int count = static_cast<int>(report.comparisons.size());
    const int columns = count > 2 ? 2 : 1;
    for (int i = 0; i < count; ++i) {
        grid_->addWidget(addPlot(report.comparisons[i]), i / columns, i % columns);
    }
    grid_->setRowStretch(1, count > 1 ? 2 : 0);
    if (const auto* ecu = dynamic_cast<const Ecu*>(cells)) {
        grid_->addWidget(cellTable(*ecu), 1, 0);
        grid_->setRowStretch(1, 3);
    }
    text_->setHtml(reportHtml(report));
    key_->show();
    text_->show();
}

void ReportView::showProblem(const QString& message) {
    clear();
    QLabel* label = plainLabel(message, "error");
    label->setObjectName("Import problem");
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignCenter);
    label->setMargin(40);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    makePanel(label);
    grid_->addWidget(label, 0, 0);
}

void showReport(QWidget* parent, const QString& title, const Report& report) {
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    auto* view = new ReportView;
    view->display(report);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(plainLabel(toQt(report.source), "heading"));
    column->addWidget(view, 1);
    column->addWidget(buttons);
    dialog.resize(QSize(1100, 680).boundedTo(dialog.screen()->availableSize() - QSize(40, 60)));
    dialog.exec();
}

} // namespace pitbench
