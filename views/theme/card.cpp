#include "views/theme/card.h"

#include "views/theme/parts.h"

#include <cmath>

namespace pitbench {

Card::Card(const QString& title, QWidget* parent) : QFrame(parent), grid_(new QGridLayout(this)) {
    setProperty("card", true);
    setAccessibleName(title);
    grid_->setContentsMargins(10, 7, 10, 8);
    grid_->setHorizontalSpacing(8);
    grid_->setVerticalSpacing(6);
    grid_->setColumnStretch(1, 1);
    grid_->addWidget(plainLabel(title, "title"), 0, 0, 1, 2);
}

void Card::addRow(const QString& name, QWidget* widget) {
    const int row = grid_->rowCount();
    grid_->addWidget(plainLabel(name, "muted"), row, 0);
    grid_->addWidget(widget, row, 1);
}

void Card::addAcross(std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    row->setSpacing(5);
    for (QWidget* widget : widgets) {
        row->addWidget(widget, 1);
    }
    grid_->addLayout(row, grid_->rowCount(), 0, 1, 2);
}

void Card::finish(QWidget* rest) {
    const int row = grid_->rowCount();
    grid_->setRowStretch(row, 1);
    if (rest != nullptr) {
        grid_->addWidget(rest, row, 0, 1, 2);
    }
}

QPushButton* namedButton(const QString& text) {
    auto* button = new QPushButton(text);
    button->setObjectName(text);
    button->setFocusPolicy(Qt::TabFocus); // a click leaves the keys with the car
    button->setMinimumWidth(40);
    return button;
}

QDoubleSpinBox* numberBox(const QString& name, double lowest, double highest, double step, int decimals,
                          const QString& suffix) {
    auto* box = new QDoubleSpinBox;
    box->setObjectName(name);
    box->setAccessibleName(name);
    box->setDecimals(decimals);
    box->setRange(lowest, highest);
    box->setSingleStep(step);
    box->setSuffix(suffix);
    box->setKeyboardTracking(false);
    box->setAlignment(Qt::AlignRight);
    box->setMinimumWidth(70);
    return box;
}

void showQuietly(QDoubleSpinBox& box, double value) {
    const QSignalBlocker quiet(box);
    if (std::abs(box.value() - value) >= 0.5 * std::pow(10.0, -box.decimals())) {
        box.setValue(value);
    }
}

} // namespace pitbench
