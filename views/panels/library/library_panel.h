#pragma once

#include "model/document/library_model.h"

#include <QWidget>

class QSortFilterProxyModel;

namespace pitbench {

class TreeView;

/// The searchable list of presets.
class LibraryPanel : public QWidget {
    Q_OBJECT

public:
    explicit LibraryPanel(const Project& project, QWidget* parent = nullptr);

    void select(const Document* document);

    /// For keys that act on the selected preset.
    QWidget& list() const;

signals:
    void chosen(pitbench::Document* document);

    /// The document is null on a heading.
    void menuWanted(pitbench::Document* document, const std::string& kind, const QPoint& at);

private:
    void showMenu(const QPoint& at);

    LibraryModel* model_;
    QSortFilterProxyModel* filter_;
    TreeView* tree_;
    const Document* selected_ = nullptr;
    bool quiet_ = false; ///< While the selection moves for a reason other than the user's choice.
};

} // namespace pitbench
