#include "model/document/field_model.h"

#include "model/document/qt_text.h"
#include "model/document/slider_scale.h"
#include "model/document/table_model.h"
#include "model/schema/estimates.h"
#include "model/units/number_text.h"

namespace pitbench {
FieldModel::FieldModel(const Library& library, const DisplayUnits& units, QObject* parent)
    : QAbstractItemModel(parent), library_(&library), units_(&units) {}

void FieldModel::setDocument(Document* document) {
    beginResetModel();
    if (document_ != nullptr) {
        document_->disconnect(this);
    }
    document_ = document;
    const Schema& schema = document->definition().schema();
    const int root = static_cast<int>(schema.fields.size());
    nodes_.assign(root + 1, {});
    for (int i = 0; i < root; ++i) {
        const Field* parent = schema.fields[i].parent;
        nodes_[i].parent = parent == nullptr ? root : static_cast<int>(parent - schema.fields.data());
        // Estimates are marked on their own rows, and rows of groups open in a table.
        if (schema.fields[i].type == Field::Type::Paths || (parent != nullptr && parent->isRows)) {
            nodes_[i].row = -1;
            continue;
        }
        std::vector<int>& siblings = nodes_[nodes_[i].parent].children;
        nodes_[i].row = static_cast<int>(siblings.size());
        siblings.push_back(i);
    }
    markChanges();
    connect(document, &Document::changed, this, &FieldModel::refresh);
    endResetModel();
}

void FieldModel::markChanges() {
    for (Node& node : nodes_) {
        node.changed = false;
    }
    const auto& fields = document_->definition().schema().fields;
    for (const Difference& difference : diff(document_->saved(), document_->definition())) {
        for (auto node = difference.field - fields.data(); node < std::ssize(fields);
             node = nodes_[node].parent) {
            nodes_[node].changed = true;
        }
    }
}

void FieldModel::refresh() {
    markChanges();
    const auto isListed = [&](const Node& node) { return node.row >= 0 && nodes_[node.parent].row >= 0; };
    for (const Node& node : nodes_) {
        if (!node.children.empty() && isListed(node)) {
            emit dataChanged(
                createIndex(0, NameColumn, node.children.front()),
                createIndex(nodes_[node.children.back()].row, ValueColumn, node.children.back()));
        }
    }
}

const FieldModel::Node& FieldModel::nodeAt(const QModelIndex& index) const {
    return index.isValid() ? nodes_[index.internalId()] : nodes_.back();
}

const Field* FieldModel::fieldAt(const QModelIndex& index) const {
    return index.isValid() ? &document_->recipe().schema->fields[index.internalId()] : nullptr;
}

QModelIndex FieldModel::indexOf(std::string_view path, Column column) const {
    const Schema& schema = document_->definition().schema();
    const Field* field = schema.find(path);
    return field == nullptr
               ? QModelIndex()
               : createIndex(nodes_[field - schema.fields.data()].row, column, field - schema.fields.data());
}

QModelIndex FieldModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, nodeAt(parent).children[row])
                                         : QModelIndex();
}

QModelIndex FieldModel::parent(const QModelIndex& child) const {
    const int parent = nodeAt(child).parent;
    return !child.isValid() || parent + 1 == std::ssize(nodes_) ? QModelIndex()
                                                                : createIndex(nodes_[parent].row, 0, parent);
}

int FieldModel::rowCount(const QModelIndex& parent) const {
    return parent.column() > 0 ? 0 : static_cast<int>(nodeAt(parent).children.size());
}

int FieldModel::columnCount(const QModelIndex& /*parent*/) const {
    return 2;
}

QString FieldModel::shownText(const Field& field, const Definition& definition) const {
    if (isTabular(field)) {
        const std::size_t rows = countRows(field, definition);
        return rows == 1 ? tr("1 row") : tr("%1 rows").arg(rows);
    }
    if (!field.holdsValue()) {
        return field.type == Field::Type::Preset ? toQt(field.nestedIn(definition).name) : QString();
    }
    const Value value = field.get(definition);
    if (const auto* number = std::get_if<double>(&value)) {
        const Unit& shown = units_->shown(*field.unit);
        return toQt(formatAmount(convert(*number, *field.unit, shown), shown, &shown == field.unit ? 6 : 4));
    }
    return field.isFile ? pathToQt(std::filesystem::path(formatValue(value)).filename())
                        : toQt(formatValue(value)).simplified();
}

QStringList FieldModel::choicesOf(const Field& field) const {
    QStringList choices;
    for (const std::string& choice : field.choices) {
        choices << toQt(choice);
    }
    if (field.type == Field::Type::Preset) {
        for (const Document* document : library_->documents(field.nested->kind)) {
            choices << library_->labelOf(*document);
        }
    }
    return choices;
}

