#include "views/panels/track/track_panel.h"

#include "model/document/qt_text.h"
#include "views/panels/library/preset_box.h"
#include "views/panels/track/profile_plot.h"
#include "views/theme/card.h"
#include "views/theme/parts.h"
#include "views/theme/theme.h"

namespace pitbench {
namespace {

constexpr double straightRadius = 500.0; // m

double radiusAt(const Course& course, int node) {
    return 1.0 / std::max(std::abs(course.centre[node].curvature), 1.0 / straightRadius);
}

double gradientAt(const Course& course, int node) {
    return unit::percent.of(course.crossSectionAt({node}).grade);
}

} // namespace

TrackPanel::TrackPanel(Library& library, Garage& garage, TrackEditor& editor, const DisplayUnits& units,
                       QWidget* parent)
    : QWidget(parent), editor_(&editor), units_(&units), status_(wrappingLabel()), quantity_(new QComboBox),
      profile_(new ProfilePlot(editor)), along_(new Plot(tr("Along the road"))) {
    makePanel(this);
    auto* track = new PresetBox(library, "track", tr("Edited track"));
    track->follow(garage, "track");
    auto* top = new QHBoxLayout;
    top->addWidget(track, 1);
    for (const bool closed : {true, false}) {
        QPushButton* button = namedButton(closed ? tr("New circuit") : tr("New stage"));
        connect(button, &QPushButton::clicked, this, [this, closed] { emit newTrackWanted(closed); });
        top->addWidget(button);
    }
    status_->setObjectName("Track status");
    auto* left = new QWidget;
    left->setFixedWidth(384);
    auto* column = new QVBoxLayout(left);
    column->setContentsMargins(0, 4, 0, 4);
    column->addLayout(top);
    column->addWidget(makePointCard());
    column->addWidget(status_, 1, Qt::AlignTop);

    quantity_->setObjectName("Shown along the road");
    quantity_->setAccessibleName(tr("Shown along the road"));
    quantity_->addItems({tr("Speed"), tr("Gradient"), tr("Radius"), tr("Banking")});
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 4, 6, 2);
    grid->addWidget(left, 0, 0);
    grid->addWidget(profile_, 0, 1);
    grid->addWidget(along_, 0, 2);
    grid->addWidget(quantity_, 0, 2, Qt::AlignTop | Qt::AlignRight);
    grid->setColumnStretch(1, 4);
    grid->setColumnStretch(2, 3);
    quantity_->raise();

    connect(quantity_, &QComboBox::currentIndexChanged, this, &TrackPanel::showAlong);
    connect(&editor, &TrackEditor::changed, this, &TrackPanel::refresh);
}

QWidget* TrackPanel::makePointCard() {
    controls_ = new QWidget;
    auto* grid = new QGridLayout(controls_);
    grid->setContentsMargins(0, 4, 0, 0);
    grid->setVerticalSpacing(5);
    const auto add = [&](const QString& name, QWidget* control) {
        const int count = static_cast<int>(showers_.size());
        grid->addWidget(plainLabel(name, "muted"), count % 4, 2 * (count / 4));
        grid->addWidget(control, count % 4, 2 * (count / 4) + 1);
    };
    const auto number = [&](const QString& name, auto member, const auto& unit, Range range,
                            const QString& suffix) {
        QDoubleSpinBox* box = numberBox(name, range.min, range.max, 0.5, 1, suffix);
        add(name, box);
        connect(box, &QDoubleSpinBox::valueChanged, this, [this, name, member, &unit](double value) {
            editor_->editChosen(name.toLower(), [&](TrackPoint& point) { point.*member = unit(value); });
        });
        showers_.emplace_back(
            [box, member, &unit](const TrackPoint& point) { showQuietly(*box, unit.of(point.*member)); });
    };
    const auto choice = [&](const QString& name, double TrackPoint::* member, const QStringList& names) {
        auto* box = new QComboBox;
        box->setObjectName(name);
        box->setAccessibleName(name);
        box->addItems(names);
        add(name, box);
        connect(box, &QComboBox::activated, this, [this, name, member](int code) {
            editor_->editChosen(name.toLower(), [&](TrackPoint& point) { point.*member = code; });
        });
        showers_.emplace_back([box, member](const TrackPoint& point) {
            box->setCurrentIndex(static_cast<int>(point.*member));
        });
    };
    number(tr("Left width"), &TrackPoint::left, unit::metre, {0, 200}, " m");
    number(tr("Right width"), &TrackPoint::right, unit::metre, {0, 200}, " m");
    number(tr("Height"), &TrackPoint::z, unit::metre, {-2e4, 2e4}, " m");
    number(tr("Banking"), &TrackPoint::banking, unit::degree, {-45, 45}, "°");
    QStringList surfaces{tr("as the track")};
    std::ranges::copy(surfaceKeys, std::back_inserter(surfaces));
    choice(tr("Surface"), &TrackPoint::surface, surfaces);
    choice(tr("Surround"), &TrackPoint::surround, surfaces);
    choice(tr("Kerbs"), &TrackPoint::kerbs,
           {tr("automatic"), tr("none"), tr("left"), tr("right"), tr("both")});
    QPushButton* remove = namedButton(tr("Delete point"));
    connect(remove, &QPushButton::clicked, editor_, &TrackEditor::deleteChosen);
    grid->addWidget(remove, 3, 3);
    return controls_;
}

