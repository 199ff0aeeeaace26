#pragma once

#include "model/exchange/export.h"

namespace pitbench {

/// A PAC2002 (MF 5.2) file fitted to the tyre when new, dry and at its best temperature and pressure. With no
/// size, it has the tyre's reference width and diameter.
Exported exportTir(const Tyre& tyre, std::optional<TyreSize> size = {});

} // namespace pitbench
