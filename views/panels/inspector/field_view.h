#pragma once

#include "model/document/field_model.h"
#include "views/theme/tree_view.h"

namespace pitbench {

/// The inspector's tree. Dragging across a number slides it, and a click or Enter types it.
class FieldView : public TreeView {
    Q_OBJECT

public:
    explicit FieldView(FieldModel& model, QWidget* parent = nullptr);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    void open(const QModelIndex& index);
    void browse();
    void pickColour();
    void nudge(const QModelIndex& index, double direction);

    FieldModel* model_;
    QAction* browse_;
    QPersistentModelIndex pressed_;
    double pressedX_ = 0.0; ///< These two follow the slide.
    double pressedPosition_ = 0.0;
    bool sliding_ = false;
};

} // namespace pitbench
