#include "views/panels/inspector/inspector.h"

#include "model/document/library_model.h"
#include "model/document/qt_text.h"
#include "views/panels/inspector/field_view.h"
#include "views/theme/parts.h"

#include <QVBoxLayout>

namespace pitbench {

Inspector::Inspector(const Library& library, const DisplayUnits& units, QWidget* parent)
    : QWidget(parent), library_(&library), model_(new FieldModel(library, units, this)),
      view_(new FieldView(*model_)), title_(elidedLabel("heading")), origin_(elidedLabel("muted")),
      users_(elidedLabel("muted")), problem_(wrappingLabel("error")), path_(wrappingLabel("")),
      help_(wrappingLabel()), limits_(wrappingLabel()), refusal_(wrappingLabel("error")) {
    makePanel(this);
    setMinimumWidth(270);
    users_->setObjectName("Used by");
    problem_->setObjectName("Preset problem");
    refusal_->setObjectName("Refusal");
    refusal_->hide();
    path_->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* top = new QVBoxLayout;
    top->setContentsMargins(12, 8, 10, 0);
    top->setSpacing(1);
    auto* notes = new QWidget;
    notes->setMinimumHeight(104);
    auto* bottom = new QVBoxLayout(notes);
    bottom->setContentsMargins(12, 4, 10, 4);
    bottom->setSpacing(2);
    top->addWidget(title_);
    top->addWidget(origin_);
    top->addWidget(users_);
    top->addWidget(problem_);
    for (QLabel* label : {refusal_, path_, help_, limits_}) {
        bottom->addWidget(label);
    }
    bottom->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addLayout(top);
    layout->addWidget(view_, 1);
    layout->addWidget(notes);

    connect(view_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] {
        refusal_->hide();
        describe();
    });
    connect(&library, &Library::changed, this, &Inspector::describe, Qt::QueuedConnection);
    connect(
        model_, &FieldModel::answered, this,
        [this](const QString& reason) {
            refusal_->setText(tr("Not changed: %1").arg(reason));
            refusal_->setVisible(!reason.isEmpty());
        },
        Qt::QueuedConnection);
}

void Inspector::setDocument(Document* document) {
    if (document == model_->document()) {
        return;
    }
    finishEditing();
    model_->setDocument(document);
    expandGroups({});
    refusal_->hide();
    describe();
}

void Inspector::finishEditing() {
    if (view_->isAncestorOf(view_->focusWidget()) && view_->focusWidget() != view_) {
        view_->setFocus();
    }
}

/// Presets inside this one stay shut: they are usually edited on their own.
void Inspector::expandGroups(const QModelIndex& parent) {
    for (int row = 0; row < model_->rowCount(parent); ++row) {
        const QModelIndex index = model_->index(row, 0, parent);
        const Field& field = *model_->fieldAt(index);
        view_->setExpanded(index, field.type == Field::Type::Group || field.path == "setup");
        expandGroups(index);
    }
}

void Inspector::describe() {
    const Document& document = *model_->document();
    title_->setText(toQt(document.definition().name).simplified());
    const QString kind = kindLabel(document.kind());
    origin_->setText(document.isBundled()
                         ? tr("Bundled %1 · saving makes a copy").arg(kind)
                         : tr("Your %1 · %2").arg(kind, pathToQt(document.path().filename())));
    const std::vector<Document*> users = library_->usersOf(document);
    users_->setText(tr("Used by %1").arg(listLabels(*library_, users)));
    users_->setVisible(!users.empty());
    problem_->setText(document.problem());
    problem_->setVisible(!document.problem().isEmpty());
    const Field* field = model_->fieldAt(view_->currentIndex());
    path_->setText(field == nullptr ? tr("Drag a value to slide it") : toQt(field->path));
    help_->setText(
        field == nullptr
            ? tr("Click it to type, in any unit: 33 psi. A dot marks what differs from the saved version.")
            : toQt(field->help));
    limits_->setText(field == nullptr ? QString() : model_->limitsOf(view_->currentIndex()));
}

} // namespace pitbench
