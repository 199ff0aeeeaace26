#pragma once

#include <QObject>

#include <algorithm>

namespace pitbench {

class Document;
class Transport;
class Viewport;
class Workbench;

/// What every mode works with.
struct Surroundings {
    Workbench& bench;
    Transport& transport;
    Viewport& viewport;
};

/// One of the window's modes: what stands beside and below the viewport, and what the viewport shows.
class Mode : public QObject {
public:
    struct Description {
        QString title;
        QString hint;
        std::vector<std::string> kinds; ///< Of preset that it is the place for.
        bool wideSide = false;          ///< The side panel takes most of the viewport's room.
        int sideWidth = 236;            ///< Where it is not wide.
        bool tallLower = false;         ///< The lower panel takes some of the viewport's height.
    };

    Mode(const Surroundings& surroundings, Description description, QObject* parent)
        : QObject(parent), bench(&surroundings.bench), transport(&surroundings.transport),
          viewport(&surroundings.viewport), description_(std::move(description)) {}

    const Description& description() const { return description_; }
    bool isPlaceFor(const std::string& kind) const {
        return std::ranges::count(description_.kinds, kind) > 0;
    }
    virtual QString hint() const { return description_.hint; }
    virtual QWidget* sidePanel() const = 0;
    virtual QWidget* lowerPanel() const = 0;

    /// What the inspector opens on entering the mode; null leaves it as it is.
    virtual Document* subject() const { return nullptr; }

    void setActive(bool active) {
        if (std::exchange(active_, active) && !active) {
            leave();
        }
        if (active) {
            enter();
        }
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
    virtual void enter() {}
    virtual void leave() {}
    virtual void display() = 0;

    Workbench* bench;
    Transport* transport;
    Viewport* viewport;

private:
    Description description_;
    bool active_ = false;
};

} // namespace pitbench