void TrackPanel::refresh() {
    showPoint();
    profile_->refresh();
    showAlong();
}

void TrackPanel::showPoint() {
    const Course& course = editor_->course();
    const int current = editor_->current();
    const auto [lowest, highest] = std::ranges::minmax(editor_->track().points, {}, &TrackPoint::z);
    QString text = (course.centre.isClosed() ? tr("A circuit of %1 m, with %2 m of height.")
                                             : tr("A stage of %1 m, with %2 m of height."))
                       .arg(course.length(), 0, 'f', 0)
                       .arg((highest.z - lowest.z).value(), 0, 'f', 0) +
                   '\n';
    controls_->setEnabled(current >= 0);
    for (const auto& shower : showers_) {
        shower(editor_->track().points[std::max(current, 0)]);
    }
    if (current < 0) {
        status_->setText(text + tr("Click a point to set it."));
        return;
    }
    const int node = editor_->places()[current].node;
    const double radius = radiusAt(course, node);
    text +=
        tr("Point %1: gradient %2%, %3")
            .arg(current + 1)
            .arg(QString::number(gradientAt(course, node), 'f', 1).replace('-', "−"),
                 radius < straightRadius ? tr("radius %1 m").arg(radius, 0, 'f', 0) : tr("nearly straight"));
    if (!editor_->speeds().empty() && !std::isnan(editor_->speeds()[node])) {
        text += ", " + toQt(units_->text(editor_->speeds()[node], unit::kilometrePerHour));
    }
    status_->setText(text + '.');
}

void TrackPanel::showAlong() {
    const Course& course = editor_->course();
    const std::vector<double>& speeds = editor_->speeds();
    const std::array<std::pair<QString, std::function<double(int)>>, 4> quantities{
        {{toQt(units_->title("Speed", unit::kilometrePerHour)),
          [&](int node) {
              return speeds.empty() ? NAN : units_->number(speeds[node], unit::kilometrePerHour);
          }},
         {tr("Gradient (%)"), [&](int node) { return gradientAt(course, node); }},
         {tr("Radius (m)"), [&](int node) { return radiusAt(course, node); }},
         {tr("Banking (°)"), [&](int node) {
              return unit::degree.fromSi(std::atan(course.crossSectionAt({node}).crossSlope));
          }}}};
    const auto& [title, valueAt] = quantities.at(quantity_->currentIndex());
    PlotContent content{
        .x = {tr("Distance (m)"), {0.0, course.length()}},
        .series = {
            {quantity_->currentIndex() == 0 ? tr("autopilot") : tr("centre line"), theme().accent, {}, 1.8}}};
    for (int node = course.start; node < course.finish; ++node) {
        if (const double value = valueAt(node); !std::isnan(value)) {
            content.series[0].points.append({course.distanceAt({node}), value});
        }
    }
    if (content.series[0].points.empty()) {
        return; // the last speeds stay until the road has been driven again
    }
    content.y = {title, roundedExtent(content, 4.0)};
    along_->display(std::move(content));
    along_->showCursor(profile_->shownCursor());
}

} // namespace pitbench
