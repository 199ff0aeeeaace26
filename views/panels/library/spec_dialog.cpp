#include "views/panels/library/spec_dialog.h"

#include "model/document/qt_text.h"
#include "model/schema/diagnostic.h"
#include "model/units/number_text.h"
#include "views/theme/card.h"
#include "views/theme/choice_box.h"
#include "views/theme/parts.h"

#include <QLineEdit>

namespace pitbench {

SpecDialog::SpecDialog(const DisplayUnits& units, QWidget* parent)
    : QDialog(parent), units_(&units), outcome_(wrappingLabel()), create_(namedButton(tr("Create"))) {
    setWindowTitle(tr("New car"));
    SpecSheet example;
    example.name = tr("my car").toStdString();
    auto* card = new Card(tr("Spec sheet"));
    for (const Field& field : SpecSheet::table().fields) {
        if (field.key() != "notes") {
            card->addRow(toQt(field.label), makeEditor(field, example));
        }
    }
    card->finish();
    outcome_->setObjectName("Outcome");
    outcome_->setMinimumHeight(4 * outcome_->fontMetrics().lineSpacing());
    QPushButton* cancel = namedButton(tr("Cancel"));
    create_->setDefault(true);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(create_, &QPushButton::clicked, this, &QDialog::accept);

    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(create_);
    auto* whole = new QVBoxLayout(this);
    whole->addWidget(card, 1);
    whole->addWidget(outcome_);
    whole->addLayout(buttons);
    setMinimumWidth(380);
    findChild<QLineEdit*>()->selectAll();
    findChild<QLineEdit*>()->setFocus();
    estimate();
}

QWidget* SpecDialog::makeEditor(const Field& field, const SpecSheet& example) {
    const Value value = field.get(example);
    QWidget* editor = nullptr;
    if (field.type == Field::Type::Choice) {
        auto* box = new ChoiceBox(toQt(field.label));
        for (const std::string& choice : field.choices) {
            box->addItem(toQt(choice));
        }
        box->setCurrentText(toQt(formatValue(value)));
        connect(box, &QComboBox::currentIndexChanged, this, &SpecDialog::estimate);
        entries_.emplace_back(&field, [box] { return box->currentText(); });
        editor = box;
    } else {
        const Unit& shown = units_->shown(*field.unit);
        auto* line = new QLineEdit(toQt(
            field.isNumeric() ? formatAmount(convert(std::get<double>(value), *field.unit, shown), shown, 4)
                              : formatValue(value)));
        line->setObjectName(toQt(field.label));
        line->setAccessibleName(line->objectName());
        connect(line, &QLineEdit::textChanged, this, &SpecDialog::estimate);
        entries_.emplace_back(&field, [line] { return line->text().simplified(); });
        editor = line;
    }
    editor->setToolTip(toQt(field.help));
    return editor;
}

void SpecDialog::estimate() {
    QString problem;
    QString label;
    try {
        SpecSheet sheet;
        for (const auto& [field, text] : entries_) {
            label = toQt(field->label);
            const Unit& shown = units_->shown(*field->unit);
            const std::string typed = text().toStdString();
            const Value value =
                field->isNumeric() ? roundToDigits(convert(parseAmount(typed, shown), shown, *field->unit), 9)
                                   : parseValue(*field, typed);
            checkValue(*field, value);
            field->set(sheet, value);
        }
        if (const Problems problems = validate(sheet); !problems.empty()) {
            label = toQt(SpecSheet::table().at(problems.front().path).label);
            throw BadValue(problems.front().message);
        }
        car_ = carFrom(sheet);
    } catch (const BadValue& error) {
        problem = label + ": " + toQt(error.what());
    } catch (const BadInput& error) {
        problem = toQt(error.diagnostics().front().message);
    }
    const Engine& engine = car_.engine;
    outcome_->setText(
        !problem.isEmpty()
            ? problem
            : tr("This gives a %1 L %2engine that runs to %3 rpm, and %4% of the weight on the front. The "
                 "inspector marks each estimate with ≈ until you set it. Type in any unit, such as 300 hp.")
                  .arg(unit::litre.of(engine.displacement), 0, 'f', 1)
                  .arg(engine.turbo.boost > Pressure{} ? tr("turbo ") : QString())
                  .arg(100 * qRound(unit::rpm.of(engine.limiter) / 100.0))
                  .arg(qRound(100.0 * car_.body.frontWeight)));
    setRole(*outcome_, problem.isEmpty() ? "muted" : "error");
    create_->setEnabled(problem.isEmpty());
}

} // namespace pitbench
