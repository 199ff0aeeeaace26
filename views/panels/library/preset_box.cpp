#include "views/panels/library/preset_box.h"

namespace pitbench {

PresetBox::PresetBox(Library& library, std::string kind, const QString& name, QStringList leading)
    : ChoiceBox(name), library_(&library), kind_(std::move(kind)), leading_(std::move(leading)) {
    allowNarrow(5);
    connect(&library, &Library::relabelled, this, &PresetBox::refill);
    refill();
}

/// It reports a change only if the chosen preset has gone.
void PresetBox::refill() {
    const Document* chosen = document();
    const int row = count() == 0 ? 0 : currentIndex();
    listed_ = library_->documents(kind_);
    QStringList labels = leading_;
    for (const Document* document : listed_) {
        labels << library_->labelOf(*document);
    }
    {
        const QSignalBlocker sameChoice(this);
        clear();
        addItems(labels);
        setCurrentIndex(chosen == nullptr ? row : rowOf(chosen));
    }
    if (chosen != nullptr && currentIndex() < 0) {
        setCurrentIndex(0);
    }
}

int PresetBox::rowOf(const Document* document) const {
    const auto found = std::ranges::find(listed_, document);
    return found == listed_.end() ? -1 : static_cast<int>(leading_.size() + (found - listed_.begin()));
}

Document* PresetBox::document() const {
    const qsizetype row = currentIndex() - leading_.size();
    return row < 0 ? nullptr : listed_[row];
}

void PresetBox::showDocument(const Document* document, const QString& fallback) {
    setPlaceholderText(fallback);
    setCurrentIndex(rowOf(document));
}

void PresetBox::follow(Garage& garage, const std::string& slot) {
    const auto showBinding = [this, slot, &garage] {
        showDocument(garage.boundTo(slot), tr("the run's own"));
    };
    connect(&garage, &Garage::composed, this, showBinding);
    connect(this, &QComboBox::activated, this, [this, slot, &garage] { garage.bind(slot, document()); });
    showBinding();
}

} // namespace pitbench
