#include "views/panels/forecast/forecast_strip.h"

#include "model/document/qt_text.h"
#include "views/panels/forecast/forecast_cells.h"
#include "views/theme/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace pitbench {
namespace {

constexpr double headWidth = 176.0;
constexpr std::array<double, 7> cellWidths{1.0, 1.05, 1.05, 1.55, 0.8, 1.0, 1.05};

} // namespace

ForecastStrip::ForecastStrip(const DisplayUnits& units, QWidget* parent)
    : QWidget(parent), units_(&units), cells_(forecastCells({}, units)) {
    setObjectName("Forecast");
    setAccessibleName(tr("Forecast"));
    setFixedHeight(39);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void ForecastStrip::markStale(const QString& scenario, const QStringList& edited, const QString& problem) {
    const bool same = std::exchange(stale_, true) && scenario_ == scenario && problem_ == problem;
    scenario_ = scenario;
    edited_ = edited;
    problem_ = problem;
    if (!same) {
        update();
    }
}

void ForecastStrip::display(const Forecaster::Report& report) {
    stale_ = !problem_.isEmpty();
    report_ = report;
    refresh();
}

void ForecastStrip::refresh() {
    cells_ = forecastCells(report_, *units_);
    QStringList words;
    for (const Cell& cell : cells_) {
        words << QStringLiteral("%1 %2 %3").arg(cell.name, cell.value, cell.change).trimmed();
    }
    setAccessibleDescription(words.join("; "));
    update();
}

std::pair<QString, QColor> ForecastStrip::status() const {
    const Forecast& now = report_.now;
    if (!problem_.isEmpty()) {
        return {tr("last valid setup"), theme().bad};
    }
    if (stale_ || now.stage == Forecast::Stage::FirstLap) {
        return {stale_ ? tr("out of date…") : tr("so far…"), theme().warning};
    }
    static const QHash<Ending, const char*> mishaps{{Ending::OutOfFuel, QT_TR_NOOP("runs out of fuel")},
                                                    {Ending::Stuck, QT_TR_NOOP("gets stuck")},
                                                    {Ending::RolledOver, QT_TR_NOOP("rolls over")},
                                                    {Ending::Diverged, QT_TR_NOOP("diverges")}};
    if (mishaps.contains(now.ending)) {
        return {tr(mishaps[now.ending]), theme().bad};
    }
    const QString edits = edited_.size() > 1 ? tr("%1 edited presets").arg(edited_.size())
                                             : tr("%1 edited").arg(edited_.value(0));
    const QString usual = edited_.empty() ? QString() : edits;
    return {now.stage == Forecast::Stage::CutShort ? tr("first three hours") : usual, theme().muted};
}

QRectF ForecastStrip::cellRect(std::size_t index) const {
    const double unit = (width() - headWidth) / std::accumulate(cellWidths.begin(), cellWidths.end(), 0.0);
    return {headWidth + unit * std::accumulate(cellWidths.begin(), cellWidths.begin() + index, 0.0), 1.0,
            unit * cellWidths[index], height() - 1.0};
}

void ForecastStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().panel);
    painter.fillRect(0, 0, width(), 2, theme().window);
    const auto write = [&](const QString& text, QRectF area, bool upper, const QFont& font,
                           const QColor& colour) {
        painter.setFont(font);
        painter.setPen(colour);
        area = {area.left(), upper ? 4.0 : 18.0, area.width(), upper ? 14.0 : 18.0};
        painter.drawText(
            area, Qt::AlignVCenter,
            painter.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(area.width())));
        return painter.fontMetrics().horizontalAdvance(text);
    };
    const QRectF head(12, 0, headWidth - 18, 0);
    const int titleWidth = write(tr("Forecast"), head, true, fontOfSize(10), theme().muted);
    const auto [state, colour] = status();
    write(state, head.adjusted(titleWidth + 6, 0, 0, 0), true, fontOfSize(10), colour);
    write(scenario_, head, false, fontOfSize(13, QFont::DemiBold), theme().text);

    for (std::size_t i = 0; i < cells_.size(); ++i) {
        const Cell& cell = cells_[i];
        painter.fillRect(QRectF(cellRect(i).left(), 8, 1, height() - 14), theme().border);
        const QRectF area = cellRect(i).adjusted(11, 0, -2, 0);
        const double opacity = stale_ ? 0.45 : 1.0;
        const std::array merits{theme().bad, theme().muted, theme().good};
        write(cell.name, area, true, fontOfSize(10), theme().muted);
        const int used = write(cell.value, area, false, fontOfSize(13, QFont::DemiBold),
                               translucent(theme().text, opacity));
        write(cell.change, area.adjusted(used + 6, 0, 0, 0), false, fontOfSize(11, QFont::Medium),
              translucent(merits[cell.merit + 1], opacity));
    }
}

bool ForecastStrip::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = dynamic_cast<QHelpEvent*>(event);
        QString text = tr("The autopilot drives the whole scenario again after every edit. A small figure "
                          "is the change from the saved presets.");
        text += edited_.empty() ? "" : tr("\nUnsaved: %1").arg(edited_.join(", "));
        text = report_.now.divergence.empty() ? text : toQt(report_.now.divergence);
        for (std::size_t i = 0; i < cells_.size(); ++i) {
            text = cellRect(i).contains(help->pos()) ? cells_[i].help : text;
        }
        QToolTip::showText(help->globalPos(), asToolTip(text), this);
        return true;
    }
    return QWidget::event(event);
}

} // namespace pitbench
