#include "views/panels/forecast/forecast_strip.h"

#include "model/document/qt_text.h"
#include "views/panels/forecast/forecast_cells.h"
#include "views/theme/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace pitbench {
ForecastStrip::ForecastStrip(const DisplayUnits& units, QWidget* parent)
    : QWidget(parent), units_(&units), cells_(forecastCells({}, units)) {
    setObjectName("Forecast");
    setAccessibleName(tr("Forecast"));
    setFixedHeight(39);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void ForecastStrip::markStale(const QString& scenario, const QString& bench, const QStringList& edited,
                              const QString& problem) {
    const bool same =
        std::exchange(stale_, true) && scenario_ == scenario && bench_ == bench && problem_ == problem;
    scenario_ = scenario;
    bench_ = bench;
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
    QStringList words{scenario_, bench_};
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
                                                    {Ending::RimFailed, QT_TR_NOOP("loses a rim")},
                                                    {Ending::Diverged, QT_TR_NOOP("diverges")}};
    if (mishaps.contains(now.ending)) {
        return {tr(mishaps[now.ending]), theme().bad};
    }
    const QString edits = edited_.size() > 1 ? tr("%1 edited presets").arg(edited_.size())
                                             : tr("%1 edited").arg(edited_.value(0));
    const QString usual = edited_.empty() ? QString() : edits;
    return {now.stage == Forecast::Stage::CutShort ? tr("first three hours") : usual, theme().muted};
}

double ForecastStrip::headWidth() const {
    const int wanted = QFontMetrics(fontOfSize(13, QFont::DemiBold)).horizontalAdvance(bench_) + 24;
    return std::clamp<double>(wanted, 270.0, std::max(width() - 940.0, 270.0));
}

QRectF ForecastStrip::cellRect(std::size_t index) const {
    const auto widthBefore = [this](std::size_t count) {
        return std::transform_reduce(cells_.begin(), cells_.begin() + static_cast<std::ptrdiff_t>(count), 0.0,
                                     std::plus(), std::mem_fn(&Cell::width));
    };
    const double unit = std::min((width() - headWidth()) / widthBefore(cells_.size()), 220.0);
    return {headWidth() + unit * widthBefore(index), 1.0, unit * cells_[index].width, height() - 1.0};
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
    const QRectF head(12, 0, headWidth() - 18, 0);
    const auto [state, colour] = status();
    const double room =
        head.width() -
        std::min<double>(QFontMetrics(fontOfSize(10)).horizontalAdvance(state) + 8, 0.5 * head.width());
    const int titleWidth = write(tr("Forecast of %1").arg(scenario_), {head.left(), 0, room, 0}, true,
                                 fontOfSize(10), theme().muted);
    write(state, head.adjusted(std::min<double>(titleWidth, room) + 7, 0, 0, 0), true, fontOfSize(10),
          colour);
    write(bench_, head, false, fontOfSize(13, QFont::DemiBold), theme().text);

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
        text += QStringLiteral("\n%1: %2").arg(scenario_, bench_);
        text += edited_.empty() ? "" : tr("\nUnsaved: %1").arg(edited_.join(", "));
        text = report_.now.whyEnded.empty() ? text : toQt(report_.now.whyEnded);
        for (std::size_t i = 0; i < cells_.size(); ++i) {
            text = cellRect(i).contains(help->pos()) ? cells_[i].help : text;
        }
        QToolTip::showText(help->globalPos(), asToolTip(text), this);
        return true;
    }
    return QWidget::event(event);
}

} // namespace pitbench
