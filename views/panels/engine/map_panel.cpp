#include "views/panels/engine/map_panel.h"

#include "model/analysis/engine_rig.h"
#include "model/document/qt_text.h"
#include "views/panels/engine/heat_map.h"
#include "views/theme/choice_box.h"
#include "views/theme/parts.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace pitbench {
namespace {

QToolButton* buttonFor(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setObjectName(action->iconText());
    button->setFocusPolicy(Qt::TabFocus);
    button->setStyleSheet("padding: 4px 3px"); // so that the row fits a small screen
    return button;
}

} // namespace

MapPanel::MapPanel(AfrModel& model, const DisplayUnits& units, QWidget* parent)
    : QWidget(parent), model_(&model), units_(&units), table_(new HeatMap(model)), question_(plainLabel()),
      entry_(new QLineEdit), status_(plainLabel({}, "muted")), refusal_(plainLabel({}, "error")) {
    makePanel(this);
    auto* view = new ChoiceBox(tr("Show"), {tr("Air-fuel ratio"), tr("Lambda"), tr("Change from saved"),
                                            tr("Time in cell (s)"), tr("BSFC (g/kWh)")});
    connect(view, &QComboBox::currentIndexChanged, this,
            [this](int index) { model_->setView(static_cast<AfrModel::View>(index)); });

    auto* bar = new QHBoxLayout;
    bar->setSpacing(5);
    bar->addWidget(view);
    bar->addSpacing(8);
    addCellCommands(*bar);
    bar->addStretch();
    addTuneCommands(*bar);
    addAxisCommands(Qt::Horizontal);
    addAxisCommands(Qt::Vertical);

    entry_->setObjectName("Entry");
    entry_->setFixedWidth(90);
    entry_->installEventFilter(this);
    status_->setObjectName("Cell");
    refusal_->setObjectName("Map refusal");
    status_->setMinimumSize(1, entry_->sizeHint().height());
    refusal_->setMinimumWidth(1);
    auto* foot = new QHBoxLayout;
    foot->setSpacing(8);
    for (QWidget* widget : std::initializer_list<QWidget*>{question_, entry_, refusal_, status_}) {
        foot->addWidget(widget, widget == status_ ? 1 : 0);
        widget->setVisible(widget == status_);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 7, 10, 2);
    layout->setSpacing(3);
    layout->addLayout(bar);
    layout->addWidget(table_, 1);
    layout->addLayout(foot);

    const auto startAtFullLoad = [this] {
        table_->setCurrentIndex(model_->index(0, model_->columnCount() / 2));
    };
    connect(&model, &QAbstractItemModel::modelReset, this, startAtFullLoad);
    connect(table_->selectionModel(), &QItemSelectionModel::currentChanged, this, [this] {
        refusal_->hide();
        emit currentChanged();
    });
    startAtFullLoad();
}

QAction* MapPanel::addCommand(const QString& name, const QString& keys, const Operation& operation) {
    QAction* action =
        table_->addAction(keys.isEmpty() ? name : name + '\t' + keys.front(), this, [this, operation] {
            table_->setFocus();
            report(operation());
        });
    action->setIconText(name);
    action->setToolTip(keys.isEmpty() ? name : QString("%1 (%2)").arg(name, keys.front()));
    for (const QChar key : keys) {
        byKey_[key] = action;
    }
    return action;
}

void MapPanel::addCellCommands(QHBoxLayout& bar) {
    const auto askToSet = [this](const QString& start) {
        return prompt(tr("Set to"), start,
                      [this](const QString& text) { return model_->set(selection(), text); });
    };
    const auto interpolate = [this](Qt::Orientations directions) {
        return [this, directions] { return model_->interpolate(selection(), directions); };
    };
    for (QAction* action : {addCommand(tr("Set"), "=", [=] { return askToSet({}); }),
                            addCommand(tr("Scale"), "*",
                                       [this] {
                                           return prompt(tr("Multiply by"), {}, [this](const QString& text) {
                                               return model_->scale(selection(), text);
                                           });
                                       }),
                            addCommand(tr("Richer"), "-", [this] { return model_->step(selection(), -1); }),
                            addCommand(tr("Leaner"), "+", [this] { return model_->step(selection(), 1); }),
                            addCommand(tr("Interpolate"), "/", interpolate(Qt::Horizontal | Qt::Vertical)),
                            addCommand(tr("Smooth"), "S", [this] { return model_->smooth(selection()); })}) {
        bar.addWidget(buttonFor(action));
    }
    addCommand(tr("Interpolate across"), "H", interpolate(Qt::Horizontal));
    addCommand(tr("Interpolate down"), "V", interpolate(Qt::Vertical));
    QAction* copy = addCommand(tr("Copy"), {}, [this] {
        QGuiApplication::clipboard()->setText(model_->copy(selection()));
        return QString();
    });
    QAction* paste = addCommand(
        tr("Paste"), {}, [this] { return model_->paste(selection(), QGuiApplication::clipboard()->text()); });
    copy->setShortcuts(QKeySequence::Copy);
    paste->setShortcuts(QKeySequence::Paste);
    for (QAction* action : {copy, paste}) {
        action->setShortcutContext(Qt::WidgetShortcut);
    }
    table_->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(table_, &HeatMap::doubleClicked, this, [this, askToSet](const QModelIndex& cell) {
        askToSet(cell.data(Qt::EditRole).toString());
        entry_->selectAll();
    });
    connect(table_, &HeatMap::typed, this, [this, askToSet](const QString& text) {
        if (QAction* action = byKey_.value(text.toUpper())) {
            action->trigger();
        } else if (text.front().isDigit() || text == "." || text == ",") {
            askToSet(text);
        }
    });
}

