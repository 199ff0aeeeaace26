#pragma once

#include "views/theme/choice_box.h"

namespace pitbench {

/// Its entries are in the order of the viewport's cameras.
inline QComboBox* makeCameraBox() {
    auto* box = new ChoiceBox(QComboBox::tr("Camera"));
    box->setToolTip(box->accessibleName());
    box->allowNarrow();
    box->addItems({QComboBox::tr("Chase"), QComboBox::tr("Orbit"), QComboBox::tr("Front left"),
                   QComboBox::tr("Front right"), QComboBox::tr("Rear left"), QComboBox::tr("Rear right")});
    return box;
}

} // namespace pitbench
