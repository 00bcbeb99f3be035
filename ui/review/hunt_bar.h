#pragma once

#include "app/session/session.h"

#include <QWidget>

class QPushButton;

namespace tiebreak {

class GainPlot;
class TextLabel;

/// Shows how a hunt is going, whether it may stop, and why it offered the current record. Hidden outside a hunt.
class HuntBar : public QWidget {
    Q_OBJECT

public:
    explicit HuntBar(Session& session, QWidget* parent = nullptr);

private:
    void offerToStop();
    void refresh();

    Session& session_;
    GainPlot* plot_;
    TextLabel* counts_;
    TextLabel* reason_;
    TextLabel* advice_;
    QPushButton* stop_;
};

} // namespace tiebreak
