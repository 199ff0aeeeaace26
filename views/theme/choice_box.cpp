#include "views/theme/choice_box.h"

#include <QListView>
#include <QStylePainter>

namespace pitbench {

ChoiceBox::ChoiceBox(const QString& name, const QStringList& entries) {
    setObjectName(name);
    setAccessibleName(name);
    addItems(entries);
    setMaxVisibleItems(16);
    // Or every entry is measured at each change of theme.
    qobject_cast<QListView*>(view())->setUniformItemSizes(true);
}

void ChoiceBox::allowNarrow(int letters) {
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(letters);
}

void ChoiceBox::showPopup() {
    constexpr int margins = 24;
    constexpr int widest = 520;
    view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + margins, widest));
    QComboBox::showPopup();
}

void ChoiceBox::paintEvent(QPaintEvent* /*event*/) {
    QStylePainter painter(this);
    QStyleOptionComboBox option;
    initStyleOption(&option);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    if (isEditable()) {
        return;
    }
    const int room =
        style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this).width();
    option.currentText = fontMetrics().elidedText(currentIndex() < 0 ? placeholderText() : currentText(),
                                                  Qt::ElideRight, room);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
}

} // namespace pitbench
