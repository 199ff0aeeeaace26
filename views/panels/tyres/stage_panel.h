#pragma once

#include "model/analysis/studio.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace pitbench {

class Library;
class PresetBox;

/// Chooses the studio's camera, what it draws of a tyre, and the tyres that stand beside it.
class StagePanel : public QWidget {
    Q_OBJECT

public:
    /// Each of `exports` gets a button.
    StagePanel(Library& library, const QList<QAction*>& exports, QWidget* parent = nullptr);

    Presentation presentation() const;

    /// `first` and its neighbours, which share its load, pressure and size.
    std::vector<Exhibit> lineUp(const Exhibit& first) const;

signals:
    void changed();

private:
    struct Neighbour {
        PresetBox* compound;
        QSpinBox* durability;
    };

    QComboBox* viewpoint_;
    QComboBox* aspect_;
    QCheckBox* turntable_;
    QCheckBox* allRound_;
    std::vector<Neighbour> neighbours_;
};

} // namespace pitbench
