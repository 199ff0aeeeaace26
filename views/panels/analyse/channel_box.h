#pragma once

#include "model/document/qt_text.h"
#include "model/sim/channels.h"
#include "views/theme/choice_box.h"
#include "views/theme/theme.h"

namespace pitbench {

/// Lists every channel, in the order of channels().
inline ChoiceBox* makeChannelBox(const QString& name) {
    auto* box = new ChoiceBox(name);
    box->allowNarrow();
    for (const Channel& channel : channels()) {
        box->addItem(channel.wheel < 0 ? toQt(channel.label)
                                       : wheelLabel(channel.wheel) + ' ' + toQt(channel.label).toLower());
    }
    return box;
}

} // namespace pitbench
