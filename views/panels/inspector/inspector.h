#pragma once

#include "model/document/field_model.h"

#include <QWidget>

class QLabel;

namespace pitbench {

class FieldView;

/// Every field of the open preset, with help for the current one.
class Inspector : public QWidget {
    Q_OBJECT

public:
    Inspector(const Library& library, const DisplayUnits& units, QWidget* parent = nullptr);

    void setDocument(Document* document);

    /// Call when the display units change.
    void refresh() { model_->refresh(); }

    /// Keeps what is being typed, before a command that reads the document.
    void finishEditing();

private:
    void describe();
    void expandGroups(const QModelIndex& parent);

    const Library* library_;
    FieldModel* model_;
    FieldView* view_;
    QLabel* title_;
    QLabel* origin_;
    QLabel* users_;
    QLabel* problem_;
    QLabel* path_;
    QLabel* help_;
    QLabel* limits_;
    QLabel* refusal_;
};

} // namespace pitbench
