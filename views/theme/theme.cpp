#include "views/theme/theme.h"

#include <QApplication>
#include <QPalette>
#include <QStyle>
#include <QTimer>
#include <QToolTip>
#include <QWidget>

#include <array>

namespace pitbench {
namespace {

Theme makeTheme(bool dark) {
    if (dark) {
        return {true,     0x14161a, 0x1c1f25, 0x272b33, 0x343945, 0x2a2e37, 0xe7e9ee, 0x969dab,
                0xff7a45, 0x1a0d06, 0x4fc38a, 0xf0c04a, 0xff6b6b, 0x9aa5ff, 0xe8dc6a};
    }
    return {false,    0xe9ebef, 0xffffff, 0xeff1f4, 0xcfd3db, 0xe6e8ec, 0x1b1e24, 0x5f6775,
            0xcf4a10, 0xffffff, 0x17804c, 0x966c00, 0xc62f2f, 0x4450c4, 0x8a7a00};
}

Theme& current() {
    static Theme colours = makeTheme(true);
    return colours;
}

constexpr auto styleSheet = R"(
QMainWindow::separator, QSplitter::handle { background: @window; width: 4px; height: 4px; }
QToolBar { background: @window; border: 0; padding: 2px 8px 4px 4px; spacing: 6px; }
QMenuBar, QStatusBar { background: @window; color: @muted; }
QMenuBar, QMenu { font-family: Inter; font-size: 12px; }
QMenuBar::item:selected { background: @field; color: @text; }
QStatusBar::item { border: 0; }
QMenu { background: @panel; border: 1px solid @border; padding: 4px; }
QMenu::item { padding: 5px 20px 5px 12px; }
QMenu::item:selected { background: @field; }
QMenu::item:disabled { color: @muted; }
QToolTip { background: @field; color: @text; border: 1px solid @border; padding: 4px; }
QWidget[panel="true"] { background: @panel; }
QLabel[role="heading"] { font-weight: 600; font-size: 14px; }
QLabel[role="muted"] { color: @muted; }
QLabel[role="title"] { font-weight: 600; }
QLabel[role="good"] { color: @good; }
QFrame[card="true"] { border: 1px solid @border; border-radius: 6px; }
QTableView { background: @panel; border: 0; outline: 0; }
QHeaderView, QHeaderView::section, QTableCornerButton::section { background: @panel; color: @muted; border: 0; }
QHeaderView::section { padding: 1px 5px; }
QProgressBar { background: @field; border: 0; border-radius: 4px; max-height: 8px; min-height: 8px; }
QProgressBar::chunk { background: @accent; border-radius: 4px; }
QAbstractSpinBox { background: @field; border: 1px solid @border; border-radius: 4px; padding: 3px 2px; }
QAbstractSpinBox:focus { border-color: @accent; }
QAbstractSpinBox::up-button, QAbstractSpinBox::down-button { border: 0; width: 16px; }
QAbstractSpinBox::up-arrow { image: url(:/icons/chevron-up.png); width: 7px; height: 4px; }
QAbstractSpinBox::down-arrow { image: url(:/icons/chevron.png); width: 7px; height: 4px; }
QLabel[role="error"] { color: @bad; }
QTreeView { background: @panel; border: 0; outline: 0; }
QLineEdit { background: @field; border: 1px solid @border; border-radius: 4px; padding: 3px 5px; }
QLineEdit:focus, QToolButton:focus, QPushButton:focus { border: 1px solid @accent; }
QComboBox { background: @field; border: 1px solid @border; border-radius: 4px; padding: 3px 6px; combobox-popup: 0; }
QComboBox:hover { border-color: @muted; }
QComboBox:focus { border-color: @accent; }
QComboBox::drop-down { border: 0; width: 18px; }
QComboBox::down-arrow { image: url(:/icons/chevron.png); width: 9px; height: 5px; }
QComboBox QAbstractItemView { background: @panel; border: 1px solid @border; outline: 0; }
QComboBox QAbstractItemView::item { min-height: 22px; }
QTreeView QLineEdit { padding: 0 4px; }
QToolButton, QPushButton { background: @field; border: 1px solid @border; border-radius: 4px; padding: 4px 9px; }
QFileDialog QToolButton { padding: 2px; }
QFileDialog { min-width: 760px; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QDialogButtonBox QPushButton { min-width: 56px; }
QMessageBox QLabel { padding: 8px 6px; }
QToolButton:hover, QPushButton:hover { border-color: @muted; }
QToolButton:disabled, QPushButton:disabled { color: @muted; border-color: @field; }
QToolButton:checked, QPushButton:checked { border-color: @accent; color: @accent; }
QTabBar { outline: 0; }
QTabBar::tab { background: transparent; color: @muted; padding: 6px 13px; border-bottom: 2px solid transparent; font-weight: 600; }
QTabBar::tab:selected { color: @text; border-bottom-color: @accent; }
QTabBar::tab:hover { color: @text; }
QTabBar::tab:selected:focus { color: @accent; }
QCheckBox::indicator, QTreeWidget::indicator { width: 8px; height: 8px; border: 3px solid @border; border-radius: 4px; background: @field; }
QCheckBox::indicator:checked, QTreeWidget::indicator:checked { background: @accent; border-color: @accent; }
QCheckBox:focus { color: @accent; }
QSlider::groove:horizontal { height: 4px; background: @border; border-radius: 2px; }
QSlider::sub-page:horizontal { background: @accent; border-radius: 2px; }
QSlider::handle:horizontal { width: 12px; margin: -4px 0; border-radius: 6px; background: @text; }
QSlider::handle:horizontal:focus { background: @accent; }
QScrollBar:vertical { background: transparent; width: 10px; }
QScrollBar::handle:vertical { background: @border; border-radius: 3px; margin: 2px; min-height: 28px; }
QScrollBar:horizontal { background: transparent; height: 10px; }
QScrollBar::handle:horizontal { background: @border; border-radius: 3px; margin: 2px; min-width: 28px; }
QTreeWidget::item { height: 20px; }
QTreeWidget::item:selected { background: @border; color: @text; }
QPushButton::menu-indicator { image: url(:/icons/chevron.png); width: 9px; height: 5px; subcontrol-position: right center; right: 6px; }
QScrollBar::add-line, QScrollBar::sub-line { height: 0; width: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
)";

/// The sheet takes its colours from the palette, so that a change of theme need not replace it: that would
/// restyle every widget twice. Colours that have no role of their own borrow one that nothing else draws.
struct SheetColour {
    const char* name;
    QColor Theme::* colour;
    QPalette::ColorRole role;
    const char* roleName;
};
constexpr std::array<SheetColour, 9> sheetColours{{
    {"@window", &Theme::window, QPalette::Window, "window"},
    {"@panel", &Theme::panel, QPalette::Base, "base"},
    {"@field", &Theme::field, QPalette::AlternateBase, "alternate-base"},
    {"@accent", &Theme::accent, QPalette::Highlight, "highlight"},
    {"@text", &Theme::text, QPalette::Text, "text"},
    {"@border", &Theme::border, QPalette::Midlight, "midlight"},
    {"@muted", &Theme::muted, QPalette::LinkVisited, "link-visited"},
    {"@good", &Theme::good, QPalette::Link, "link"},
    {"@bad", &Theme::bad, QPalette::BrightText, "bright-text"},
}};

QPalette paletteOf(const Theme& t) {
    QPalette palette(t.field, t.window);
    for (const SheetColour& entry : sheetColours) {
        palette.setColor(entry.role, t.*entry.colour);
    }
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, t.text);
        palette.setColor(QPalette::Disabled, role, t.muted);
    }
    palette.setColor(QPalette::PlaceholderText, t.muted);
    palette.setColor(QPalette::HighlightedText, t.onAccent);
    return palette;
}

void restyle(QWidget& widget) {
    widget.style()->unpolish(&widget);
    widget.style()->polish(&widget);
    QEvent change(QEvent::StyleChange);
    QCoreApplication::sendEvent(&widget, &change);
}

/// Parents come first, because their children inherit from them.
void restyleAll() {
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (window->parent() != nullptr) {
            continue;
        }
        for (QWidget* widget : QWidgetList{window} + window->findChildren<QWidget*>()) {
            if (widget->isVisible()) {
                restyle(*widget);
            } else if (widget->testAttribute(Qt::WA_WState_Polished)) {
                QTimer::singleShot(1, widget, [widget] { restyle(*widget); });
            }
        }
    }
}

} // namespace

const Theme& theme() {
    return current();
}

void applyTheme(bool dark) {
    const bool first = qApp->styleSheet().isEmpty();
    if (first) {
        QApplication::setStyle("Fusion");
        QApplication::setFont(fontOfSize(12));
    }
    const QPalette palette = paletteOf(current() = makeTheme(dark));
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
    if (!first) {
        restyleAll();
        return;
    }
    QString sheet = styleSheet;
    for (const SheetColour& entry : sheetColours) {
        sheet.replace(entry.name, QStringLiteral("palette(%1)").arg(entry.roleName));
    }
    qApp->setStyleSheet(sheet);
}

QColor wheelColour(int wheel) {
    constexpr std::array<QRgb, 4> colours{0x56b4e9, 0xe69f00, 0x009e73, 0xcc79a7};
    return colours[wheel];
}

QString wheelLabel(int wheel) {
    constexpr std::array labels{"FL", "FR", "RL", "RR"};
    return labels[wheel];
}

QColor translucent(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

QFont fontOfSize(int pixels, QFont::Weight weight) {
    QFont font("Inter");
    font.setPixelSize(pixels);
    font.setWeight(weight);
    return font;
}

} // namespace pitbench
