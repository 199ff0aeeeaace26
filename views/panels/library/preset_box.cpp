#include "views/panels/library/preset_box.h"

namespace pitbench {

PresetBox::PresetBox(Library& library, std::string kind, const QString& name, QStringList leading)
    : ChoiceBox(name), library_(&library), kind_(std::move(kind)), leading_(std::move(leading)) {
    allowNarrow(5);
    connect(&library, &Library::layoutChanged, this, &PresetBox::refill);
    connect(&library, &Library::documentAdded, this, &PresetBox::refill);
    connect(&library, &Library::documentChanged, this, &PresetBox::refill);
    refill();
}

void PresetBox::refill() {
    const Document* chosen = document();
    listed_ = library_->documents(kind_);
    QStringList labels = leading_;
    for (const Document* document : listed_) {
        labels << library_->labelOf(*document);
    }
    for (int row = 0; row < labels.size(); ++row) {
        if (row == count()) {
            addItem(labels[row]);
        } else if (itemText(row) != labels[row]) {
            setItemText(row, labels[row]);
        }
    }
    if (chosen != nullptr && chosen != document()) {
        const QSignalBlocker sameChoice(this);
        showDocument(chosen, placeholderText());
    }
}

Document* PresetBox::document() const {
    const qsizetype row = currentIndex() - leading_.size();
    return row < 0 ? nullptr : listed_[row];
}

void PresetBox::showDocument(const Document* document, const QString& fallback) {
    setPlaceholderText(fallback);
    setCurrentIndex(
        document == nullptr ? -1 : static_cast<int>(leading_.size()) + library_->indexOf(document).row());
}

void PresetBox::follow(Garage& garage, const std::string& slot) {
    const auto showBinding = [this, slot, &garage] {
        showDocument(garage.boundTo(slot), tr("the run's own"));
    };
    connect(&garage, &Garage::changed, this, showBinding);
    connect(this, &QComboBox::activated, this, [this, slot, &garage] { garage.bind(slot, document()); });
    showBinding();
}

} // namespace pitbench
