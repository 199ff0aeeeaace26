#include "views/panels/exchange/import_form.h"

#include "model/document/qt_text.h"
#include "model/exchange/assetto/tyres_import.h"
#include "model/exchange/measured/force_csv.h"
#include "model/formats/files.h"
#include "model/formats/number_list.h"
#include "model/schema/diagnostic.h"
#include "model/units/number_text.h"
#include "views/panels/library/preset_box.h"
#include "views/theme/card.h"
#include "views/theme/choice_box.h"
#include "views/theme/parts.h"

#include <QLineEdit>

namespace pitbench {
namespace {

std::optional<double> numberIn(const QLineEdit& box, const Field& field) {
    const std::string text = box.text().trimmed().toStdString();
    return text.empty() ? std::nullopt
                        : std::optional(parseNumber({field.label, field.unit, field.range}, text));
}

/// A column from 1, or 0 for none. Its heading is better than its number, because that also finds the header.
std::string choiceOf(const CsvLayout& layout, int number) {
    if (number == 0) {
        return "none";
    }
    const std::string& heading = layout.headings[number - 1];
    return heading.empty() || std::ranges::count(layout.headings, heading) > 1 ? std::to_string(number)
                                                                               : heading;
}

QWidget* sideBySide(std::initializer_list<std::pair<QWidget*, int>> widgets) {
    auto* pair = new QWidget;
    auto* row = new QHBoxLayout(pair);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(4);
    for (const auto& [widget, stretch] : widgets) {
        row->addWidget(widget, stretch);
    }
    return pair;
}

} // namespace

ImportForm::ImportForm(Library& library, const std::filesystem::path& path, Foreign format, QWidget* parent)
    : QWidget(parent), column_(new QVBoxLayout(this)) {
    column_->setContentsMargins(0, 0, 0, 0);
    Card& card = *addCard(tr("Reading"));
    auto* base = new PresetBox(library, kindMadeBy(format), tr("Start from"), {tr("the defaults")});
    base->setToolTip(tr("Gives whatever the file does not."));
    connect(base, &QComboBox::currentIndexChanged, this, &ImportForm::changed);
    card.addRow(tr("Start from"), base);
    readers_.emplace_back([base](ImportOptions& options) {
        options.base = base->document() == nullptr ? nullptr : base->document()->definition().clone();
    });
    addChoices(card, path, format);
    if (format == Foreign::Tir || format == Foreign::ForceData) {
        addBounds();
    }
    column_->addStretch();
}

void ImportForm::addChoices(Card& card, const std::filesystem::path& path, Foreign format) try {
    if (format == Foreign::AssettoTyres) {
        addCompounds(card, path);
    } else if (format == Foreign::ForceData) {
        addColumns(card, path);
        addConvention(card);
    } else if (kindMadeBy(format) == Ecu::table().kind) {
        addFuelling(card);
    }
} catch (const BadInput&) {
    return; // the import itself fails likewise, and says why
}

ImportOptions ImportForm::options() const {
    ImportOptions options;
    for (const auto& read : readers_) {
        read(options);
    }
    return options;
}

Card* ImportForm::addCard(const QString& title) {
    auto* card = new Card(title);
    column_->addWidget(card);
    return card;
}

QComboBox* ImportForm::choice(const QString& name, const QStringList& entries) const {
    auto* box = new ChoiceBox(name, entries);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(box, &QComboBox::currentIndexChanged, this, &ImportForm::changed);
    return box;
}

QLineEdit* ImportForm::entry(const QString& name, const QString& placeholder) const {
    auto* box = new QLineEdit;
    box->setObjectName(name);
    box->setAccessibleName(name);
    box->setPlaceholderText(placeholder);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(box, &QLineEdit::textEdited, this, &ImportForm::changed);
    return box;
}

void ImportForm::addCompounds(Card& card, const std::filesystem::path& path) {
    const auto compounds = assettoCompounds(path);
    if (compounds.empty()) {
        return;
    }
    QStringList names;
    for (const auto& [section, name] : compounds) {
        names << toQt(section) + (name.empty() ? "" : " · ") + toQt(name);
    }
    QComboBox* box = choice(tr("Compound"), names);
    card.addRow(tr("Compound"), box);
    readers_.emplace_back([box, compounds](ImportOptions& options) {
        options.compound = compounds[box->currentIndex()].first;
    });
}

void ImportForm::addFuelling(Card& card) {
    QComboBox* load = choice(tr("Load axis"), {tr("as in the file"), tr("throttle, %"), tr("manifold, kPa")});
    QLineEdit* fuel = entry(tr("Stoichiometric"), tr("as in the file"));
    card.addRow(tr("Load axis"), load);
    card.addRow(tr("Stoichiometric"), fuel);
    readers_.emplace_back([load, fuel](ImportOptions& options) {
        if (load->currentIndex() > 0) {
            options.loadUnit = static_cast<Ecu::LoadUnit>(load->currentIndex() - 1);
        }
        options.stoichiometric = numberIn(*fuel, Ecu::table().at("stoichiometric_afr"));
    });
}

void ImportForm::addColumns(Card& card, const std::filesystem::path& path) {
    const CsvLayout layout = forceCsvLayout(readFile(path), path.string());
    QStringList headings{tr("none")};
    for (std::size_t cell = 0; cell < layout.headings.size(); ++cell) {
        headings << toQt(layout.headings[cell].empty() ? layout.nameOf(cell) : layout.headings[cell]);
    }
    const QStringList labels{tr("Load"),       tr("Camber"), tr("Slip angle"),
                             tr("Slip ratio"), tr("Fx"),     tr("Fy")};
    for (int i = 0; i < labels.size(); ++i) {
        const std::vector<const Unit*> units = unitsOf(static_cast<Measure>(i));
        QStringList symbols{tr("auto")};
        for (const Unit* unit : units) {
            symbols << (unit->symbol.empty() ? tr("ratio")
                                             : toQt(unit == &unit::degree ? unit->suffix : unit->symbol));
        }
        QComboBox* column = choice(tr("%1 column").arg(labels[i]), headings);
        QComboBox* unit = choice(tr("%1 unit").arg(labels[i]), symbols);
        column->setCurrentIndex(static_cast<int>(layout.columns[i].cell.value_or(-1)) + 1);
        card.addRow(labels[i], sideBySide({{column, 2}, {unit, 1}}));
        readers_.emplace_back([=](ImportOptions& options) {
            options.columns[i] = {choiceOf(layout, column->currentIndex()),
                                  unit->currentIndex() == 0 ? nullptr : units[unit->currentIndex() - 1]};
        });
    }
}

void ImportForm::addConvention(Card& card) {
    QComboBox* signs = choice(tr("Signs"), {tr("from the data"), tr("ISO"), tr("SAE: load is negative"),
                                            tr("Adapted: Fy follows slip")});
    QLineEdit* reference = entry(tr("Reference load"), tr("automatic, N"));
    card.addRow(tr("Signs"), signs);
    QLineEdit* fixed = entry(tr("One load"), tr("from the column, N"));
    card.addRow(tr("One load"), fixed);
    card.addRow(tr("Reference"), reference);
    readers_.emplace_back([signs, fixed, reference](ImportOptions& options) {
        if (const auto load = numberIn(*fixed, Tyre::table().at("reference_load_n"))) {
            options.load = unit::newton(*load);
        }
        options.signs = static_cast<Signs>(signs->currentIndex());
        if (const auto load = numberIn(*reference, Tyre::table().at("reference_load_n"))) {
            options.referenceLoad = unit::newton(*load);
        }
    });
}

void ImportForm::addBounds() {
    Card& card = *addCard(tr("Lock at 1.4, or bound as 1.2:1.6"));
    card.addRow({}, sideBySide({{plainLabel(tr("Longitudinal"), "muted"), 1},
                                {plainLabel(tr("Lateral"), "muted"), 1}}));
    for (const Coefficient& coefficient : coefficients) {
        std::array<QLineEdit*, 2> boxes{};
        for (const SlipAxis axis : slipAxes) {
            const Field& field = fieldOf(axis, coefficient);
            QLineEdit* box = boxes[static_cast<std::size_t>(axis)] = entry(toQt(field.path), tr("free"));
            readers_.emplace_back([box, &field](ImportOptions& options) {
                try {
                    if (const QString text = box->text().trimmed(); !text.isEmpty()) {
                        options.bounds[field.path] = parseBounds(field, text.toStdString());
                    }
                } catch (const BadValue& error) {
                    throw BadInput(field.path, error.what());
                }
            });
        }
        card.addRow(toQt(fieldOf(SlipAxis::Lateral, coefficient).label),
                    sideBySide({{boxes[0], 1}, {boxes[1], 1}}));
    }
}

} // namespace pitbench
