#pragma once

#include "widgets/banner.h"

#include <QTimer>

namespace tiebreak {

/// Good news that floats over the foot of its host for a while, so that nothing moves when it comes or goes.
class Toast : public Banner {
    Q_OBJECT

public:
    explicit Toast(QWidget* host);

    void announce(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    QTimer lifetime_;
};

} // namespace tiebreak
