#pragma once

#include "views/panels/track/track_editor.h"
#include "views/plots/plot.h"

namespace pitbench {

/// Height along the road, with points to add, raise, lower and delete.
class ProfilePlot : public Plot {
    Q_OBJECT

public:
    explicit ProfilePlot(TrackEditor& editor, QWidget* parent = nullptr);

    void refresh();

protected:
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    TrackEditor* editor_;
    std::vector<int> points_; ///< Of the track, for each handle.
    std::optional<double> draggedFrom_;
};

} // namespace pitbench
