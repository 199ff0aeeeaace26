#pragma once

#include "model/analysis/sweep.h"
#include "model/document/garage.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace pitbench {

/// Up to three fields, each with the values to try.
class SweepForm : public QWidget {
    Q_OBJECT

public:
    SweepForm(const Library& library, const Garage& garage, QWidget* parent = nullptr);

    /// Throws BadInput.
    std::vector<SweepAxis> axes() const;

signals:
    void submitted();

private:
    struct Row {
        QComboBox* field;
        QLineEdit* values;
    };

    QString suggestionFor(const Field& field) const;
    SweepAxis axisOf(const Row& row) const;

    const Library* library_;
    const Garage* garage_;
    std::vector<Row> rows_;
};

} // namespace pitbench
