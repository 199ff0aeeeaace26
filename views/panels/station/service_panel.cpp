#include "views/panels/station/service_panel.h"

#include "model/document/qt_text.h"
#include "model/formats/run_summary.h"
#include "model/units/number_text.h"
#include "views/panels/library/preset_box.h"
#include "views/theme/card.h"
#include "views/theme/parts.h"

#include <QProgressBar>

namespace pitbench {
namespace {

using namespace unit;

QString axleName(int axle) {
    return axle == 0 ? ServicePanel::tr("Front") : ServicePanel::tr("Rear");
}

} // namespace

ServicePanel::ServicePanel(Library& library, Garage& garage, const DisplayUnits& units, QWidget* parent)
    : QWidget(parent), units_(&units), notice_(wrappingLabel()) {
    makePanel(this);
    notice_->setObjectName("Service notice");
    auto* cards = new QHBoxLayout;
    cards->setSpacing(6);
    for (QWidget* card : {makeFuel(), makeTyreBay(library), makePressures(), makePresets(library, garage)}) {
        cards->addWidget(card, 1);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 7, 10, 6);
    layout->addLayout(makeHeader());
    layout->addLayout(cards);
    auto* history = new Card(tr("History"));
    history->addAcross({history_ = wrappingLabel()});
    history->finish();
    layout->addWidget(history, 1);
    layout->addWidget(notice_);
}

QPushButton* ServicePanel::serviceButton(const QString& text) {
    QPushButton* button = namedButton(text);
    needService_.push_back(button);
    return button;
}

QLayout* ServicePanel::makeHeader() {
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(park_ = namedButton(tr("Pull in")));
    row->addWidget(ignition_ = namedButton(tr("Switch off")));
    park_->setCheckable(true);
    park_->setToolTip(tr("The autopilot drives to the station and parks. Press again to drive on."));
    ignition_->setMinimumWidth(90);
    connect(park_, &QPushButton::clicked, this, &ServicePanel::parkingToggled);
    connect(ignition_, &QPushButton::clicked, this, &ServicePanel::ignitionToggled);
    for (QLabel*& condition : conditions_) {
        row->addSpacing(10);
        row->addWidget(condition = plainLabel());
        condition->setObjectName("Condition");
    }
    row->addStretch();
    row->addWidget(plainLabel(tr("Wallet"), "muted"));
    row->addWidget(wallet_ = plainLabel({}, "heading"));
    wallet_->setObjectName("Wallet");
    return row;
}

QWidget* ServicePanel::makeFuel() {
    auto* card = new Card(tr("Fuel"));
    gauge_ = new QProgressBar;
    gauge_->setRange(0, 1000);
    gauge_->setTextVisible(false);
    gauge_->setAccessibleName(tr("Fuel level"));
    const auto buyShare = [this](const QString& text, double share) {
        QPushButton* button = serviceButton(text);
        button->setToolTip(tr("Buy %1% of what the tank is missing").arg(100.0 * share));
        connect(button, &QPushButton::clicked, this, [this, share] {
            emit requested(
                [share](Run& run) { run.buyFuel(share * missingFuel(run.parameters(), run.state())); });
        });
        return button;
    };
    QPushButton* nozzle = serviceButton(tr("Hold the nozzle"));
    connect(nozzle, &QPushButton::pressed, this,
            [this] { emit requested([](Run& run) { run.buyFuel(run.parameters().tank); }); });
    connect(nozzle, &QPushButton::released, this,
            [this] { emit requested([](Run& run) { run.releaseNozzle(); }); });
    card->addAcross({fuel_ = wrappingLabel("")});
    card->addAcross({gauge_});
    card->addAcross(
        {buyShare(QStringLiteral("¼"), 0.25), buyShare(QStringLiteral("½"), 0.5), buyShare(tr("Fill"), 1.0)});
    card->addAcross({nozzle});
    card->addAcross({sale_ = wrappingLabel()});
    card->finish();
    return card;
}

QWidget* ServicePanel::makeTyreBay(Library& library) {
    auto* card = new Card(tr("Tyre bay"));
    compound_ = new PresetBox(library, "tyre", tr("Compound"));
    compound_->showDocument(library.find("street"), {});
    connect(compound_, &QComboBox::currentIndexChanged, this, &ServicePanel::showStock);
    const auto fit = [this](const QString& text, Axles axles) {
        QPushButton* button = serviceButton(text);
        connect(button, &QPushButton::clicked, this, [this, axles] {
            emit requested([axles, tyre = dynamic_cast<const Tyre&>(compound_->document()->definition())](
                               Run& run) { run.fitTyres(axles, tyre); });
        });
        return button;
    };
    card->addAcross({compound_});
    card->addAcross({stock_ = wrappingLabel()});
    card->addAcross({fit(tr("Fit front"), Axles::Front), fit(tr("Fit rear"), Axles::Rear)});
    card->addAcross({fit(tr("Fit all four"), Axles::Both)});
    for (const int axle : {0, 1}) {
        card->addRow(axleName(axle), fitted_[axle] = wrappingLabel(""));
    }
    card->finish();
    return card;
}

QWidget* ServicePanel::makePressures() {
    auto* card = new Card(tr("Cold targets"));
    for (const int axle : {0, 1}) {
        needService_.push_back(targets_[axle] =
                                   numberBox(tr("%1 target").arg(axleName(axle)), 0, 1000, 0.05, 2));
        connect(targets_[axle], &QDoubleSpinBox::valueChanged, this, [this, axle](double shown) {
            const Pressure cold = bar(roundToDigits(convert(shown, units_->shown(bar), bar), 12));
            emit requested([axle, cold](Run& run) { run.setColdTarget(static_cast<Axles>(axle), cold); });
        });
        card->addRow(axleName(axle), targets_[axle]);
        card->addRow(tr("live"), live_[axle] = plainLabel());
        live_[axle]->setObjectName(tr("%1 live").arg(axleName(axle)));
    }
    card->finish();
    return card;
}

QWidget* ServicePanel::makePresets(Library& library, Garage& garage) {
    auto* card = new Card(tr("Station and setup"));
    const auto addChooser = [&](const QString& name, const char* kind, const std::string& slot) {
        auto* box = new PresetBox(library, kind, name);
        box->follow(garage, slot);
        card->addRow(name, box);
    };
    addChooser(tr("Station"), "station", "station");
    addChooser(tr("Setup"), "setup", "stop.order");
    QPushButton* order = serviceButton(tr("Order this setup"));
    QPushButton* editStation = namedButton(tr("Edit station"));
    QPushButton* editSetup = namedButton(tr("Edit setup"));
    connect(order, &QPushButton::clicked, this, [this, &garage] {
        emit requested([setup = garage.parameters()->scenario.stop.order](Run& run) { run.order(setup); });
    });
    connect(editStation, &QPushButton::clicked, this,
            [this, &garage] { emit editRequested(garage.find<Station>("station").document); });
    connect(editSetup, &QPushButton::clicked, this,
            [this, &garage] { emit editRequested(garage.find<Setup>("stop.order").document); });
    card->addAcross({order});
    card->addAcross({editStation, editSetup});
    card->finish();
    return card;
}

void ServicePanel::display(const Frame& frame) {
    frame_ = frame;
    showConditions();
    showHistory();
    showFuel();
    showStock();
    showPressures();
}

void ServicePanel::showConditions() {
    const State& s = frame_.state;
    const ServiceConditions met = serviceConditions(*frame_.parameters, s);
    const auto show = [&](int index, bool isMet, const QString& yes, const QString& no) {
        conditions_[index]->setText(isMet ? "✓ " + yes : "✗ " + no);
        setRole(*conditions_[index], isMet ? "good" : "error");
    };
    show(0, met.inArea, tr("In the service area"), tr("Outside the service area"));
    show(1, met.stopped, tr("Stopped"), tr("Moving"));
    show(2, met.engineOff, tr("Engine off"), tr("Engine on"));
    for (QWidget* control : needService_) {
        control->setEnabled(met.met());
    }
    park_->setChecked(s.driver.askedToPark);
    park_->setEnabled(frame_.parameters->scenario.usesTrack());
    ignition_->setText(s.input.ignition ? tr("Switch off") : tr("Switch on"));
    wallet_->setText(toQt(s.service.wallet.text()));
    const QString advice = met.met()
                               ? tr("Ready for service.")
                               : tr("Service needs the car stopped in the marked area with its engine off.");
    notice_->setText(frame_.refusal.empty() ? advice : tr("Refused: %1.").arg(toQt(frame_.refusal)));
    setRole(*notice_, frame_.refusal.empty() ? "muted" : "error");
}

void ServicePanel::showHistory() {
    const State& s = frame_.state;
    QStringList parts{tr("%1 km driven").arg(kilometre.fromSi(s.body.odometer), 0, 'f', 1),
                      tr("%1 burnt").arg(toQt(units_->text(s.powertrain.fuelBurnt.value(), litre))),
                      tr("%1 spent").arg(toQt(s.service.spent.text()))};
    for (const Event& event : frame_.latestEvents) {
        parts << toQt(describeEvent(event)).replace('_', ' ').simplified().left(50);
    }
    history_->setText(parts.join("  ·  "));
}

void ServicePanel::showFuel() {
    const Parameters& p = *frame_.parameters;
    const ServiceState& service = frame_.state.service;
    const Unit& shown = units_->shown(litre);
    const auto volume = [&](Volume value) {
        return QString("%1 %2").arg(shown.fromSi(value.value()), 0, 'f', 1).arg(toQt(shown.symbol));
    };
    gauge_->setValue(qRound(1000.0 * (frame_.state.powertrain.fuel / p.tank).value()));
    fuel_->setText(tr("%1 of %2").arg(volume(frame_.state.powertrain.fuel), volume(p.tank)));
    sale_->setText(
        tr("%1 per %2")
            .arg(toQt(formatAmount(p.scenario.station.pump.price.value() * shown.scale, none, 4)),
                 toQt(shown.symbol)) +
        (service.pumped > Volume{}
             ? tr("\nLast sale: %1 for %2").arg(volume(service.pumped), toQt(service.charged.text()))
             : QString()));
}

void ServicePanel::showStock() {
    if (frame_.parameters == nullptr) {
        return;
    }
    const Station& station = frame_.parameters->scenario.station;
    const auto shelf = station.shelfFor(compound_->document()->definition().name);
    stock_->setText(shelf ? tr("%1 each · %2 in stock")
                                .arg(toQt(Money::of(station.stock[*shelf].price).text()))
                                .arg(tyresInStock(station, frame_.state.service, *shelf))
                          : tr("Not stocked here"));
    const auto wear = [&](int wheel) {
        const TyreState& tyre = frame_.state.tyres[wheel];
        return tyre.blown ? tr("blown") : QString("%1%").arg(qRound(percent.of(tyre.durability())));
    };
    for (const int axle : {0, 1}) {
        fitted_[axle]->setText(
            QString("%1, %2 / %3")
                .arg(toQt(frame_.parameters->fitment(2 * axle).tyre.name).simplified().left(16),
                     wear(2 * axle), wear(2 * axle + 1)));
    }
}

void ServicePanel::showPressures() {
    const Unit& shown = units_->shown(bar);
    const QString suffix = ' ' + toQt(shown.symbol);
    for (const int axle : {0, 1}) {
        QDoubleSpinBox& box = *targets_[axle];
        if (box.suffix() != suffix) {
            box.setSuffix(suffix);
            box.setSingleStep(roundToDigits(convert(0.05, bar, shown), 1));
        }
        showQuietly(box, shown.fromSi(frame_.parameters->fitment(2 * axle).coldTarget().value()));
        const auto live = [&](int wheel) {
            return QString::number(shown.fromSi(frame_.state.tyres[wheel].pressure.value()), 'f',
                                   shown.decimalsFor(bar(0.01).value()));
        };
        live_[axle]->setText(live(2 * axle) + " / " + live(2 * axle + 1) + suffix);
    }
}

} // namespace pitbench
