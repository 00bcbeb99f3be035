#pragma once

#include <QCoreApplication>

namespace tiebreak {

/// The translation context of code that is not a QObject.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

} // namespace tiebreak
