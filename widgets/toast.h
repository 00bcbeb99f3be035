#pragma once

#include "widgets/banner.h"

#include <QTimer>

namespace tiebreak {

/// A brief message of success. It floats over the bottom of its host, so that the layout does not shift.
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
