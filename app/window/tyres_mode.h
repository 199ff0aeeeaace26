#pragma once

#include "app/window/mode.h"

namespace pitbench {

class FileCommands;
class PagedPanel;
class StagePanel;
class StudioExports;
class StudioPanel;
class TyrePanel;
struct PictureOrder;

class TyresMode : public Mode {
    Q_OBJECT

public:
    TyresMode(const Surroundings& surroundings, FileCommands& files, QObject* parent);

    QWidget* sidePanel() const override;
    QWidget* lowerPanel() const override;
    Document* subject() const override;

private:
    void display() override;

    PictureOrder studioOrder() const;

    StudioExports* exports_;
    PagedPanel* side_;
    StudioPanel* studio_;
    StagePanel* stage_;
    TyrePanel* plots_;
};

} // namespace pitbench
