#include "views/panels/tyres/stage_panel.h"

#include "views/panels/library/preset_box.h"
#include "views/theme/choice_box.h"
#include "views/theme/parts.h"

#include <QAction>
#include <QCheckBox>
#include <QGridLayout>
#include <QPushButton>
#include <QSpinBox>

namespace pitbench {
namespace {

QComboBox* makeChoice(const QString& name, const QStringList& entries) {
    auto* box = new ChoiceBox(name, entries);
    box->allowNarrow();
    return box;
}

QCheckBox* makeSwitch(const QString& name, const QString& help) {
    auto* box = new QCheckBox(name);
    box->setObjectName(name);
    box->setToolTip(help);
    return box;
}

} // namespace

StagePanel::StagePanel(Library& library, const QList<QAction*>& exports, QWidget* parent)
    : QWidget(parent), viewpoint_(makeChoice(tr("View"), {tr("Quarter"), tr("Side"), tr("Tread")})),
      aspect_(makeChoice(tr("Show"), {tr("The whole tyre"), tr("Layer 1: oxidation"), tr("Layer 2: scuffs"),
                                      tr("Layer 3: balding"), tr("Layer 4: cords"), tr("Albedo map"),
                                      tr("Normal map"), tr("Mask: metallic"), tr("Mask: occlusion"),
                                      tr("Mask: detail"), tr("Mask: smoothness")})),
      turntable_(makeSwitch(tr("Turntable"), tr("Turns each tyre slowly on its spot."))),
      allRound_(makeSwitch(tr("Bulge all round"),
                           tr("Applies the contact morphs all the way round, not only at the ground."))) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 6, 10, 6);
    grid->setSpacing(5);
    grid->setColumnStretch(1, 1);
    for (QComboBox* box : {viewpoint_, aspect_}) {
        const int row = grid->rowCount();
        grid->addWidget(plainLabel(box->objectName(), "muted"), row, 0);
        grid->addWidget(box, row, 1, 1, 2);
        connect(box, &QComboBox::currentIndexChanged, this, &StagePanel::changed);
    }
    for (QCheckBox* box : {turntable_, allRound_}) {
        grid->addWidget(box, grid->rowCount(), 1, 1, 2);
        connect(box, &QCheckBox::toggled, this, &StagePanel::changed);
    }

    grid->addWidget(plainLabel(tr("Side by side"), "muted"), grid->rowCount(), 0, 1, 3);
    for (int place = 2; place <= mostExhibits; ++place) {
        auto* compound = new PresetBox(library, Tyre::table().kind, tr("Tyre %1").arg(place),
                                       {tr("none"), tr("this tyre")});
        auto* durability = new QSpinBox;
        durability->setObjectName(tr("Durability %1").arg(place));
        durability->setAccessibleName(durability->objectName());
        durability->setToolTip(tr("Its durability. At 0 it is blown."));
        durability->setRange(0, 100);
        durability->setSingleStep(5);
        durability->setSuffix(" %");
        durability->setValue(std::array{60, 30, 5}[place - 2]);
        const int row = grid->rowCount();
        grid->addWidget(compound, row, 0, 1, 2);
        grid->addWidget(durability, row, 2);
        connect(compound, &QComboBox::currentIndexChanged, this, &StagePanel::changed);
        connect(durability, &QSpinBox::valueChanged, this, &StagePanel::changed);
        neighbours_.push_back({compound, durability});
    }

    grid->addWidget(plainLabel(tr("Save"), "muted"), grid->rowCount(), 0, 1, 3);
    auto* buttons = new QHBoxLayout;
    for (QAction* action : exports) {
        auto* button = new QPushButton(action->iconText());
        button->setObjectName(action->iconText());
        button->setToolTip(action->text().remove('&'));
        button->setMinimumWidth(40);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        buttons->addWidget(button);
    }
    grid->addLayout(buttons, grid->rowCount(), 0, 1, 3);
    grid->setRowStretch(grid->rowCount(), 1);
}

Presentation StagePanel::presentation() const {
    return {static_cast<Presentation::Viewpoint>(viewpoint_->currentIndex()),
            static_cast<Aspect>(aspect_->currentIndex()), turntable_->isChecked(), allRound_->isChecked()};
}

std::vector<Exhibit> StagePanel::lineUp(const Exhibit& first) const {
    std::vector<Exhibit> row{first};
    for (const auto& [compound, durability] : neighbours_) {
        if (compound->currentIndex() > 0) {
            Exhibit& next = row.emplace_back(first);
            if (const Document* document = compound->document()) {
                next.tyre = dynamic_cast<const Tyre&>(document->definition());
            }
            next.setting.durability = unit::percent(durability->value());
            next.setting.blown = durability->value() == 0;
        }
    }
    for (Exhibit& exhibit : row) {
        exhibit.caption = row.size() > 1 ? captionOf(exhibit) : "";
    }
    return row;
}

} // namespace pitbench
