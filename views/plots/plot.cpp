#include "views/plots/plot.h"

#include "model/document/qt_text.h"
#include "model/formats/files.h"
#include "model/schema/diagnostic.h"
#include "views/plots/chart_view.h"
#include "views/theme/dialogs.h"

#include <QAction>
#include <QBuffer>

namespace pitbench {

Plot::Plot(const QString& name, QWidget* parent) : QWidget(parent), chart_(new ChartView(this)) {
    setObjectName(name);
    setAccessibleName(name);
    setAccessibleDescription(
        tr("Plus and minus zoom and 0 resets. Space picks a handle and the arrows move it."));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(150, 150);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    addMenu();
}

void Plot::addMenu() {
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(tr("Reset zoom"), this, [this] { zoom(0.0, {}); });
    for (const QString& suffix : {QStringLiteral("png"), QStringLiteral("csv")}) {
        addPlotExport(*this, suffix, [this](const QString& file) { exportTo(file); });
    }
}

void addPlotExport(QWidget& widget, const QString& suffix, const std::function<void(const QString&)>& save) {
    widget.addAction(Plot::tr("Export %1…").arg(suffix.toUpper()), &widget, [&widget, suffix, save] {
        const QString file =
            askWhereToSave(&widget, Plot::tr("Export plot"), widget.objectName() + '.' + suffix,
                           {Plot::tr("%1 (*.%2)").arg(suffix.toUpper(), suffix)});
        try {
            if (!file.isEmpty()) {
                save(file);
            }
        } catch (const BadInput& error) {
            showProblem(&widget, Plot::tr("The plot was not exported."), toQt(error.what()));
        }
    });
}

void savePicture(QWidget& widget, const QString& file) {
    QImage image(widget.size() * 2, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    widget.render(&image);
    QBuffer png;
    image.save(&png, "PNG");
    writeFile(toPath(file), png.data().toStdString());
}

void Plot::showCursor(PlotCursor cursor) {
    chart_->showCursor(std::move(cursor));
}

const PlotCursor& Plot::shownCursor() const {
    return chart_->shownCursor();
}

QPointF Plot::valueAt(const QPointF& pixel) const {
    return chart_->toValue(pixel);
}

void Plot::display(PlotContent content) {
    content.title = objectName();
    chart_->display(std::move(content));
}

const PlotContent& Plot::content() const {
    return chart_->content();
}

QPoint Plot::pixelOf(const QPointF& value) const {
    return chart_->toPixel(value).toPoint();
}

void Plot::exportTo(const QString& fileName) {
    if (hasExtension(toPath(fileName), ".csv")) {
        writeFile(toPath(fileName), plotCsv(content()));
        return;
    }
    chart_->setHover({}, -1);
    savePicture(*this, fileName);
}

int Plot::handleAt(const QPointF& pixel) const {
    for (int i = 0; i < content().handles.size(); ++i) {
        if (QLineF(pixel, chart_->toPixel(content().handles[i].at)).length() < 12.0) {
            return i;
        }
    }
    return -1;
}

void Plot::zoom(double factor, const QPointF& pixel) {
    const QRectF area = chart_->shownArea();
    const QPointF fixed = chart_->toEven(pixel);
    const double span = content().y.range.max - content().y.range.min;
    if (factor > 0.0 && area.height() * factor < span / 1000.0) {
        return;
    }
    zoomed_ = factor > 0.0 && (factor < 1.0 || area.height() * factor < span);
    chart_->hold(zoomed_
                     ? std::optional(QRectF(fixed + (area.topLeft() - fixed) * factor, area.size() * factor))
                     : std::nullopt);
}

void Plot::resizeEvent(QResizeEvent* /*event*/) {
    chart_->setGeometry(rect());
}

void Plot::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    handle_ = handleAt(event->position());
    dragging_ = handle_ >= 0;
    grab_ = event->position();
    if (dragging_) {
        grab_ -= chart_->toPixel(content().handles[handle_].at);
        chart_->hold(chart_->shownArea());
        emit dragStarted();
    }
}

void Plot::mouseMoveEvent(QMouseEvent* event) {
    if (dragging_) {
        emit handleMoved(handle_, chart_->toValue(event->position() - grab_));
    } else if (zoomed_ && event->buttons().testFlag(Qt::LeftButton)) {
        const QPointF moved =
            chart_->toEven(std::exchange(grab_, event->position())) - chart_->toEven(event->position());
        chart_->hold(chart_->shownArea().translated(moved));
    } else {
        handle_ = handleAt(event->position());
        setCursor(handle_ >= 0 ? Qt::SizeAllCursor : Qt::ArrowCursor);
    }
    chart_->setHover(event->position(), handle_);
}

void Plot::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (std::exchange(dragging_, false)) {
        emit dragFinished();
        if (!zoomed_) {
            chart_->hold(std::nullopt);
        }
    }
}

void Plot::mouseDoubleClickEvent(QMouseEvent* event) {
    if (handleAt(event->position()) >= 0) {
        mousePressEvent(event);
    } else {
        zoom(0.0, {});
    }
}

void Plot::wheelEvent(QWheelEvent* event) {
    zoom(std::pow(0.85, event->angleDelta().y() / 120.0), event->position());
}

void Plot::keyPressEvent(QKeyEvent* event) {
    static const QHash<int, QPointF> nudges{
        {Qt::Key_Left, {-2, 0}}, {Qt::Key_Right, {2, 0}}, {Qt::Key_Up, {0, -2}}, {Qt::Key_Down, {0, 2}}};
    static const QHash<int, double> zooms{
        {Qt::Key_Plus, 0.8}, {Qt::Key_Equal, 0.8}, {Qt::Key_Minus, 1.25}, {Qt::Key_0, 0.0}};
    const int handles = static_cast<int>(content().handles.size());
    if (zooms.contains(event->key())) {
        zoom(zooms[event->key()], chart_->plotRect().center());
    } else if (event->key() == Qt::Key_Space && handles > 0) {
        handle_ = (handle_ + 1) % handles;
    } else if (nudges.contains(event->key()) && handle_ >= 0) {
        emit handleMoved(
            handle_, chart_->toValue(chart_->toPixel(content().handles[handle_].at) + nudges[event->key()]));
    } else {
        QWidget::keyPressEvent(event);
    }
    chart_->setHover({}, handle_);
}

void Plot::leaveEvent(QEvent* /*event*/) {
    chart_->setHover({}, dragging_ ? handle_ : -1);
}

void Plot::focusOutEvent(QFocusEvent* /*event*/) {
    chart_->setHover({}, -1);
}

} // namespace pitbench
