#pragma once

#include "app/screening/flow.h"

#include <QRect>

namespace tiebreak {

/// The flow diagram of PRISMA 2020.
struct FlowFigure {
    /// A line of the figure that leads to records.
    struct Link {
        QRect area;
        QString query;
    };

    explicit FlowFigure(const Flow& flow);

    QByteArray svg;
    std::vector<Link> links;
};

} // namespace tiebreak
