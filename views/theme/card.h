#pragma once

#include <QDoubleSpinBox>
#include <QFrame>
#include <QGridLayout>
#include <QPushButton>

namespace pitbench {

/// A titled, outlined box of controls.
class Card : public QFrame {
    Q_OBJECT

public:
    explicit Card(const QString& title, QWidget* parent = nullptr);

    /// A muted name in the first column of a new row, and the widget across the rest.
    void addRow(const QString& name, QWidget* widget);

    /// Widgets side by side across a new row.
    void addAcross(std::initializer_list<QWidget*> widgets);

    /// Pushes what has been added to the top, over a widget that takes the rest if there is one.
    void finish(QWidget* rest = nullptr);

private:
    QGridLayout* grid_;
};

QPushButton* namedButton(const QString& text);

/// It reports a value when typing is done, not at each key.
QDoubleSpinBox* numberBox(const QString& name, double lowest, double highest, double step, int decimals,
                          const QString& suffix = {});

/// Shows a value without reporting it. An unchanged one leaves half-typed text alone.
void showQuietly(QDoubleSpinBox& box, double value);

} // namespace pitbench
