#pragma once

#include <QObject>

namespace pitbench {

/// One of the window's modes: what stands beside and below the viewport, and what the viewport shows.
class Mode : public QObject {
public:
    using QObject::QObject;

    virtual QString title() const = 0;
    virtual QString hint() const = 0;
    virtual QWidget* sidePanel() const = 0;
    virtual QWidget* lowerPanel() const = 0;

    void setActive(bool active) {
        active_ = active;
        refresh();
    }

    /// Shows the present state, if this mode is the active one.
    void refresh() {
        if (active_) {
            display();
        }
    }

protected:
    bool isActive() const { return active_; }
    virtual void display() = 0;

private:
    bool active_ = false;
};

} // namespace pitbench
