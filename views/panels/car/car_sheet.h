#pragma once

#include "model/live/frame.h"
#include "model/units/display_units.h"

#include <QWidget>

class QLabel;

namespace pitbench {

/// The car's main figures as it stands now, beside the viewport.
class CarSheet : public QWidget {
    Q_OBJECT

public:
    explicit CarSheet(const DisplayUnits& units, QWidget* parent = nullptr);

    void display(const Frame& frame);

private:
    const DisplayUnits* units_;
    QLabel* title_;
    QList<QLabel*> values_;
};

} // namespace pitbench
