#pragma once

#include "model/document/library.h"

#include <QWidget>

class QSortFilterProxyModel;

namespace pitbench {

class TreeView;

/// The searchable list of presets.
class LibraryPanel : public QWidget {
    Q_OBJECT

public:
    explicit LibraryPanel(Library& library, QWidget* parent = nullptr);

    void select(const Document* document);

signals:
    void chosen(pitbench::Document* document);

private:
    Library* library_;
    QSortFilterProxyModel* filter_;
    TreeView* tree_;
    const Document* selected_ = nullptr;
    bool quiet_ = false; ///< While the selection moves for a reason other than the user's choice.
};

} // namespace pitbench
