#pragma once

#include <QComboBox>

namespace pitbench {

/// Its entries are in the order of the viewport's cameras.
inline QComboBox* makeCameraBox() {
    auto* box = new QComboBox;
    box->setObjectName("Camera");
    box->setAccessibleName(QComboBox::tr("Camera"));
    box->setToolTip(box->accessibleName());
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->addItems({QComboBox::tr("Chase"), QComboBox::tr("Orbit"), QComboBox::tr("Front left"),
                   QComboBox::tr("Front right"), QComboBox::tr("Rear left"), QComboBox::tr("Rear right")});
    return box;
}

} // namespace pitbench
