#pragma once

#include "app/base/message.h"

/// The messages about the demo.

namespace tiebreak::msg {

inline constexpr MessageKind demoWouldOverwrite{
    "demo_would_overwrite",
    QT_TRANSLATE_NOOP("Tr", "%1 holds other records, or has labels. Choose another name for the demo.")};
inline constexpr MessageKind demoSizeOutOfRange{"demo_size_out_of_range",
                                                QT_TRANSLATE_NOOP("Tr", "A demo has from 1 to %L1 records.")};

} // namespace tiebreak::msg
