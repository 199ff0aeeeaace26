#include "views/panels/analyse/sweep_form.h"

#include "model/document/qt_text.h"
#include "model/formats/sweep_text.h"
#include "model/schema/diagnostic.h"
#include "views/theme/choice_box.h"

#include <QCompleter>
#include <QGridLayout>
#include <QLineEdit>

namespace pitbench {

SweepForm::SweepForm(const Library& library, const Garage& garage, QWidget* parent)
    : QWidget(parent), library_(&library), garage_(&garage) {
    QStringList paths{QString()};
    for (const Field& field : Scenario::table().fields) {
        if (field.type != Field::Type::Group && field.type != Field::Type::Table &&
            field.type != Field::Type::Paths && !field.isInSpareRow() &&
            !field.help.ends_with("Looks only.") && field.key() != "name" && field.key() != "notes") {
            paths << toQt(field.path);
        }
    }
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(4);
    grid->setColumnStretch(0, 3);
    grid->setColumnStretch(1, 2);
    for (int number = 1; number <= 3; ++number) {
        auto* box = new ChoiceBox(tr("Field %1").arg(number), paths);
        box->allowNarrow();
        const Row& row = rows_.emplace_back(box, new QLineEdit);
        row.field->setEditable(true);
        row.field->setInsertPolicy(QComboBox::NoInsert);
        row.field->completer()->setFilterMode(Qt::MatchContains);
        row.field->completer()->setCompletionMode(QCompleter::PopupCompletion);
        row.field->lineEdit()->setPlaceholderText(tr("Type part of a field's key"));
        row.values->setObjectName(tr("Values %1").arg(number));
        row.values->setAccessibleName(row.values->objectName());
        row.values->setPlaceholderText(tr("a,b,c or from:to:count"));
        connect(row.field, &QComboBox::currentTextChanged, this, [this, row](const QString& path) {
            const Field* field = Scenario::table().find(path.toStdString());
            row.values->setText(field == nullptr ? QString() : suggestionFor(*field));
            row.field->setToolTip(field == nullptr ? QString() : asToolTip(path + '\n' + toQt(field->help)));
        });
        connect(row.values, &QLineEdit::returnPressed, this, &SweepForm::submitted);
        grid->addWidget(row.field, number, 0);
        grid->addWidget(row.values, number, 1);
    }
    rows_.front().field->setCurrentText("setup.rear.cold_bar");
}

/// A fifth either side of a number, or else all that there is to choose from.
QString SweepForm::suggestionFor(const Field& field) const {
    QStringList words;
    if (field.nested != nullptr) {
        for (const Document* document : library_->documents(field.nested->kind)) {
            words << library_->labelOf(*document);
        }
    } else if (field.isNumeric()) {
        const double now = std::get<double>(field.get(garage_->parameters()->scenario));
        const bool whole = field.type == Field::Type::Integer;
        const double reach =
            whole ? 2.0 : 0.2 * (now == 0.0 ? field.range.max - field.range.min : std::abs(now));
        const double from = std::max(now - reach, field.range.min);
        const double to = std::min(now + reach, field.range.max);
        return QStringLiteral("%1:%2:%3")
            .arg(from, 0, 'g', whole ? 12 : 3)
            .arg(to, 0, 'g', whole ? 12 : 3)
            .arg(whole ? to - from + 1.0 : 9.0);
    } else if (field.type == Field::Type::Flag) {
        words = {"false", "true"};
    }
    std::ranges::transform(field.choices, std::back_inserter(words), toQt);
    return words.join(',');
}

/// A preset that is open in the library is taken from there, with its unsaved edits.
SweepAxis SweepForm::axisOf(const Row& row) const {
    return readSweepAxis(row.field->currentText().toStdString(), row.values->text().toStdString(),
                         [this](const std::string& kind, const std::string& name) {
                             for (const Document* document : library_->documents(kind)) {
                                 if (library_->labelOf(*document) == toQt(name)) {
                                     return document->definition().clone();
                                 }
                             }
                             return std::unique_ptr<Definition>();
                         });
}

std::vector<SweepAxis> SweepForm::axes() const {
    std::vector<SweepAxis> axes;
    for (const Row& row : rows_) {
        if (!row.field->currentText().trimmed().isEmpty()) {
            axes.push_back(axisOf(row));
        }
    }
    if (axes.empty()) {
        throw BadInput("sweep", "choose a field to vary");
    }
    return axes;
}

} // namespace pitbench
