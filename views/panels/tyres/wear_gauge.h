#pragma once

#include "model/defs/tyre.h"

#include <QWidget>

namespace pitbench {

/// A scale to stand under the durability slider: where each layer of wear begins, and where grip starts to
/// fall.
class WearGauge : public QWidget {
    Q_OBJECT

public:
    explicit WearGauge(QWidget* parent = nullptr);

    void display(const Tyre& tyre, double durability);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    WearLayers layers_ = usualWearLayers;
    double threshold_ = 0.0;
    double durability_ = 1.0;
};

} // namespace pitbench
