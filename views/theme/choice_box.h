#pragma once

#include <QComboBox>

namespace pitbench {

/// A named drop-down. An entry that is too long ends in an ellipsis, and the open list shows it whole.
class ChoiceBox : public QComboBox {
    Q_OBJECT

public:
    explicit ChoiceBox(const QString& name, const QStringList& entries = {});

    /// Lets a layout make it narrower than its longest entry.
    void allowNarrow(int letters = 0);

    void showPopup() override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace pitbench