void MapPanel::addTuneCommands(QHBoxLayout& bar) {
    const auto add = [&](const QString& name, const QString& help, const Operation& operation) {
        QAction* action = addCommand(name, {}, operation);
        action->setToolTip(help);
        bar.addWidget(buttonFor(action));
    };
    add(tr("Auto tune"), tr("Derive the map from the engine, keeping the cells that you have edited"),
        [this] { return model_->autoTune(); });
    add(tr("Release"), tr("Give the selected cells back to the automatic tune"),
        [this] { return model_->release(selection()); });
    add(tr("New map"), tr("Start again on axes that span the engine"),
        [this] { return model_->startAfresh(); });
}

void MapPanel::addAxisCommands(Qt::Orientation axis) {
    QHeaderView* header = axis == Qt::Horizontal ? table_->horizontalHeader() : table_->verticalHeader();
    const auto change = [this, axis](int section) {
        prompt(axis == Qt::Horizontal ? tr("Speed (rpm)") : tr("Load"),
               model_->headerData(section, axis, Qt::DisplayRole).toString(),
               [this, axis, section](const QString& text) { return model_->setBin(axis, section, text); });
        entry_->selectAll();
    };
    connect(header, &QHeaderView::sectionDoubleClicked, this, change);
    const auto section = [this, axis] {
        return axis == Qt::Horizontal ? table_->currentIndex().column() : table_->currentIndex().row();
    };
    auto* menu = new QMenu(axis == Qt::Horizontal ? tr("This column") : tr("This row"), this);
    menu->addAction(tr("Change its value"), this, [=] { change(section()); });
    menu->addAction(tr("Add one after it"), this, [=, this] { report(model_->insertBin(axis, section())); });
    menu->addAction(tr("Remove it"), this, [=, this] { report(model_->removeBin(axis, section())); });
    table_->addAction(menu->menuAction());
}

QModelIndexList MapPanel::selection() const {
    const QModelIndexList selected = table_->selectionModel()->selectedIndexes();
    return selected.empty() ? QModelIndexList{table_->currentIndex()} : selected;
}

QString MapPanel::prompt(const QString& question, const QString& start,
                         std::function<QString(const QString&)> answer) {
    answer_ = std::move(answer);
    question_->setText(question);
    entry_->setAccessibleName(question);
    entry_->setText(start);
    entry_->setModified(start.size() == 1); // a first digit, typed in the table
    question_->show();
    entry_->show();
    entry_->setFocus();
    entry_->deselect();
    return {};
}

void MapPanel::closePrompt() {
    question_->hide();
    entry_->hide();
}

void MapPanel::report(const QString& refusal) {
    refusal_->setText(tr("Not changed: %1").arg(refusal));
    refusal_->setVisible(!refusal.isEmpty());
}

bool MapPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusOut) {
        closePrompt();
    }
    const int key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Escape) {
        return false;
    }
    const QString refusal =
        key == Qt::Key_Escape || !entry_->isModified() ? QString() : answer_(entry_->text());
    report(refusal);
    if (refusal.isEmpty()) {
        table_->setFocus();
    }
    return true;
}

double MapPanel::currentLoad() const {
    const auto& loads = model_->engine().ecu.loads;
    return table_->currentIndex().isValid() ? loads[model_->cellAt(table_->currentIndex()).row].load
                                            : loads.back().load;
}

void MapPanel::describeCell() {
    const AngularSpeed speed =
        model_->engine().ecu.speeds[std::max(table_->currentIndex().column(), 0)].speed;
    const EngineReading now = atMapLoad(model_->engine(), speed, currentLoad());
    const EngineReading saved = atThrottle(model_->savedEngine(), speed, now.point.load);
    const auto figure = [&](double value, double before, const Unit& stored) {
        const QString text = toQt(units_->text(value, stored));
        const double change = 100.0 * (value - before) / std::abs(before);
        return std::abs(change) > 0.05 && before > 0.0 && value > 0.0
                   ? text + QString::asprintf(" (%+.1f%%)", change)
                   : text;
    };
    status_->setText(
        tr("%1 rpm, throttle %2%  ·  torque %3  ·  power %4  ·  fuel %5")
            .arg(qRound(unit::rpm.of(speed)))
            .arg(qRound(100.0 * now.point.load))
            .arg(figure(now.torque.value(), saved.torque.value(), unit::newtonMetre),
                 figure(now.power().value(), saved.power().value(), unit::kilowatt),
                 figure(now.volumeFlow().value(), saved.volumeFlow().value(), unit::litrePerHour)));
}

void MapPanel::display(const Frame& frame) {
    const PowertrainState& power = frame.state.powertrain;
    const Engine& engine = model_->engine();
    table_->showLive(power.running ? std::optional(placeOnMap(engine, engine.ecu,
                                                              {power.engineSpeed, power.load, power.boost}))
                                   : std::nullopt);
    model_->setCellSeconds(frame.cellSeconds);
}

} // namespace pitbench