QVariant FieldModel::valueData(const Field& field, int role) const {
    const Definition& definition = document_->definition();
    if (role == Qt::CheckStateRole && field.type == Field::Type::Flag) {
        return std::get<bool>(field.get(definition)) ? Qt::Checked : Qt::Unchecked;
    }
    if (role == SliderRole && field.isNumeric()) {
        return sliderPosition(field.range, std::get<double>(field.get(definition)));
    }
    if (role == Qt::EditRole && field.holdsValue()) {
        const Unit& shown = units_->shown(*field.unit);
        const Value value = field.get(definition);
        return toQt(&shown == field.unit ? formatValue(value)
                                         : formatNumber(roundToDigits(
                                               convert(std::get<double>(value), *field.unit, shown), 6)));
    }
    if (role == Qt::DisplayRole || role == Qt::EditRole) {
        return shownText(field, definition);
    }
    return role == ChoicesRole ? choicesOf(field) : QVariant();
}

QVariant FieldModel::data(const QModelIndex& index, int role) const {
    const Field* field = fieldAt(index);
    if (field == nullptr) {
        return {};
    }
    switch (role) {
    case ChangedRole:
        return nodeAt(index).changed;
    case EstimateRole:
        return isEstimate(document_->definition(), *field);
    case Qt::AccessibleTextRole:
        return toQt(field->label) + ' ' + shownText(*field, document_->definition());
    case Qt::AccessibleDescriptionRole:
        return toQt(field->help);
    default:
        if (index.column() == ValueColumn) {
            return valueData(*field, role);
        }
        return role == Qt::DisplayRole ? toQt(field->label) : QVariant();
    }
}

QString FieldModel::limitsOf(const QModelIndex& index) const {
    const Field& field = *fieldAt(index);
    QStringList parts;
    if (field.isNumeric()) {
        const Unit& shown = units_->shown(*field.unit);
        const auto inShown = [&](double number) {
            return roundToDigits(convert(number, *field.unit, shown), 4);
        };
        parts << toQt(formatRange({inShown(field.range.min), inShown(field.range.max)}, shown));
    }
    for (const pitbench::Column& column : field.columns) {
        parts << toQt(column.key);
    }
    if (isEstimate(document_->definition(), field)) {
        parts << tr("an estimate");
    }
    if (nodeAt(index).changed && field.type != Field::Type::Group) {
        const QString saved = shownText(field, document_->saved()).left(40);
        parts << tr("saved: %1").arg(saved.isEmpty() ? tr("nothing") : saved);
    }
    return parts.join(" · ");
}

void FieldModel::assign(Definition& definition, const Field& field, const QVariant& value, int role) const {
    const auto setNumber = [&](double number) {
        checkValue(field, number);
        field.set(definition, number);
    };
    const std::string text = value.toString().toStdString();
    if (role == Qt::CheckStateRole) {
        field.set(definition, value.toInt() == Qt::Checked);
    } else if (role == SliderRole) {
        const double number = sliderValue(field.range, value.toDouble());
        setNumber(field.type == Field::Type::Integer ? std::round(number) : number);
    } else if (const Unit& shown = units_->shown(*field.unit); &shown != field.unit) {
        setNumber(roundToDigits(convert(parseAmount(text, shown), shown, *field.unit), 12));
    } else {
        setFromText(definition, field, text, document_->path().parent_path());
    }
}

bool FieldModel::answer(const QString& refusal) {
    emit answered(refusal);
    return refusal.isEmpty();
}

bool FieldModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if ((flags(index) & (Qt::ItemIsEditable | Qt::ItemIsUserCheckable)) == 0) {
        return false;
    }
    const Field& field = *fieldAt(index);
    if (field.nested != nullptr) {
        const qsizetype choice = choicesOf(field).indexOf(value.toString());
        return answer(choice < 0 ? tr("the library has no such preset")
                                 : document_->link(field, *library_->documents(field.nested->kind)[choice]));
    }
    // Text that comes back as it was shown must not round what is stored.
    if (value == data(index, role)) {
        return true;
    }
    return answer(document_->edit(tr("change %1").arg(toQt(field.path)),
                                  [&](Definition& definition) { assign(definition, field, value, role); }));
}

void FieldModel::revertToSaved(const QModelIndex& index) {
    const Field& chosen = *fieldAt(index);
    const std::shared_ptr<const Definition> saved = document_->sharedSaved();
    const QString description = tr("revert %1").arg(toQt(chosen.path));
    Recipe recipe = document_->recipe();
    recipe.restore(chosen, document_->file().recipe);
    const auto remark = [&](Definition& definition) {
        for (const Field* field = &chosen; field != chosen.end; ++field) {
            if (isEstimate(*saved, *field) && field->get(definition) == field->get(*saved)) {
                markEstimate(definition, *field);
            }
        }
    };
    document_->beginGesture();
    if (answer(document_->edit(description, std::move(recipe)))) {
        document_->edit(description, remark);
        answer(nodeAt(index).changed ? tr("it differs in a preset that this one uses; revert it there")
                                     : QString());
    }
    document_->endGesture();
}

Qt::ItemFlags FieldModel::flags(const QModelIndex& index) const {
    const Qt::ItemFlags flags = QAbstractItemModel::flags(index);
    const Field* field = fieldAt(index);
    if (field == nullptr || index.column() != ValueColumn ||
        (field->type == Field::Type::Group && !field->isRows)) {
        return flags;
    }
    return flags | (field->type == Field::Type::Flag ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable);
}

} // namespace pitbench
